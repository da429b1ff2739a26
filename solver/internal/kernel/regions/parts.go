package regions

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// A part is some runs that are known to be connected.
type part struct {
	imprint  uint64 // of its cells on the ring
	area     int32
	parent   int32 // an earlier part of the same region, or noPart for a root
	row, col int32 // of its first cell
}

func (p *part) firstCell() grid.Cell { return grid.Cell{Row: int(p.row), Col: int(p.col)} }

// noPart is the place in parts of a dummy, which takes the writes that a branch would otherwise have to skip.
const noPart = 0

// parts is a union-find forest. The parts are in reading order and the earlier root wins, so a root begins its region.
type parts []part

// reset leaves only the dummy, and room for that many more.
func (p *parts) reset(room int) {
	if cap(*p) <= room {
		// The next grid of a set often needs just a little more.
		*p = make(parts, 0, 1+room+room/8)
	}
	*p = append((*p)[:0], part{})
}

// find returns a part's root, and halves the path to it.
func (p parts) find(at int32) int32 {
	for {
		parent := p[at].parent
		if parent == noPart {
			return at
		}
		grandparent := p[parent].parent
		if grandparent == noPart {
			return parent
		}
		p[at].parent = grandparent
		at = grandparent
	}
}

// unite joins the regions of two parts, and returns their root.
func (p parts) unite(a, b int32) int32 {
	a, b = p.find(a), p.find(b)
	root := min(a, b)
	p[max(a, b)].parent = root
	p[root].parent = noPart // in case the two were one already
	return root
}

// sumRegions lists the roots, and gives each the area and the imprint of its whole region. Going backwards, a part is
// complete by the time that it is added to its parent.
func (s *Search) sumRegions(watch *halt.Watch) error {
	all := s.parts
	roots := grid.Resize(s.roots, cap(all))
	count := 0
	for at := len(all) - 1; at > noPart; at-- {
		if err := watch.Every(at); err != nil {
			return err
		}
		child := &all[at]
		parent := &all[child.parent]
		parent.imprint ^= child.imprint
		parent.area += child.area
		roots[count] = int32(at)
		count += oneIf(child.parent == noPart)
	}
	s.roots = roots[:count]
	return nil
}

// oneIf compiles to no branch, so it serves where a branch could not be predicted.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
