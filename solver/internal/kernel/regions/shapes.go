package regions

import (
	"math/bits"
	"math/rand/v2"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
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

// A shapeSet tells shapes apart. Two regions have the same shape if one is the other moved, but not turned or mirrored.
type shapeSet struct {
	small []uint64 // the imprints of the regions of an exact area
	large []int32  // the roots of the others

	// These two are hash tables with linear probing, in which 0 is a free slot.
	imprints []uint64
	groups   []int32 // the first large region with each area and imprint
	outlines outlineSet
}

// compareRegions returns the largest area and the number of shapes in the forest. It uses up the linked land.
func (s *Search) compareRegions(watch *halt.Watch) (largest, shapes int, err error) {
	largest = s.shapes.sortBySize(&s.forest, s.ring.maxExactArea)
	smallShapes, err := s.shapes.countSmall(watch)
	if err != nil {
		return 0, 0, err
	}
	s.shapes.outlines.reset(&s.linked, int(s.reach))
	largeShapes, err := s.shapes.countLarge(s.forest.parts, watch)
	return largest, smallShapes + largeShapes, err
}

// sortBySize lists the small regions and the large ones, and returns the largest area.
func (s *shapeSet) sortBySize(f *forest, maxExactArea int) int {
	// Each part is written to the end of both lists, and stays only where it belongs.
	room := f.countRoots() + 1
	small, large := reserve(s.small, room)[:room], reserve(s.large, room)[:room]
	var smallCount, largeCount int
	var largest int32
	parts := f.parts
	for at := noPart + 1; at < len(parts); at++ {
		p := &parts[at]
		small[smallCount] = p.alignedImprint()
		large[largeCount] = int32(at)
		isRoot := oneIf(p.parent == noPart)
		isLarge := isRoot & oneIf(int(p.area) > maxExactArea)
		largeCount += isLarge
		smallCount += isRoot - isLarge
		largest = max(largest, p.area)
	}
	s.small, s.large = small[:smallCount], large[:largeCount]
	return int(largest)
}

// alignedImprint has the first cell at place 0, so it is the same wherever the region lies.
func (p *part) alignedImprint() uint64 { return bits.RotateLeft64(p.imprint, -int(p.firstPlace)) }

func (s *shapeSet) countSmall(watch *halt.Watch) (shapes int, err error) {
	const maxSmallShapes = 60_000 // with four moves there are 50,148, and with eight fewer
	slots := newSlotHash(min(len(s.small), maxSmallShapes))
	s.imprints = grid.Zeroed(s.imprints, slots.count())
	table := s.imprints
	for i, imprint := range s.small {
		if err := watch.Every(i); err != nil {
			return 0, err
		}
		slot := slots.first(imprint)
		for table[slot] != imprint {
			if table[slot] == 0 {
				table[slot] = imprint
				shapes++
				break
			}
			slot = (slot + 1) & (len(table) - 1)
		}
	}
	return shapes, nil
}

// countLarge traces only the regions that share their area and imprint with another.
func (s *shapeSet) countLarge(parts []part, watch *halt.Watch) (shapes int, err error) {
	// Nearly every large region is new, and is quickest to add where its first slot is free.
	slots := newSlotHash(2 * len(s.large))
	s.groups = grid.Zeroed(s.groups, slots.count())
	table := s.groups
	for i, root := range s.large {
		if err := watch.Every(i); err != nil {
			return 0, err
		}
		region := &parts[root]
		slot := slots.first(region.alignedImprint() + uint64(region.area)*slots.multiplier)
		for table[slot] != noPart && !region.isLike(&parts[table[slot]]) {
			slot = (slot + 1) & (len(table) - 1)
		}
		if table[slot] == noPart {
			table[slot] = root
			shapes++
			continue
		}
		isNew, err := s.outlines.addToGroup(int(region.firstOffset), int(parts[table[slot]].firstOffset), watch)
		if err != nil {
			return 0, err
		}
		shapes += oneIf(isNew)
	}
	return shapes, nil
}

func (p *part) isLike(other *part) bool {
	return p.area == other.area && p.alignedImprint() == other.alignedImprint()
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
