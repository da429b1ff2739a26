package regions

// A part is some runs that are known to be connected.
type part struct {
	imprint uint64 // of its cells on the ring
	area    int32
	parent  int32 // an earlier part of the same region, or noPart for a root; see carryOver for a negative one

	firstOffset, firstPlace int32 // of its first cell, in the grid and on the ring
}

// noPart is an index that no part has.
const noPart = 0

// A forest is union-find over parts. The root that begins earlier wins, so a root begins its region.
type forest struct {
	parts    []part
	absorbed []int32 // the parts that are roots no more, in the order of their unions
	carried  []part  // the roots that outlast the next clear
}

// clear leaves only the parts that were carried over.
func (f *forest) clear() {
	f.parts = append(f.parts[:0], part{}) // this takes the index noPart
	f.parts = append(f.parts, f.carried...)
	f.absorbed, f.carried = f.absorbed[:0], f.carried[:0]
}

// find returns a part's root, and halves the path to it.
func (f *forest) find(at int32) int32 {
	parts := f.parts
	for {
		parent := parts[at].parent
		if parent <= noPart {
			return at
		}
		grandparent := parts[parent].parent
		if grandparent <= noPart {
			return parent
		}
		parts[at].parent = grandparent
		at = grandparent
	}
}

// unite joins the regions of two parts, and returns their root.
func (f *forest) unite(a, b int32) int32 {
	a, b = f.find(a), f.find(b)
	if a == b {
		return a
	}
	swap := (a ^ b) & -int32(oneIf(f.parts[b].firstOffset < f.parts[a].firstOffset))
	root, child := a^swap, b^swap
	f.parts[child].parent = root
	f.absorbed = append(f.absorbed, child)
	return root
}

// sumRegions gives each root the area and the imprint of its whole region. A part is absorbed before its parent is,
// so it is complete when its turn comes.
func (f *forest) sumRegions() {
	parts := f.parts
	for _, at := range f.absorbed {
		child := &parts[at]
		parent := &parts[child.parent]
		parent.imprint ^= child.imprint
		parent.area += child.area
	}
}

// carryOver saves the summed regions that reach a row, and points the row's entries at their indices after the next clear.
// The old root keeps that index, negated, as its parent. So only the regions that have ended still have a root.
func (f *forest) carryOver(row []runParts) {
	for i := range row {
		for marks := row[i].marks; marks != 0; marks &= marks - 1 {
			entry := &row[i].entries[firstCol(marks)]
			root := &f.parts[f.find(*entry)]
			if root.parent == noPart {
				f.carried = append(f.carried, *root)
				root.parent = -int32(len(f.carried))
			}
			*entry = -root.parent
		}
	}
}

// oneIf compiles to no branch, so it serves where a branch could not be predicted.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
