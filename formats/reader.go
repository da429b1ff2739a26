package formats

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/split"
	"github.com/gridmill/gridmill/solver"
)

const (
	blockSize    = 256 << 10
	batchRecords = 256
	// hugeRecord is the size from which a Reader asks before it takes more memory.
	hugeRecord = 16 << 20
)

// Source is a stream of puzzles.
type Source struct {
	Name   string // its ending says what the format is
	Reader io.Reader
	Size   int64 // 0 if it is not known
	Config *Config
	// Buffer, if set, takes the first read. A lone record stays in it; the records of a file of several do not.
	Buffer []byte
	// Maps, if set, finds the map that a scenario names.
	Maps func(name string) (*Map, error)
	// BeforeHuge, if set, is called each time that a record outgrows 16 MiB. It may wait.
	BeforeHuge func() error

	replies bool // it holds answers, not puzzles
}

// Record is the bytes of one puzzle, not yet read.
type Record struct {
	Number int // in its file, from 1
	Last   bool

	file   *file
	raw    []byte // with what stands before the body, and in the last record what follows it
	body   lex.Span
	asides []lex.Span
	block  bool  // see split.Cut
	line   int   // where raw begins
	fault  error // set if the stream broke here
}

// Bytes returns the puzzle's own text.
func (r *Record) Bytes() []byte { return r.body.Of(r.raw) }

// AppendUnchanged appends the record as an annotated file has it when nothing can be said of it.
func (r *Record) AppendUnchanged(into []byte) []byte {
	return (&Entry{record: r}).Annotate(into, Outcome{Status: "error"})
}

// Numbered reports whether the record is one of a file of several.
func (r *Record) Numbered() bool { return r.file.several }

// Reader cuts a Source into records. It never changes bytes that it has handed out.
type Reader struct {
	source   Source
	file     file
	splitter split.Splitter
	data     []byte // read and not yet cut
	borrowed bool   // data is in the Source's Buffer
	read     int64
	err      error // io.EOF at the end
	line     int
	count    int
	done     bool
}

// NewReader reads the first block of a source and tells its format. The solver lends its alphabets.
func NewReader(source Source, s *solver.Solver) (r *Reader) {
	r = &Reader{source: source, line: 1, data: source.Buffer[:0], borrowed: source.Buffer != nil}
	defer r.survive()
	if !r.borrowed {
		r.data = make([]byte, 0, blockSize)
	}
	r.fill()
	if r.file.encoding = encodingOf(r.data); r.file.encoding != nil {
		rest := io.MultiReader(bytes.NewReader(bytes.Clone(r.data)), ended{r.source.Reader, r.err})
		r.source.Reader, r.data, r.err = r.file.encoding.NewDecoder().Reader(rest), r.data[:0], nil
		r.fill()
	}
	r.file.config, r.file.maps, r.file.fields = source.Config, source.Maps, source.Config.fields()
	r.file.replies = source.replies
	r.file.alphabet = s.Alphabet(source.Config.Flags.Over(source.Config.Folder.Options))
	if cause := notText(r.data); cause != "" {
		r.err, r.data, r.splitter = lex.Invalid("%s", cause), nil, split.Whole{}
		return r
	}
	r.splitter = r.file.detect(endingOf(source.Name), r.data, errors.Is(r.err, io.EOF))
	return r
}

// ended is a reader that repeats the error it has already given.
type ended struct {
	reader io.Reader
	err    error
}

func (e ended) Read(into []byte) (int, error) {
	if e.err != nil {
		return 0, e.err
	}
	return e.reader.Read(into)
}

func (r *Reader) fill() {
	for r.err == nil && len(r.data) < cap(r.data) {
		var n int
		n, r.err = r.source.Reader.Read(r.data[len(r.data):cap(r.data)])
		r.data, r.read = r.data[:len(r.data)+n], r.read+int64(n)
	}
}

// Buffered is how many bytes have been read from the source and not yet handed out.
func (r *Reader) Buffered() int { return len(r.data) }

// Next returns the next few records, or none after the last. Every source has at least one: what cannot be read
// becomes a record that fails.
func (r *Reader) Next() (batch []Record) {
	for len(batch) == 0 && !r.done {
		r.cutInto(&batch)
	}
	return batch
}

