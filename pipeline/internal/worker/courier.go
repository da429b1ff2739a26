package worker

import (
	"sync"

	"github.com/gridmill/gridmill/pipeline/internal/schedule"
	"github.com/gridmill/gridmill/pipeline/internal/store"
	"github.com/gridmill/gridmill/pipeline/internal/store/journal"
)

const (
	// MaxPendingBytes is how much may wait in memory behind a slow puzzle. The rest waits in a temporary file.
	MaxPendingBytes = 24 << 20
	// maxChunkBytes bounds the results that a worker holds before it sends them on.
	maxChunkBytes = 1 << 20
	// maxSpareBytes bounds the memory of a parcel that is used again.
	maxSpareBytes = 4 * maxChunkBytes
)

// A parcel is a chunk as a schedule.Parcel.
type parcel struct {
	chunk     store.Chunk
	isSkipped bool // it only holds the place of another shard's file
}

func (p *parcel) Span() schedule.Span {
	c := &p.chunk
	return schedule.Span{Input: c.Input.Index, First: c.First - 1, Count: c.Count, IsLast: c.Last}
}

func (p *parcel) Buffers() []*[]byte {
	c := &p.chunk
	return []*[]byte{&c.Rows, &c.Grid, &c.Answers, &c.Pieces}
}

// Held counts capacity, since a spare parcel's memory may be larger than its content.
func (p *parcel) Held() int {
	c := &p.chunk
	return cap(c.Rows) + cap(c.Grid) + cap(c.Answers) + cap(c.Pieces)
}

func (p *parcel) isFull() bool {
	c := &p.chunk
	return len(c.Rows)+len(c.Grid)+len(c.Answers)+len(c.Pieces) > maxChunkBytes
}

// empty keeps only the buffers' memory.
func (p *parcel) empty() {
	c := &p.chunk
	*p = parcel{chunk: store.Chunk{
		Piece:  journal.Piece{Rows: c.Rows[:0], Grid: c.Grid[:0], Answers: c.Answers[:0]},
		Pieces: c.Pieces[:0],
	}}
}

// A courier takes the workers' chunks to the sink in order, and brings their memory back. Any goroutine may use it.
type courier struct {
	sink  store.Sink
	order *schedule.Order[*parcel]
	spare sync.Pool // of empty parcels
}

func newCourier(sink store.Sink) *courier {
	c := &courier{sink: sink}
	c.order = schedule.NewOrder(c.deliver, MaxPendingBytes, sink.CreateTemp)
	return c
}

// newParcel returns an empty parcel for an input's records from the first on.
func (c *courier) newParcel(input *store.Input, first int) *parcel {
	p, ok := c.spare.Get().(*parcel)
	if !ok {
		p = &parcel{}
	}
	p.chunk.Input = input
	p.chunk.First = first
	return p
}

func (c *courier) send(p *parcel) error { return c.order.Submit(p) }

func (c *courier) sendReused(input *store.Input, earlier *journal.Entry) error {
	p := wholeParcel(input)
	p.chunk.Kind = store.Reused
	p.chunk.Earlier = earlier
	return c.send(p)
}

// sendResumed stands for the records before an entry's checkpoint.
func (c *courier) sendResumed(input *store.Input, earlier *journal.Entry) error {
	start := journal.Piece{First: 1, Count: earlier.Checkpoint.Bookmark.Records}
	return c.send(&parcel{chunk: store.Chunk{Piece: start, Kind: store.Resumed, Input: input, Earlier: earlier}})
}

func (c *courier) sendSkipped(input *store.Input) error {
	p := wholeParcel(input)
	p.isSkipped = true
	return c.send(p)
}

// wholeParcel stands for all of an input. It needs no buffers, so it takes no spare ones.
func wholeParcel(input *store.Input) *parcel {
	return &parcel{chunk: store.Chunk{Input: input, Piece: journal.Piece{First: 1, Last: true}}}
}

func (c *courier) deliver(p *parcel) error {
	if p.isSkipped {
		return nil
	}
	if err := c.sink.Take(&p.chunk); err != nil {
		return err
	}
	held := p.Held()
	if 0 < held && held <= maxSpareBytes {
		p.empty()
		c.spare.Put(p)
	}
	return nil
}

// salvage keeps the whole files that were finished behind an unfinished one, when the run has been stopped.
func (c *courier) salvage() {
	if c.sink.Interrupt() {
		// The run has its error already, and what is not saved costs only work.
		_ = c.order.Salvage(func(p *parcel) bool { return p.chunk.Kind == store.Written })
	}
}

func (c *courier) close() { c.order.Close() }
