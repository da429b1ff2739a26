package regions

import (
	"math/bits"
	"math/rand/v2"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A ring winds the grid round the 64 bits of a word. A step right moves one place on, and a step down moves by the pitch.
// A region's imprint is the exclusive or of its cells' places, so moving the region only rotates its imprint.
//
// Two cells share a place only if they are more than maxExactArea moves apart. In a region of no more cells than that,
// neighbours on the ring are therefore neighbours on the grid, and the imprint is the shape. For a larger one it is a hash.
type ring struct{ pitch, maxExactArea int }

// These pitches give the largest exact areas, for four moves and for eight.
func ringForSides() ring   { return ring{pitch: 14, maxExactArea: 10} }
func ringForCorners() ring { return ring{pitch: 8, maxExactArea: 7} }

func (r ring) place(row, col int) int { return (row*r.pitch + col) & (wordCells - 1) }

// An imprintSet is a hash table with linear probing. No exact imprint is 0, which marks a free slot.
type imprintSet struct {
	count        int
	hash         slotHash
	slots, spare []uint64
}

func (s *imprintSet) reset() { s.count, s.slots = 0, s.slots[:0] }

func (s *imprintSet) addAll(imprints []uint64) {
	if room := s.count + len(imprints); 2*room > len(s.slots) {
		s.grow(room)
	}
	slots, hash := s.slots, s.hash
	for _, imprint := range imprints {
		slot := hash.first(imprint)
		for slots[slot] != imprint {
			if slots[slot] == 0 {
				slots[slot] = imprint
				s.count++
				break
			}
			slot = (slot + 1) & (len(slots) - 1)
		}
	}
}

func (s *imprintSet) grow(room int) {
	kept := 0
	for _, imprint := range s.slots {
		s.slots[kept] = imprint
		kept += oneIf(imprint != 0)
	}
	s.hash = newSlotHash(room)
	s.slots, s.spare = grid.Zeroed(s.spare, s.hash.count()), s.slots[:kept]
	s.count = 0
	s.addAll(s.spare)
}

// A slotHash spreads keys over a table whose size is a power of two. It is random, so that no grid can be made to
// crowd the table. No figure depends on it.
type slotHash struct {
	multiplier uint64
	slotBits   int
}

// newSlotHash is for a table that so many keys leave more than half free.
func newSlotHash(keys int) slotHash {
	return slotHash{multiplier: rand.Uint64() | 1, slotBits: bits.Len(uint(keys)) + 1}
}

func (h slotHash) count() int { return 1 << h.slotBits }

func (h slotHash) first(key uint64) int {
	high, low := bits.Mul64(key, h.multiplier)
	return int((high ^ low) * h.multiplier >> (-h.slotBits & 63))
}
