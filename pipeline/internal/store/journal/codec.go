package journal

import (
	"encoding/binary"

	"github.com/gridmill/gridmill/pipeline/internal/store/outdir"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
	"github.com/gridmill/gridmill/solver"
)

// A codec either writes values or reads them, so that each layout is stated once and the two cannot drift apart.
type codec struct {
	data           []byte // what has been written, or what is left to read
	isReading      bool
	isShort        bool // the data ran out
	isFirstRelease bool // the pieces that are read lack the laterCounts
}

func decoderOf(data []byte) codec { return codec{data: data, isReading: true} }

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
	c.outputs(&e.Outputs)
	c.tally(&e.Tally)
	if c.isReading {
		e.isFirstRelease = len(c.data) == 0
	}
	c.laterCounts(&e.Tally, e.isFirstRelease)
	c.checkpoint(&e.Checkpoint)
}

func (p *Piece) code(c *codec) {
	integer(c, &p.First)
	integer(c, &p.Count)
	c.boolean(&p.Last)
	c.bytes(&p.Rows)
	c.bytes(&p.Grid)
	c.bytes(&p.Answers)
	c.outputs(&p.Outputs)
	c.tally(&p.Tally)
	c.laterCounts(&p.Tally, c.isFirstRelease)
}

func (m *Memo) code(c *codec) {
	c.hash(&m.File)
	c.hash(&m.Puzzle)
	integer(c, &m.Took)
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

func (c *codec) outputs(outputs *[]outdir.Output) { list(c, outputs, c.output) }

func (c *codec) output(output *outdir.Output) {
	c.text(&output.Name)
	integer(c, &output.Size)
	c.hash(&output.Hash)
}

func (c *codec) tally(tally *summary.Tally) {
	for i := range tally.Statuses {
		integer(c, &tally.Statuses[i])
	}
	for i := range tally.Verdicts {
		integer(c, &tally.Verdicts[i])
	}
	integer(c, &tally.Inferred)
	integer(c, &tally.Noted)
}

// laterCounts are those that the first release lacked. They end an entry's frame, where that release does not look.
func (c *codec) laterCounts(tally *summary.Tally, areLacking bool) {
	if areLacking {
		tally.Passed = tally.Correct()
		return
	}
	integer(c, &tally.Passed)
	integer(c, &tally.Recounted)
}

func integer[N ~int | ~int64 | ~uint8](c *codec, n *N) {
	if !c.isReading {
		c.data = binary.AppendVarint(c.data, int64(*n))
		return
	}
	value, size := binary.Varint(c.data)
	if size <= 0 {
		c.isShort = true
		return
	}
	*n = N(value)
	c.data = c.data[size:]
}

func (c *codec) boolean(b *bool) {
	n := 0
	if *b {
		n = 1
	}
	integer(c, &n)
	*b = n == 1
}

func (c *codec) hash(h *uint64) {
	const size = 8
	switch {
	case !c.isReading:
		c.data = binary.LittleEndian.AppendUint64(c.data, *h)
	case len(c.data) < size:
		c.isShort = true
	default:
		*h = binary.LittleEndian.Uint64(c.data)
		c.data = c.data[size:]
	}
}

// length codes how many items follow. Each takes a byte at least, which bounds what can be asked for.
func (c *codec) length(n int) int {
	integer(c, &n)
	if c.isReading && (n < 0 || n > len(c.data)) {
		c.isShort = true
		return 0
	}
	return n
}

// bytes reads without copying.
func (c *codec) bytes(b *[]byte) {
	n := c.length(len(*b))
	if !c.isReading {
		c.data = append(c.data, *b...)
		return
	}
	*b = c.data[:n:n]
	c.data = c.data[n:]
}

func (c *codec) text(s *string) {
	n := c.length(len(*s))
	if !c.isReading {
		c.data = append(c.data, *s...)
		return
	}
	*s = string(c.data[:n])
	c.data = c.data[n:]
}

func list[T any](c *codec, items *[]T, codeItem func(*T)) {
	n := c.length(len(*items))
	if c.isReading {
		*items = make([]T, n)
	}
	for i := range *items {
		codeItem(&(*items)[i])
	}
}
