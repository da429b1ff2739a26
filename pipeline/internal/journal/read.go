package journal

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/gridmill/gridmill/pipeline/internal/outdir"
)

// ErrNewer refuses a state in a format that this release does not know.
var ErrNewer = errors.New("a newer gridmill wrote its state; upgrade, or choose another output folder")

var errDamaged = errors.New("the state is damaged")

// File is one state or journal, as far as it is whole.
type File struct {
	Header  Header
	Trailer *Trailer // nil if the run did not finish
	Entries []*Entry
	Memos   []*Memo

	handle *os.File
}

// State is all that earlier runs left. The zero State knows nothing.
type State struct {
	Entries map[string]*Entry           // by Rel: the latest
	Memos   map[uint64]map[uint64]*Memo // by file and puzzle
	files   []*File
}

func journalsIn(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // no folder, no journals
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), journalPrefix) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

// Load adds what is kept in an output folder or a shard's folder, over what the State already has.
func (s *State) Load(dir string) error {
	if s.Entries == nil {
		s.Entries, s.Memos = map[string]*Entry{}, map[uint64]map[uint64]*Memo{}
	}
	kept := outdir.StatePath(dir)
	for _, path := range append([]string{filepath.Join(kept, stateName)}, journalsIn(kept)...) {
		file, err := open(path)
		if errors.Is(err, ErrNewer) {
			return fmt.Errorf("output folder %s: %w", dir, err)
		} else if err != nil {
			continue
		}
		s.files = append(s.files, file)
		for _, entry := range file.Entries {
			if entry.Flags&(Double|Split) == 0 {
				s.Entries[entry.Rel] = entry
			}
		}
		for _, memo := range file.Memos {
			if s.Memos[memo.File] == nil {
				s.Memos[memo.File] = map[uint64]*Memo{}
			}
			s.Memos[memo.File][memo.Puzzle] = memo
		}
	}
	return nil
}

// Close closes the files, after which no rows can be read.
func (s *State) Close() {
	for _, file := range s.files {
		file.Close()
	}
	s.files = nil
}

// Finished opens the state of a shard's folder, if the last run there finished.
func Finished(dir string) (*File, bool) {
	kept := outdir.StatePath(dir)
	if len(journalsIn(kept)) > 0 {
		return nil, false
	}
	file, err := open(filepath.Join(kept, stateName))
	if err == nil && file.Trailer == nil {
		file.Close()
	}
	return file, err == nil && file.Trailer != nil
}

// Close closes the file.
func (f *File) Close() { _ = f.handle.Close() }

func open(path string) (*File, error) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil, errDamaged
	}
	handle, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f := &File{handle: handle}
	frames := f.frames(0, info.Size())
	kind, content, err := frames.next()
	switch {
	case err != nil || kind != headerFrame || json.Unmarshal(content, &f.Header) != nil:
		err = errDamaged
	case f.Header.Format > Format:
		err = ErrNewer
	}
	if err != nil {
		f.Close()
		return nil, err
	}
	for from, whole := frames.at, true; whole; {
		whole = f.take(frames, &from)
	}
	return f, nil
}

// take reads one more frame, and reports whether it was whole.
func (f *File) take(frames *frameReader, from *int64) bool {
	before := frames.at
	kind, content, err := frames.next()
	c := codec{data: content, reading: true}
	switch kind {
	case entryFrame:
		entry := &Entry{source: f, from: *from, to: before}
		if entry.code(&c); !c.short {
			f.Entries, *from = append(f.Entries, entry), frames.at
		}
	case memoFrame:
		memo := &Memo{}
		if memo.code(&c); !c.short {
			f.Memos = append(f.Memos, memo)
		}
	case trailerFrame:
		err = json.Unmarshal(content, &f.Trailer)
	default:
	}
	return err == nil && !c.short
}

type frameReader struct {
	reader  *bufio.Reader
	at, end int64
	frame   []byte
}

func (f *File) frames(from, to int64) *frameReader {
	return &frameReader{reader: bufio.NewReaderSize(io.NewSectionReader(f.handle, from, to-from), int(min(to-from, 64<<10))), at: from, end: to}
}

// next returns a frame's content, which is valid until the next call.
func (r *frameReader) next() (frameKind, []byte, error) {
	if r.at == r.end {
		return 0, nil, io.EOF
	}
	head, err := r.reader.Peek(4)
	if err != nil {
		return 0, nil, errDamaged
	}
	size := 4 + int64(binary.LittleEndian.Uint32(head)) + 8
	if size < 13 || size > r.end-r.at {
		return 0, nil, errDamaged
	}
	r.frame = slices.Grow(r.frame[:0], int(size))[:size]
	if _, err := io.ReadFull(r.reader, r.frame); err != nil || xxh3.Hash(r.frame[4:size-8]) != binary.LittleEndian.Uint64(r.frame[size-8:]) {
		return 0, nil, errDamaged
	}
	r.at += size
	return frameKind(r.frame[4]), r.frame[5 : size-8], nil
}

func (r *frameReader) nextOf(wanted frameKind) ([]byte, error) {
	for {
		if kind, content, err := r.next(); err != nil || kind == wanted {
			return content, err
		}
	}
}

// EachRows hands on the entry's summary rows, some whole rows at a time.
func (e *Entry) EachRows(take func(rows []byte) error) error {
	frames := e.source.frames(e.from, e.to)
	for {
		rows, err := frames.nextOf(rowsFrame)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = take(rows)
		}
		if err != nil {
			return err
		}
	}
}

// Pieces returns a function that gives a Split entry's pieces in order, then io.EOF. Each is valid until the next.
func (e *Entry) Pieces() func() (Piece, error) {
	frames := e.source.frames(e.from, e.to)
	var rest []byte
	return func() (piece Piece, err error) {
		for len(rest) == 0 && err == nil {
			rest, err = frames.nextOf(piecesFrame)
		}
		if err != nil {
			return piece, err
		}
		var ok bool
		if rest, ok = piece.Take(rest); !ok {
			return piece, errDamaged
		}
		return piece, nil
	}
}
