// Package discover lists the puzzle files under some paths, in the summary's order, each with its settings.
package discover

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/gridmill/gridmill/formats"
)

// Marker is the name whose presence makes a folder gridmill's own output.
const Marker = ".gridmill"

// Stdin is the path that stands for standard input.
const Stdin = "-"

// File is one input.
type File struct {
	Rel      string // the path within the run, with slashes
	Path     string
	Claim    string // the path of the answer file beside it, if there is one
	Folder   *Folder
	IsStream bool  // it can be read only once
	Fault    error // why it is not to be read
	IsDouble bool  // the Fault is that an earlier input has its id or its output
}

// Query says what to look for.
type Query struct {
	Paths            []string
	Include, Exclude []string
	MinAge           time.Duration
	Avoid            string // a file or folder that holds claims, not puzzles
	Flags            formats.Settings
	Limits           formats.Limits
}

// Listing is what was found.
type Listing struct {
	Files      []File
	Skipped    int             // files that are not puzzles, or that a pattern left out
	Young      int             // files left for the next run
	LeftOut    map[string]bool // by Rel: puzzle files that exist and are not part of this run
	EmptyPaths []string
	Unreadable bool // some folder could not be listed
}

type walker struct {
	Query
	Listing
	ctx       context.Context
	avoid     string
	cutoff    time.Time
	maps      int
	scenarios bool
}

// Find walks the paths. The error is a *SettingsError for a bad gridmill.toml, or says which path cannot be read.
func Find(ctx context.Context, query Query) (*Listing, error) {
	w := walker{Query: query, ctx: ctx, cutoff: time.Now().Add(-query.MinAge)}
	if w.LeftOut = map[string]bool{}; query.Avoid != "" {
		w.avoid = Resolve(query.Avoid)
	}
	for _, path := range query.Paths {
		if err := w.addPath(path); err != nil {
			return nil, err
		}
	}
	if !w.scenarios {
		w.Skipped += w.maps
	}
	if len(query.Paths) > 1 {
		slices.SortStableFunc(w.Files, func(a, b File) int { return Compare(a.Rel, b.Rel) })
	}
	return &w.Listing, nil
}

// Resolve returns a path as absolute and free of links, as far as it exists.
func Resolve(path string) string {
	if direct, err := filepath.EvalSymlinks(path); err == nil {
		path = direct
	} else if parent := filepath.Dir(filepath.Clean(path)); parent != filepath.Clean(path) {
		return filepath.Join(Resolve(parent), filepath.Base(path))
	}
	if !filepath.IsAbs(path) {
		if here, err := os.Getwd(); err == nil {
			return filepath.Join(Resolve(here), path)
		}
	}
	return path
}

