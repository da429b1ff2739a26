package pipeline

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/disk"
)

// An input is an open file that hashes what is read from it. One that cannot be opened gives its error
// to the first read, and so becomes a row like any other failure.
type input struct {
	ctx     context.Context
	regular disk.File
	from    io.Reader
	closer  func()
	sum     disk.Sum
	err     error
	refused bool // the system failed a call
}

func (in *input) open(ctx context.Context, file *discover.File, stdin io.Reader) {
	*in = input{ctx: ctx, err: file.Fault, refused: file.Fault != nil && !file.IsDouble}
	switch {
	case in.err != nil:
	case file.Path == discover.Stdin && file.IsStream:
		in.follow(stdin, func() {})
	case file.IsStream:
		// Without O_NONBLOCK, a pipe that nothing writes to would never open.
		stream, err := os.OpenFile(file.Path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
		if in.fail(err); err == nil {
			in.follow(stream, func() { _ = stream.Close() })
		}
	default:
		var err error
		if in.regular, err = disk.Open(file.Path); err == nil {
			in.from, in.closer = &in.regular, in.regular.Close
		}
		in.fail(err)
	}
}

// follow reads a stream through a pipe, so that a read which is waiting ends when the run is stopped.
func (in *input) follow(stream io.Reader, closeStream func()) {
	reader, writer := io.Pipe()
	go func() {
		_, err := io.Copy(writer, stream)
		writer.CloseWithError(err)
	}()
	ctx := in.ctx
	unwatch := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	in.from, in.closer = reader, func() {
		unwatch()
		_ = reader.Close()
		closeStream()
	}
}

func (in *input) fail(err error) {
	if err != nil {
		in.err, in.refused = fmt.Errorf("cannot read the file: %w", discover.Cause(err)), true
	}
}

func (in *input) Read(into []byte) (n int, err error) {
	if in.err == nil {
		in.err = in.ctx.Err()
	}
	if in.err != nil {
		return 0, in.err
	}
	n, err = in.from.Read(into)
	if in.sum.Add(into[:n], err != nil); errors.Is(err, io.EOF) {
		in.err = io.EOF
	} else {
		in.fail(err)
	}
	return n, in.err
}

func (in *input) close() {
	if in.closer != nil {
		in.closer()
		in.closer = nil
	}
}

// source unpacks the input where its name or its being a stream makes that worth a look.
func (in *input) source(file *discover.File) formats.Source {
	source := formats.Source{Name: file.Rel, Reader: in, Size: in.regular.Size, Config: &file.Folder.Config}
	if file.IsStream || formats.Unzipped(file.Rel) != file.Rel {
		unzipped, err := disk.Unzip(in)
		if source.Reader, source.Size = unzipped, 0; err != nil {
			source.Reader, in.err = in, err
		}
	}
	return source
}
