// Package outdir guards an output folder: whose it is, who may write to it now, and that files appear in it whole.
package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gofrs/flock"

	"github.com/gridmill/gridmill/pipeline/internal/discover"
)

// ErrBusy says that another run holds the folder.
var ErrBusy = errors.New("another run holds it")

// Refusal says why a folder cannot be OUT.
type Refusal struct{ error }

// Check refuses a folder that is someone else's, or that holds an input. It changes nothing.
func Check(root string, inputs []string) error {
	resolved := discover.Resolve(root)
	for _, input := range inputs {
		if input != discover.Stdin && Contains(resolved, discover.Resolve(input)) {
			return &Refusal{fmt.Errorf("the output folder %s is or contains the input %s; choose another", root, input)}
		}
	}
	if info, err := os.Stat(root); err == nil && !info.IsDir() {
		return &Refusal{fmt.Errorf("the output folder %s is a file; choose another", root)}
	}
	entries, _ := os.ReadDir(root) // a folder that cannot be listed fails when it is written
	// The marker is sought after the listing, since a shard that is starting makes it before anything else.
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() != "lost+found" }) && !IsMarked(root) {
		return &Refusal{fmt.Errorf("the output folder %s holds files that are not gridmill's; choose a new or empty one", root)}
	}
	return nil
}

// IsMarked reports whether a folder is gridmill's.
func IsMarked(root string) bool {
	_, err := os.Lstat(filepath.Join(root, discover.Marker))
	return err == nil
}

// Contains reports whether a resolved path is a folder or lies within it.
func Contains(folder, path string) bool {
	rel, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rel)
}

// Dir is an output folder that this run holds.
type Dir struct {
	Root  string
	Own   string // where this run's summary goes: Root, or its shard's folder
	IsNew bool   // nothing can be left from an earlier run

	// Trip, if set, is asked before each step that changes the disk, and may fail it. It is for tests.
	Trip func(step string) error

	locks []*flock.Flock
	temps atomic.Int64
}

// Open marks the folder and locks it. Shards share that lock, and each has one of its own.
// They are the kernel's locks, so a crash cannot leave them behind.
func Open(root, shard string) (*Dir, error) {
	d := &Dir{Root: root, Own: root, IsNew: !IsMarked(root)}
	err := d.lock(root, shard != "")
	if err == nil && shard != "" {
		d.Own = ShardPath(root, shard)
		err = d.lock(d.Own, false)
	}
	if err == nil {
		err = errors.Join(os.RemoveAll(d.temp()), os.Mkdir(d.temp(), 0o777))
	}
	if err != nil {
		d.unlock()
		return nil, fmt.Errorf("output folder %s: %w", d.Own, err)
	}
	return d, nil
}

// ShardPath is the folder of the shard with a name such as 3-of-4.
func ShardPath(root, shard string) string { return filepath.Join(root, "shards", shard) }

// StatePath is where the state of an output folder or a shard's folder is kept.
func StatePath(dir string) string { return filepath.Join(dir, discover.Marker) }

func (d *Dir) temp() string { return filepath.Join(StatePath(d.Own), "tmp") }

func (d *Dir) lock(dir string, shared bool) error {
	if err := os.MkdirAll(StatePath(dir), 0o777); err != nil {
		return discover.Cause(err)
	}
	// NFS grants an exclusive lock only on a file that is open for writing.
	lock := flock.New(filepath.Join(StatePath(dir), "lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	try := lock.TryLock
	if shared {
		try = lock.TryRLock
	}
	held, err := try()
	if held {
		d.locks = append(d.locks, lock)
	} else if err == nil {
		err = ErrBusy
	}
	return err
}

// Close clears away temporary files and lets go of the folder.
func (d *Dir) Close() {
	_ = os.RemoveAll(d.temp()) // the next run tries again
	d.unlock()
}

func (d *Dir) unlock() {
	for _, lock := range slices.Backward(d.locks) {
		_ = lock.Close()
	}
}

// Step runs one change to the disk, and words its failure.
func (d *Dir) Step(step, name string, change func() error) (err error) {
	if d.Trip != nil {
		err = d.Trip(step)
	}
	if err == nil {
		err = change()
	}
	if err != nil {
		return fmt.Errorf("cannot %s %s: %w", step, filepath.Join(d.Root, name), discover.Cause(err))
	}
	return nil
}

// Path returns where an output is.
func (d *Dir) Path(name string) string {
	return d.Root + string(filepath.Separator) + filepath.FromSlash(name)
}

// Remove removes an output if it is there, and the folders that this leaves empty.
func (d *Dir) Remove(name string) error {
	if info, err := os.Lstat(d.Path(name)); err != nil || info.IsDir() || !filepath.IsLocal(name) {
		return nil //nolint:nilerr // there is no such output
	}
	if err := d.Step("remove", name, func() error { return os.Remove(d.Path(name)) }); err != nil {
		return err
	}
	for dir := path.Dir(name); strings.Contains(dir, "/") && os.Remove(d.Path(dir)) == nil; {
		dir = path.Dir(dir)
	}
	return nil
}

// place moves a file to its name, making its folder only when that proves missing. It tries more than once,
// since another worker may remove a folder that it finds empty.
func (d *Dir) place(name string, move func() error) error {
	return d.Step("place", name, func() error {
		err := move()
		for tries := 0; errors.Is(err, fs.ErrNotExist) && tries < 5; tries++ {
			if err = os.MkdirAll(filepath.Dir(d.Path(name)), 0o777); err == nil {
				err = move()
			}
		}
		return err
	})
}