func (w *walker) addPath(path string) error {
	if path == Stdin {
		folder := newFolder("", &w.Query)
		w.Files = append(w.Files, File{Rel: "stdin", Path: Stdin, Folder: folder, IsStream: true})
		return folder.load()
	}
	info, err := os.Stat(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, Cause(err))
	}
	if !info.IsDir() {
		return w.addNamedFile(path, info)
	}
	prefix, before := "", len(w.Files)+w.Young
	if absolute, err := filepath.Abs(path); err == nil && len(w.Paths) > 1 {
		prefix = strings.Trim(filepath.Base(absolute), `/\`) + "/"
	}
	root := Resolve(path)
	if err := w.walk(root, strings.TrimPrefix(prefix, "/"), newFolder(nearestSettings(root), &w.Query), false, true); err != nil {
		return err
	}
	if len(w.Files)+w.Young == before {
		w.EmptyPaths = append(w.EmptyPaths, path)
	}
	return nil
}

// addNamedFile takes a file whatever its ending, except that among several paths, as from a shell's *,
// it passes over what a folder's walk would.
func (w *walker) addNamedFile(path string, info fs.FileInfo) error {
	dir, name := Resolve(filepath.Dir(path)), info.Name()
	if len(w.Paths) > 1 && (isFurniture(name) || isAnswer(name) || isMap(name)) {
		return nil
	}
	file := File{Rel: name, Path: path, Folder: newFolder(nearestSettings(dir), &w.Query), IsStream: !info.Mode().IsRegular()}
	file.Claim = claimBeside(dir, name, func(candidate string) string {
		if _, err := os.Stat(filepath.Join(dir, candidate)); err != nil || candidate == name {
			return ""
		}
		return candidate
	})
	before := len(w.Files) + w.Young
	err := w.add(file, false)
	if len(w.Files)+w.Young == before && len(w.Paths) == 1 {
		w.EmptyPaths = append(w.EmptyPaths, path)
	}
	return err
}

func (w *walker) walk(dir, prefix string, folder *Folder, excluded, isRoot bool) error {
	if err := w.ctx.Err(); err != nil {
		return err
	}
	entries, err := list(dir)
	if err != nil {
		if isRoot {
			return fmt.Errorf("%s: %w", dir, Cause(err))
		}
		if w.Unreadable = true; !excluded {
			w.Files = append(w.Files, File{Rel: strings.TrimSuffix(prefix, "/"), Folder: newFolder("", &w.Query), Fault: fmt.Errorf("cannot list the folder: %w", Cause(err))})
			return w.Files[len(w.Files)-1].Folder.load()
		}
		return nil
	}
	answers := map[string]string{} // by the name with its ending in lower case
	for _, entry := range entries {
		switch name := entry.name; {
		case name == Marker:
			return nil
		case name == settingsName:
			folder = newFolder(filepath.Join(dir, name), &w.Query)
		case isAnswer(name) && !isFurniture(name):
			answers[name[:len(name)-4]+strings.ToLower(name[len(name)-4:])] = name
		}
	}
	owned := map[string]bool{}
	for _, entry := range entries {
		name := entry.name
		path := dir + string(filepath.Separator) + name
		switch {
		case name[0] == '.' || path == w.avoid:
		case entry.mode.IsDir():
			err = w.walk(path, prefix+name+"/", folder, excluded || matchesAny(w.Exclude, prefix+name), false)
		case isFurniture(name) || isAnswer(name):
		case isMap(name):
			w.maps++
		case !formats.IsPuzzleName(name) || !mayBeRegular(path, entry.mode):
			w.Skipped++
		default:
			file := File{Rel: prefix + name, Path: path, Folder: folder}
			if len(answers) > 0 {
				file.Claim = claimBeside(dir, name, func(candidate string) string { return answers[candidate] })
				owned[file.Claim] = true
			}
			err = w.add(file, excluded)
		}
		if err != nil {
			return err
		}
	}
	delete(owned, "")
	w.Skipped += len(answers) - len(owned)
	return nil
}

func (w *walker) add(file File, excluded bool) error {
	if excluded || matchesAny(w.Exclude, file.Rel) || len(w.Include) > 0 && !matchesAny(w.Include, file.Rel) {
		w.Skipped, w.LeftOut[file.Rel] = w.Skipped+1, true
		return nil
	}
	if w.MinAge > 0 && !file.IsStream && (w.isYoung(file.Path) || w.isYoung(file.Claim)) {
		w.Young, w.LeftOut[file.Rel] = w.Young+1, true
		return nil
	}
	w.scenarios = w.scenarios || formats.AnnotatedName(file.Rel) != formats.Unzipped(file.Rel)
	w.Files = append(w.Files, file)
	return file.Folder.load()
}

func (w *walker) isYoung(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.ModTime().After(w.cutoff)
}

type entry struct {
	name string
	mode fs.FileMode
}

func list(dir string) ([]entry, error) {
	handle, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	defer handle.Close()
	found, err := handle.ReadDir(-1)
	entries := make([]entry, len(found))
	for i, e := range found {
		entries[i] = entry{e.Name(), e.Type()}
	}
	slices.SortFunc(entries, func(a, b entry) int { return Compare(a.name, b.name) })
	return entries, err
}

// mayBeRegular is true for a broken link too, which is then reported when it cannot be opened.
func mayBeRegular(path string, mode fs.FileMode) bool {
	if mode&fs.ModeSymlink == 0 {
		return mode.IsRegular()
	}
	info, err := os.Stat(path)
	return err != nil || info.Mode().IsRegular()
}

func matchesAny(patterns []string, rel string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, rel) })
}

// Cause strips the path from a file error, so that a message is the same wherever the files are.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
