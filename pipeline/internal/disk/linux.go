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
//
// Where it can, it writes a file that has no name and then links it in, which touches no folder but the last.
// A link cannot replace a file, and not every file system can do it, so otherwise it goes by a rename.
type Placer struct {
	root, temp int
	nameless   bool
	misses     int // links in a row that failed
	staged     int // the nameless file that awaits its place, or -1
	data       []byte
}

// NewPlacer places files below root, by way of a folder that is its own.
func NewPlacer(root, temp string) (*Placer, error) {
	const flags = unix.O_PATH | unix.O_DIRECTORY | unix.O_CLOEXEC
	p := &Placer{staged: -1, nameless: true}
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

// Stage writes the next file. The data must not change until it is placed.
func (p *Placer) Stage(data []byte) (err error) {
	if p.unstage(); p.nameless {
		if p.staged, err = p.write(".", unix.O_TMPFILE, data); err == nil {
			p.data = data
			return nil
		}
		p.nameless = false
	}
	descriptor, err := p.write(stagedName, unix.O_CREAT|unix.O_TRUNC, data)
	if err != nil {
		return err
	}
	return unix.Close(descriptor)
}

func (p *Placer) write(name string, flags int, data []byte) (int, error) {
	descriptor, err := retry(func() (int, error) { return unix.Openat(p.temp, name, flags|unix.O_WRONLY|unix.O_CLOEXEC, 0o666) })
	if err != nil {
		return -1, err
	}
	for len(data) > 0 {
		n, err := retry(func() (int, error) { return unix.Write(descriptor, data) })
		if err != nil {
			_ = unix.Close(descriptor)
			return -1, err
		}
		data = data[n:]
	}
	return descriptor, nil
}

// Place gives the staged file its name, in place of any file that has it.
func (p *Placer) Place(rel string) error {
	if p.staged >= 0 {
		_, err := retry(func() (int, error) { return 0, unix.Linkat(p.staged, "", p.root, rel, unix.AT_EMPTY_PATH) })
		if err == nil {
			descriptor := p.staged
			p.staged, p.misses = -1, 0
			if err = unix.Close(descriptor); err != nil {
				_ = unix.Unlinkat(p.root, rel, 0) // some file systems report a failed write only now
			}
			return err
		}
		p.nameless = false
		if err := p.Stage(p.data); err != nil {
			return err
		}
		// A missing folder is the caller's to make. It looks the same as an old kernel's refusal to link.
		p.misses++
		p.nameless = errors.Is(err, unix.ENOENT) && p.misses < 3
	}
	_, err := retry(func() (int, error) { return 0, unix.Renameat(p.temp, stagedName, p.root, rel) })
	return err
}

func (p *Placer) unstage() {
	if p.staged >= 0 {
		_ = unix.Close(p.staged)
		p.staged = -1
	}
}

// Close lets go of the folders.
func (p *Placer) Close() {
	p.unstage()
	_ = unix.Close(p.root)
	_ = unix.Close(p.temp)
}
