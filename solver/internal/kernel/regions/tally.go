package regions

import (
	"math/bits"
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// A tally counts regions and their shapes. Two have the same shape if one is the other moved, but not turned or mirrored.
//
// A small region's imprint is its shape. Large regions are grouped by area and imprint, and only those that are not
// alone in their group are traced.
type tally struct {
	loneCells, smallRegions, largest int

	smallShapes imprintSet
	newSmall    []uint64 // the imprints on their way there
	large       []largeRegion
	groups      []int32 // a hash table with linear probing; each group's first region, counted from 1, or 0 in a free slot
	outlines    outlineSet
}

type largeRegion struct {
	imprint           uint64
	area, firstOffset int32
}

func (r largeRegion) isLike(other largeRegion) bool {
	return r.imprint == other.imprint && r.area == other.area
}

func (t *tally) reset() {
	t.loneCells, t.smallRegions, t.largest = 0, 0, 0
	t.smallShapes.reset()
	t.large = t.large[:0]
}

// addRoots adds the region of each part that is a root.
func (t *tally) addRoots(parts []part, maxExactArea int) {
	// Each part is written to the end of both lists, and stays only where it belongs.
	smallCount, largeCount := 0, len(t.large)
	small := slices.Grow(t.newSmall[:0], len(parts))[:len(parts)]
	large := slices.Grow(t.large, len(parts))[:largeCount+len(parts)]
	for i := range parts {
		p := &parts[i]
		// With the first cell at place 0, the imprint is the same wherever the region lies.
		imprint := bits.RotateLeft64(p.imprint, -int(p.firstPlace))
		small[smallCount] = imprint
		large[largeCount] = largeRegion{imprint: imprint, area: p.area, firstOffset: p.firstOffset}
		isRoot := oneIf(p.parent == noPart)
		isLarge := isRoot & oneIf(int(p.area) > maxExactArea)
		largeCount += isLarge
		smallCount += isRoot - isLarge
		t.largest = max(t.largest, int(p.area))
	}
	t.newSmall, t.large = small[:smallCount], large[:largeCount]
	t.smallRegions += smallCount
	t.smallShapes.addAll(t.newSmall)
}

// finish fills in the result's Count, Largest and Shapes.
func (t *tally) finish(result *Result, land *grid.Bits, reach int, watch *halt.Watch) error {
	t.outlines.reset(land, reach)
	largeShapes, err := t.countLargeShapes(watch)
	anyLone := min(t.loneCells, 1)
	result.Count = t.loneCells + t.smallRegions + len(t.large)
	result.Largest = max(anyLone, t.largest)
	result.Shapes = anyLone + t.smallShapes.count + largeShapes
	return err
}

func (t *tally) countLargeShapes(watch *halt.Watch) (shapes int, err error) {
	hash := newSlotHash(len(t.large))
	t.groups = grid.Zeroed(t.groups, hash.count())
	groups, large := t.groups, t.large
	for i, region := range large {
		if err := watch.Every(i); err != nil {
			return 0, err
		}
		slot := hash.first(region.imprint + uint64(region.area)*hash.multiplier)
		for groups[slot] != 0 && !region.isLike(large[groups[slot]-1]) {
			slot = (slot + 1) & (len(groups) - 1)
		}
		if groups[slot] == 0 {
			groups[slot] = int32(i + 1)
			shapes++
			continue
		}
		isNew, err := t.outlines.addToGroup(int(region.firstOffset), int(large[groups[slot]-1].firstOffset), watch)
		if err != nil {
			return 0, err
		}
		shapes += oneIf(isNew)
	}
	return shapes, nil
}
