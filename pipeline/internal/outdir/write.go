package outdir

import (
	"bufio"
	"errors"
	"os"
	"path/filepath"
	"strconv"

	"github.com/gridmill/gridmill/pipeline/internal/disk"
)

// Output is a file that gridmill wrote, with enough to tell that it is still whole.
type Output struct {
	Name string // relative to OUT
	Size int64
	Hash uint64
}

// Holds reports whether an output is there as it was written. It reads through the buffer.
func (d *Dir) Holds(output Output, buffer []byte, halted func() error) bool {
	return disk.Matches(d.Path(output.Name), output.Size, output.Hash, buffer, halted)
}

// TempPath returns a fresh name among this run's temporary files.
func (d *Dir) TempPath() string {
	return filepath.Join(d.temp(), strconv.FormatInt(d.temps.Add(1), 10))
}

// Writer writes small outputs for one goroutine. Each has a temporary folder of its own, because files that
// are made in one folder wait for each other.
type Writer struct {
	dir    *Dir
	placer *disk.Placer
}

// Writer returns a new Writer.
func (d *Dir) Writer() *Writer { return &Writer{dir: d} }

// Put writes an output, which appears whole or not at all. It is not synced: after a power cut the next run
// notices an output that is lost or short, and makes it again.
func (w *Writer) Put(name string, data []byte) (Output, error) {
	err := w.dir.Step("write", name, func() (err error) {
		if w.placer == nil {
			temp := w.dir.TempPath()
			if err = os.Mkdir(temp, 0o777); err == nil {
				w.placer, err = disk.NewPlacer(w.dir.Root, temp)
			}
		}
		if err != nil {
			return err
		}
		return w.placer.Stage(data)
	})
	if err == nil {
		err = w.dir.place(name, func() error { return w.placer.Place(name) })
	}
	return Output{name, int64(len(data)), disk.SumOf(data)}, err
}

// Close lets go of the Writer's folders.
func (w *Writer) Close() {
	if w.placer != nil {
		w.placer.Close()
	}
}

// Draft is an output that is written a piece at a time, and gets its name only when it is complete.
type Draft struct {
	dir    *Dir
	name   string
	file   *os.File
	buffer *bufio.Writer
	sum    disk.Sum
}

// Draft begins an output.
func (d *Dir) Draft(name string) (*Draft, error) {
	draft := &Draft{dir: d, name: name}
	err := d.Step("create", name, func() (err error) {
		draft.file, err = os.OpenFile(d.TempPath(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		return err
	})
	if err != nil {
		return nil, err
	}
	draft.buffer = bufio.NewWriterSize(draft.file, 64<<10)
	return draft, nil
}

func (f *Draft) Write(piece []byte) (n int, err error) {
	f.sum.Add(piece, false)
	err = f.dir.Step("write", f.name, func() (err error) {
		n, err = f.buffer.Write(piece)
		return err
	})
	return n, err
}

// Seal finishes the writing. With sync, the content survives a power cut.
func (f *Draft) Seal(sync bool) error {
	return f.dir.Step("finish", f.name, func() error {
		err := f.buffer.Flush()
		if err == nil && sync {
			err = f.file.Sync()
		}
		return errors.Join(err, f.file.Close())
	})
}

// Place gives a sealed draft its name.
func (f *Draft) Place() (Output, error) {
	err := f.dir.place(f.name, func() error { return os.Rename(f.file.Name(), f.dir.Path(f.name)) })
	return Output{f.name, f.sum.Size, f.sum.Value()}, err
}

// Discard drops a draft. It does nothing to one that is nil or placed.
func (f *Draft) Discard() {
	if f != nil {
		_ = f.file.Close()
		_ = os.Remove(f.file.Name())
	}
}

// Replace writes one file anywhere, whole and synced.
func Replace(path string, data []byte) error {
	temp := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+"."+strconv.Itoa(os.Getpid()))
	file, err := os.Create(temp)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp)
	}
	return err
}
