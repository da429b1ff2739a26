//go:build linux

package disk

import (
	"errors"
	"io"
	"io/fs"

	"golang.org/x/sys/unix"
)

// File is a regular file, open for reading. Package os would also try to add it to the poller.
type File struct {
	Size       int64
	descriptor int
	read       int64
}

// retry repeats a call that a signal cut short.
func retry(call func() (int, error)) (int, error) {
	for {
		if n, err := call(); !errors.Is(err, unix.EINTR) {
			return n, err
		}
	}
}

// Open never waits, even if a pipe has taken the file's place.
func Open(path string) (File, error) {
	descriptor, err := retry(func() (int, error) { return unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC|unix.O_NONBLOCK, 0) })
	if err != nil {
		return File{}, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	var status unix.Stat_t
	if err = unix.Fstat(descriptor, &status); err == nil && status.Mode&unix.S_IFMT != unix.S_IFREG {
		err = ErrNotRegular
	}
	if err != nil {
		_ = unix.Close(descriptor)
		return File{}, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	return File{Size: status.Size, descriptor: descriptor}, nil
}

// Read gives io.EOF with the last bytes, which saves a call.
func (f *File) Read(into []byte) (int, error) {
	n, err := retry(func() (int, error) { return unix.Read(f.descriptor, into) })
	if err != nil {
		return 0, err
	}
	if f.read += int64(n); n < len(into) && (n == 0 || f.read == f.Size) {
		return n, io.EOF
	}
	return n, nil
}

// Close closes the file.
func (f *File) Close() { _ = unix.Close(f.descriptor) }

// Placer makes files appear whole. It is for one goroutine.
type Placer struct {
	root, temp int
}

// NewPlacer places files below root, by way of a folder that is its own.
func NewPlacer(root, temp string) (*Placer, error) {
	const flags = unix.O_PATH | unix.O_DIRECTORY | unix.O_CLOEXEC
	p := &Placer{}
	var err error
	if p.root, err = retry(func() (int, error) { return unix.Open(root, flags, 0) }); err != nil {
		return nil, err
	}
	if p.temp, err = retry(func() (int, error) { return unix.Open(temp, flags, 0) }); err != nil {
		_ = unix.Close(p.root)
		return nil, err
	}
	return p, nil
}

// Stage writes the next file.
func (p *Placer) Stage(data []byte) error {
	descriptor, err := retry(func() (int, error) {
		return unix.Openat(p.temp, stagedName, unix.O_WRONLY|unix.O_CREAT|unix.O_TRUNC|unix.O_CLOEXEC, 0o666)
	})
	if err != nil {
		return err
	}
	for len(data) > 0 && err == nil {
		var n int
		n, err = retry(func() (int, error) { return unix.Write(descriptor, data) })
		data = data[max(n, 0):]
	}
	return errors.Join(err, unix.Close(descriptor))
}

// Place gives the staged file its name, in place of any file that has it.
func (p *Placer) Place(rel string) error {
	_, err := retry(func() (int, error) { return 0, unix.Renameat(p.temp, stagedName, p.root, rel) })
	return err
}

// Close lets go of the folders.
func (p *Placer) Close() {
	_ = unix.Close(p.root)
	_ = unix.Close(p.temp)
}
