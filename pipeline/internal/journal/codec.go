package journal

import (
	"encoding/binary"
	"time"

	"github.com/gridmill/gridmill/pipeline/internal/outdir"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
	"github.com/gridmill/gridmill/solver"
)

// A codec either writes values or reads them, so that each layout is stated once and the two cannot drift apart.
type codec struct {
	data    []byte
	reading bool
	short   bool // the data ran out
}

func integer[N ~int | ~int64 | ~uint8](c *codec, n *N) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*n))
		return
	}
	value, size := binary.Varint(c.data)
	*n, c.data, c.short = N(value), c.data[max(size, 0):], c.short || size <= 0
}

func (c *codec) hash(h *uint64) {
	switch {
	case !c.reading:
		c.data = binary.LittleEndian.AppendUint64(c.data, *h)
	case len(c.data) < 8:
		c.short = true
	default:
		*h, c.data = binary.LittleEndian.Uint64(c.data), c.data[8:]
	}
}

// length codes how many items follow. Each takes a byte at least, which bounds what can be asked for.
func (c *codec) length(n int) int {
	if integer(c, &n); c.reading && (n < 0 || n > len(c.data)) {
		c.short, n = true, 0
	}
	return n
}

// bytes reads without copying.
func (c *codec) bytes(b *[]byte) {
	if n := c.length(len(*b)); c.reading {
		*b, c.data = c.data[:n:n], c.data[n:]
	} else {
		c.data = append(c.data, *b...)
	}
}

func (c *codec) text(s *string) {
	if n := c.length(len(*s)); c.reading {
		*s, c.data = string(c.data[:n]), c.data[n:]
	} else {
		c.data = append(c.data, *s...)
	}
}

func list[T any](c *codec, items *[]T, each func(*T)) {
	if n := c.length(len(*items)); c.reading {
		*items = make([]T, n)
	}
	for i := range *items {
		each(&(*items)[i])
	}
}

func (c *codec) results(outputs *[]outdir.Output, tally *summary.Tally) {
	list(c, outputs, func(o *outdir.Output) {
		c.text(&o.Name)
		integer(c, &o.Size)
		c.hash(&o.Hash)
	})
	for _, counter := range tally.Counters() {
		integer(c, counter)
	}
}

func (e *Entry) code(c *codec) {
	c.text(&e.Rel)
	integer(c, &e.Index)
	integer(c, &e.Size)
	integer(c, &e.Flags)
	c.hash(&e.Content)
	c.hash(&e.Key)
	c.hash(&e.Form)
	list(c, &e.Maps, func(m *Map) {
		c.text(&m.Name)
		c.hash(&m.Hash)
	})
	c.results(&e.Outputs, &e.Tally)
}

func (p *Piece) code(c *codec) {
	last := 0
	if p.Last {
		last = 1
	}
	integer(c, &p.First)
	integer(c, &p.Count)
	integer(c, &last)
	p.Last = last == 1
	c.bytes(&p.Rows)
	c.bytes(&p.Grid)
	c.bytes(&p.Answers)
	c.results(&p.Outputs, &p.Tally)
}

func (m *Memo) code(c *codec) {
	c.hash(&m.File)
	c.hash(&m.Puzzle)
	integer[time.Duration](c, &m.Took)
	integer(c, &m.Route.Start.Row)
	integer(c, &m.Route.Start.Col)
	list(c, &m.Route.Steps, func(step *solver.Step) { integer(c, step) })
}

// Append encodes a piece.
func (p *Piece) Append(data []byte) []byte {
	c := codec{data: data}
	p.code(&c)
	return c.data
}

// Take decodes the piece at the start of data, without copying, and returns the rest.
func (p *Piece) Take(data []byte) (rest []byte, ok bool) {
	c := codec{data: data, reading: true}
	p.code(&c)
	return c.data, !c.short
}
