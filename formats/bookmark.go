package formats

import (
	"github.com/zeebo/xxh3"

	"github.com/gridmill/gridmill/formats/internal/format"
)

// Bookmark stands before the last record of a source. That record is left out since it may be half written, and since
// it carries whatever ends the file. The zero Bookmark is none.
type Bookmark struct {
	Records int    // before it
	Digest  uint64 // of their bytes, and of where each begins and ends
}

// Bookmark is known after the last record. There is one only if the Source asks for it, and each record means the same
// whatever follows it. That holds for JSON Lines, unless a program reshapes them.
func (r *Reader) Bookmark() Bookmark { return r.bookmark }

// SkipTo passes over the records before an earlier reading's Bookmark. It must come before Next. It reports whether they
// are the very same records, with another after them. If they are not, the Reader is of no more use.
func (r *Reader) SkipTo(earlier Bookmark) bool {
	defer r.recoverPanic()
	for r.keepsBookmark && !r.latest.Last && r.latest.Number < earlier.Records {
		r.cut(true)
	}
	return r.keepsBookmark && r.bookmark == earlier
}

// moveOver moves the bookmark past a record, unless that is the last.
func (b *Bookmark) moveOver(record *format.Record) {
	if record.Last {
		return
	}
	bounds := uint64(record.Body.Start)<<32 ^ uint64(record.Body.End)
	b.Digest = xxh3.HashSeed(record.Raw, b.Digest+bounds)
	b.Records = record.Number
}
