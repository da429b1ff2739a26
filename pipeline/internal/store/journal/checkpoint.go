package journal

import (
	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
)

// Checkpoint is a place in an input, and how much had been made of the records before it. The zero Checkpoint is none.
type Checkpoint struct {
	Bookmark formats.Bookmark
	Extent
}

// IsSet reports whether there is a checkpoint.
func (c *Checkpoint) IsSet() bool { return c.Bookmark.Records > 0 }

// Extent measures the results of some consecutive records.
type Extent struct {
	RowBytes, GridBytes, AnswerBytes int64
	Pictures                         int // they come first among an entry's outputs
	Tally                            summary.Tally
}

// Extent measures what the piece holds so far.
func (p *Piece) Extent() Extent {
	return Extent{
		RowBytes:    int64(len(p.Rows)),
		GridBytes:   int64(len(p.Grid)),
		AnswerBytes: int64(len(p.Answers)),
		Pictures:    len(p.Outputs),
		Tally:       p.Tally,
	}
}

// Add adds the records that follow.
func (e *Extent) Add(next *Extent) {
	e.RowBytes += next.RowBytes
	e.GridBytes += next.GridBytes
	e.AnswerBytes += next.AnswerBytes
	e.Pictures += next.Pictures
	e.Tally.Add(&next.Tally)
}

// checkpoint ends an entry's frame, if the entry has one. A release that knows of none does not look there.
func (c *codec) checkpoint(checkpoint *Checkpoint) {
	isThere := checkpoint.IsSet()
	if c.isReading {
		isThere = len(c.data) > 0
	}
	if !isThere {
		return
	}
	integer(c, &checkpoint.Bookmark.Records)
	c.hash(&checkpoint.Bookmark.Digest)
	integer(c, &checkpoint.RowBytes)
	integer(c, &checkpoint.GridBytes)
	integer(c, &checkpoint.AnswerBytes)
	integer(c, &checkpoint.Pictures)
	c.tally(&checkpoint.Tally)
	c.laterCounts(&checkpoint.Tally, false)
}
