package source

import (
	"context"
	"io"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/disk"
	"github.com/gridmill/gridmill/solver"
)

const (
	// HugeAtOnce is how many records of over 16 MiB may be held at one time, however many Readers there are.
	HugeAtOnce = 2

	minBufferSize = 256 << 10
	maxBufferSize = 8 << 20 // a file up to this size is read in one call
)

// Shared is what the Readers of one run have in common.
type Shared struct {
	// Timeout is how long the program of the setting "records" may take over one value.
	Timeout time.Duration
	// SkipsHashes leaves the Hash of each Reading 0, and makes no Bookmark. Only the state of an output folder has a use for them.
	SkipsHashes bool

	stdin       io.Reader
	maps        *mapCache
	hugePermits *semaphore.Weighted
}

// NewShared returns what a run's Readers share. Standard input is read only if a file is Stdin.
func NewShared(stdin io.Reader) *Shared {
	return &Shared{stdin: stdin, maps: newMapCache(), hugePermits: semaphore.NewWeighted(HugeAtOnce)}
}

// Reader opens files and cuts them into records. It reuses its memory, so each goroutine needs its own.
type Reader struct {
	ctx       context.Context
	shared    *Shared
	buffer    []byte
	holdsHuge bool // it has one of the run's permits for a huge record
}

// NewReader returns a Reader whose reads fail once the context ends.
func (s *Shared) NewReader(ctx context.Context) *Reader {
	s.maps.addReader()
	return &Reader{ctx: ctx, shared: s}
}

// OpenFile is a file that is being cut into records. Any Reader may cut its next batch, but only one at a time.
type OpenFile struct {
	input    input
	records  *formats.Reader
	maps     scenarioMaps
	cutter   *Reader // the one that is cutting a batch
	cutShare float64 // of the file, handed out so far

	isCutShort bool // it may still be arriving, which says nothing against its earlier outputs
	bookmark   formats.Bookmark
}

// Batch is some consecutive records of a file, and never none.
type Batch struct {
	Records []formats.Record
	Share   float64 // of the file's bytes, roughly
	IsLast  bool
}

// Open opens a file. One that cannot be read gives a single record, which fails. The solver lends its alphabets.
//
// A lone record stays in this Reader's memory, so this Reader must cut the first batch, and be done with
// such a record before it opens another file.
func (r *Reader) Open(file *File, alphabets *solver.Solver) *OpenFile {
	open := &OpenFile{cutter: r, maps: scenarioMaps{scenario: file, cache: r.shared.maps}}
	open.input.sum.SizeOnly = r.shared.SkipsHashes
	open.input.open(r.ctx, file, r.shared.stdin)
	content, size := open.input.unpacked(file)
	buffer := r.Buffer(size)
	if formats.IsListName(file.Rel) {
		// The records of a list are copied out of the first read, so that is kept small.
		buffer = buffer[:0:minBufferSize]
	}
	open.records = formats.NewReader(formats.Source{
		Name:         file.Rel,
		Reader:       content,
		Size:         size,
		Config:       &file.Settings.Config,
		Buffer:       buffer,
		Context:      r.ctx,
		Timeout:      r.shared.Timeout,
		SizedMaps:    open.maps.find,
		BeforeHuge:   func() error { return open.cutter.acquireHuge() },
		RandomAccess: func() (io.ReaderAt, int64, error) { return open.input.randomAccess(file, content) },
		IsInPlace:    open.input.isInPlace(file),

		KeepsBookmark: !r.shared.SkipsHashes,
	}, alphabets)
	return open
}

// SkipTo passes over the records before a bookmark, and reports whether they are those that it was made from.
// If they are not, the file can only be closed. It must come before any Cut, on the goroutine that opened the file.
func (f *OpenFile) SkipTo(earlier formats.Bookmark) bool { return f.records.SkipTo(earlier) }

