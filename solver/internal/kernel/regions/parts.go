package regions

import "github.com/gridmill/gridmill/solver/internal/halt"

// A part is some runs that are known to be connected.
type part struct {
	imprint uint64 // of its cells on the ring
	area    int32
	parent  int32 // an earlier part of the same region, or noPart for a root

	firstOffset, firstPlace int32 // of its first cell, in the grid and on the ring
}

// noPart is an index that no part has.
const noPart = 0

// A forest is union-find over parts. They are in reading order and the earlier root wins, so a root begins its region.
type forest struct {
	parts    []part
	absorbed []int32 // the parts that are roots no more, in the order of their unions
}

// reset empties the forest, and makes room for that many parts.
func (f *forest) reset(room int) {
	f.parts = append(reserve(f.parts, 1+room), part{}) // this takes the index noPart
	f.absorbed = reserve(f.absorbed, room)
}

func (f *forest) countRoots() int { return len(f.parts) - 1 - len(f.absorbed) }

// reserve returns an empty slice with room for that many items. It adds some to spare, since the next grid of a set
// often needs just a little more.
func reserve[T any](items []T, room int) []T {
	if cap(items) < room {
		return make([]T, 0, room+room/8)
	}
	return items[:0]
}

// find returns a part's root, and halves the path to it.
func (f *forest) find(at int32) int32 {
	parts := f.parts
	for {
		parent := parts[at].parent
		if parent == noPart {
			return at
		}
		grandparent := parts[parent].parent
		if grandparent == noPart {
			return parent
		}
		parts[at].parent = grandparent
		at = grandparent
	}
}

// unite joins the regions of two parts, and returns their root.
func (f *forest) unite(a, b int32) int32 {
	a, b = f.find(a), f.find(b)
	root, child := min(a, b), max(a, b)
	if child != root {
		f.parts[child].parent = root
		f.absorbed = append(f.absorbed, child)
	}
	return root
}

// sumRegions gives each root the area and the imprint of its whole region. A part is absorbed before its parent is,
// so it is complete when its turn comes.
func (f *forest) sumRegions(watch *halt.Watch) error {
	parts := f.parts
	for i, at := range f.absorbed {
		if err := watch.Every(i); err != nil {
			return err
		}
		child := &parts[at]
		parent := &parts[child.parent]
		parent.imprint ^= child.imprint
		parent.area += child.area
	}
	return nil
}

// oneIf compiles to no branch, so it serves where a branch could not be predicted.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