// survive turns a panic into a failure of this one source.
func (r *Reader) survive() {
	if cause := recover(); cause != nil {
		r.err, r.data, r.splitter = fmt.Errorf("gridmill has a bug; please report it with this file: %v", cause), nil, split.Whole{}
	}
}

func (r *Reader) cutInto(batch *[]Record) {
	defer r.survive()
	for size := 0; !r.done && len(*batch) < batchRecords && size < blockSize; {
		cut, ok := r.splitter.Cut(r.data, errors.Is(r.err, io.EOF))
		switch {
		case ok:
			*batch, size = append(*batch, r.take(cut)), size+cut.End
		case len(*batch) > 0:
			return
		case r.err != nil:
			*batch = append(*batch, r.broken(r.err))
		case len(r.data) > r.source.Config.Limits.Bytes+blockSize:
			*batch = append(*batch, r.overlong())
		default:
			r.grow()
		}
	}
}

func (r *Reader) take(cut split.Cut) Record {
	if r.borrowed && !cut.Last {
		r.data, r.borrowed = bytes.Clone(r.data), false
	}
	record := r.record(cut.Last)
	record.raw, record.body, record.asides, record.block = r.data[:cut.End], cut.Body, cut.Asides, cut.Block
	if r.count == 1 && cut.Body.Start == 0 && bytes.HasPrefix(record.Bytes(), []byte(byteOrder)) {
		record.body.Start = len(byteOrder)
	}
	if cut.Fault != "" {
		record.fault = lex.Invalid("line %d: %s", r.line+lex.Breaks(record.raw), cut.Fault)
	} else if cut.Body.Len() > r.source.Config.Limits.Bytes {
		record.fault = r.tooLong(r.line+lex.Breaks(record.raw[:cut.Body.Start]), "")
	}
	if r.data = r.data[cut.End:]; !cut.Last {
		r.line += lex.Breaks(record.raw)
	}
	return record
}

func (r *Reader) record(last bool) Record {
	if r.count++; r.count == 1 {
		list, isJSON := r.splitter.(*split.JSON)
		r.file.several = r.file.several || !last || isJSON && list.Listed
	}
	r.done = last
	return Record{Number: r.count, Last: last, file: &r.file, line: r.line}
}

// broken ends the stream with a record that fails. What was read of it may be cut short, so it is not solved.
func (r *Reader) broken(err error) Record {
	record := r.record(true)
	record.fault, r.data = err, nil
	return record
}

func (r *Reader) tooLong(line int, more string) error {
	return lex.Beyond("line %d: the record has more than %d bytes%s; raise --max-bytes", line, r.source.Config.Limits.Bytes, more)
}

// overlong refuses a record that has outgrown the limit. Only where a line is a record can the next be found.
func (r *Reader) overlong() Record {
	if !IsListName(r.source.Name) {
		return r.broken(r.tooLong(r.line, ", and the rest of the file was not read"))
	}
	body := bytes.TrimLeft(r.data, " \t\r\n")
	r.line += lex.Breaks(r.data[:len(r.data)-len(body)])
	fault, block := r.tooLong(r.line, ""), make([]byte, 0, blockSize)
	for r.data = body; !bytes.ContainsAny(r.data, "\r\n") && r.err == nil; r.fill() {
		r.data = block
	}
	r.data, r.borrowed = bytes.Clone(r.data[len(r.data)-len(bytes.TrimLeftFunc(r.data, func(c rune) bool { return c != '\n' && c != '\r' })):]), false
	for r.err == nil && len(lex.Trimmed(r.data)) == 0 && len(r.data) < hugeRecord {
		r.grow()
	}
	record := r.record(errors.Is(r.err, io.EOF) && len(lex.Trimmed(r.data)) == 0)
	record.fault = fault
	return record
}

// grow moves the unfinished record to a new buffer with room to read on.
func (r *Reader) grow() {
	held := len(r.data)
	size := min(max(4*held, blockSize), r.source.Config.Limits.Bytes+2*blockSize)
	if left := r.source.Size - r.read; r.source.Size > 0 && left >= 0 {
		size = int(min(int64(size), int64(held)+left+1))
	}
	if held >= hugeRecord/4 && size > hugeRecord && r.source.BeforeHuge != nil {
		if r.err = r.source.BeforeHuge(); r.err != nil {
			return
		}
	}
	r.data, r.borrowed = append(make([]byte, 0, size), r.data...), false
	r.fill()
}