// Cut takes the next records of a file, and closes it after the last.
func (r *Reader) Cut(open *OpenFile) Batch {
	open.cutter = r
	records := open.records.Next()
	before := open.cutShare
	isLast := records[len(records)-1].Last
	if isLast {
		open.cutShare = 1
		open.isCutShort = open.records.IsCutShort()
		open.bookmark = open.records.Bookmark()
		open.Close()
	} else {
		open.cutShare = max(before, open.shareRead())
	}
	return Batch{Records: records, Share: open.cutShare - before, IsLast: isLast}
}

// shareRead is 0 for a stream, whose size is not known.
func (f *OpenFile) shareRead() float64 {
	size := f.input.size
	if size == 0 {
		return 0
	}
	handedOut := f.input.bytesTaken() - int64(f.records.Buffered())
	return min(float64(handedOut)/float64(size), 1)
}

// Close lets go of a file that is not read to its end. It does nothing to one that is closed.
func (f *OpenFile) Close() {
	f.input.close()
	f.records = nil
}

// Reading is what a file's results rest on.
type Reading struct {
	Size         int64
	Hash         uint64 // of the bytes, before any unpacking
	Maps         []UsedMap
	IsRefused    bool // the system failed to open or read it, its archive is damaged, or it is binary and cut short
	HasFaultyMap bool // one of its maps is there, and could not be read
	Bookmark     formats.Bookmark
}

// IsComplete reports whether the file could be read, and every query had a map of its size.
func (r Reading) IsComplete() bool {
	return !r.IsRefused && !slices.ContainsFunc(r.Maps, UsedMap.isUnmet)
}

// Reading is known once every record of the file has been read.
func (f *OpenFile) Reading() Reading {
	reading := Reading{Size: f.input.sum.Size, Hash: f.input.sum.Value(), IsRefused: f.input.wasRefused() || f.isCutShort}
	reading.Bookmark = f.bookmark
	reading.Maps, reading.HasFaultyMap = f.maps.used()
	return reading
}

// CountRecords reads a file through.
func (r *Reader) CountRecords(file *File, alphabets *solver.Solver) int {
	open := r.Open(file, alphabets)
	count := 0
	for {
		batch := r.Cut(open)
		count += len(batch.Records)
		if n := len(batch.Records); n > 0 && batch.Records[n-1].IsStray() {
			count--
		}
		if batch.IsLast {
			return count
		}
	}
}

// HasContent reports whether a file has exactly that size and hash.
func (r *Reader) HasContent(file *File, size int64, hash uint64) bool {
	if file.member == nil {
		return disk.Matches(r.ctx, file.Path, size, hash, r.Buffer(size))
	}
	if file.member.Size != size || !file.member.Archive.IsUnchanged() {
		return false
	}
	content, err := file.member.Open(r.ctx)
	if err != nil {
		return false
	}
	defer content.Close()
	return disk.HasSum(r.ctx, content, size, hash, r.Buffer(size))
}

// MapHash returns the hash that UsedMap would have for a map that a scenario names.
func (r *Reader) MapHash(scenario *File, name string) uint64 {
	return r.shared.maps.hashOfAll(locateMaps(scenario, name), scenario)
}

// Buffer lends the Reader's memory, grown to suit a file of that size.
func (r *Reader) Buffer(size int64) []byte {
	// The spare byte lets the first read meet the end of the file.
	wanted := int(min(max(size+1, minBufferSize), maxBufferSize))
	if len(r.buffer) < wanted {
		r.buffer = disk.NewBuffer(wanted + wanted/8)
	}
	return r.buffer
}

func (r *Reader) acquireHuge() error {
	if r.holdsHuge {
		return nil
	}
	if err := r.shared.hugePermits.Acquire(r.ctx, 1); err != nil {
		return err
	}
	r.holdsHuge = true
	return nil
}

// HoldsHuge reports whether the Reader has cut a huge record, and others may be waiting for it to call ReleaseHuge.
func (r *Reader) HoldsHuge() bool { return r.holdsHuge }

// ReleaseHuge says that the huge record, and all the memory that it took, has been dropped.
func (r *Reader) ReleaseHuge() {
	r.holdsHuge = false
	r.shared.hugePermits.Release(1)
}
