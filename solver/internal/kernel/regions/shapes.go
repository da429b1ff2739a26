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

// maxExactShapes is more than the shapes that fit either exact area.
const maxExactShapes = 1 << 16

// A shapeSet tells shapes apart. Two regions have the same shape if one is the other moved, but not turned or mirrored.
//
// Regions with the same area and imprint are a group. Only the large regions that are not alone in theirs are traced.
type shapeSet struct {
	groups   []int32 // a hash table with linear probing, of the first root in each group
	outlines outlineSet
}

// compareRegions returns the largest area and the number of shapes among the roots. It uses up the linked land.
func (s *Search) compareRegions(watch *halt.Watch) (largest, shapes int, err error) {
	largest, largeRegions := s.alignImprints()
	maxGroups := largeRegions + min(len(s.roots)-largeRegions, maxExactShapes)
	slotBits := bits.Len(uint(2 * maxGroups))
	s.shapes.groups = grid.Zeroed(s.shapes.groups, 1<<slotBits)
	s.shapes.outlines.reset(&s.linked, int(s.reach))

	// No grid can be made to crowd a table whose hash it cannot know. The count does not depend on it.
	multiplier := rand.Uint64() | 1
	all, groups := s.parts, s.shapes.groups
	for i, root := range s.roots {
		if err := watch.Every(i); err != nil {
			return 0, 0, err
		}
		region := &all[root]
		slot := int(region.hash(multiplier) >> ((wordCells - slotBits) & (wordCells - 1)))
		for groups[slot] != noPart && !region.isLike(&all[groups[slot]]) {
			slot = (slot + 1) & (len(groups) - 1)
		}
		switch {
		case groups[slot] == noPart:
			groups[slot] = root
			shapes++
		case int(region.area) > s.ring.maxExactArea:
			isNew, err := s.shapes.outlines.addToGroup(region.firstCell(), all[groups[slot]].firstCell(), watch)
			if err != nil {
				return 0, 0, err
			}
			shapes += oneIf(isNew)
		}
	}
	return largest, shapes, nil
}

// alignImprints rotates each root's imprint until its first cell is at place 0. It counts those that are not exact.
func (s *Search) alignImprints() (largest, largeRegions int) {
	for _, root := range s.roots {
		region := &s.parts[root]
		region.imprint = bits.RotateLeft64(region.imprint, -s.ring.place(int(region.row), int(region.col)))
		largest = max(largest, int(region.area))
		largeRegions += oneIf(int(region.area) > s.ring.maxExactArea)
	}
	return largest, largeRegions
}

func (p *part) isLike(other *part) bool { return p.imprint == other.imprint && p.area == other.area }

// hash is best in its high bits.
func (p *part) hash(multiplier uint64) uint64 {
	high, low := bits.Mul64(p.imprint, multiplier)
	return (high ^ low + uint64(p.area)) * multiplier
}
