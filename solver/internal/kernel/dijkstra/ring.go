package dijkstra

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A ring is the queue. A cell that is reached at some cost waits in the slot of that cost, modulo the number of slots.
type ring struct {
	buckets  [][]offer // a power of two of them
	occupied []uint64  // a bit for each that holds something, unless they are few
	spent    int64     // no waiting cell is cheaper
	waiting  int
}

// fewSlots is the size up to which a look at every slot costs less than keeping their bits.
const fewSlots = 16

func (r *ring) reset(slots int) {
	for r.waiting > 0 {
		r.takeCheapest()
	}
	r.spent = 0
	r.buckets = grid.Resize(r.buckets, slots)
	r.occupied = grid.Zeroed(r.occupied, (slots+63)/64)
}

func (r *ring) slotOf(cost int64) int { return int(cost) & (len(r.buckets) - 1) }

// put adds a cell that costs so much more than is spent.
func (r *ring) put(o offer, cost uint16) {
	slot := r.slotOf(r.spent + int64(cost))
	r.buckets[slot] = append(r.buckets[slot], o)
	r.occupied[slot>>6] |= 1 << (slot & 63)
	r.waiting++
}

// takeCheapest empties the first bucket that holds anything, and moves spent on to it. Its cells are valid until the next put.
func (r *ring) takeCheapest() []offer {
	slot := r.slotOf(r.spent)
	for len(r.buckets[slot]) == 0 {
		r.spent += int64(r.emptyFrom(slot))
		slot = r.slotOf(r.spent)
	}
	tied := r.buckets[slot]
	r.buckets[slot] = tied[:0]
	r.occupied[slot>>6] &^= 1 << (slot & 63)
	r.waiting -= len(tied)
	return tied
}

// emptyFrom counts the slots that are known to be empty, from an empty one to the end of its word of bits.
func (r *ring) emptyFrom(slot int) int {
	if len(r.buckets) <= fewSlots {
		return 1
	}
	toEnd := min(64-slot&63, len(r.buckets)-slot)
	return min(bits.TrailingZeros64(r.occupied[slot>>6]>>(slot&63)), toEnd)
}
