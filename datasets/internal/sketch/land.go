package sketch

import (
	"cmp"
	"slices"
)

// hills returns smooth noise: random heights on a coarse lattice, blended in between, with finer lattices added
// at half the height each time.
func hills(d *Dice, spec Spec, spacing int) []int64 {
	heights := make([]int64, spec.Rows*spec.Cols)
	for height := 1 << 16; spacing >= 2 && height > 1<<10; spacing, height = spacing/2, height/2 {
		across := spec.Cols/spacing + 2
		posts := make([]int64, (spec.Rows/spacing+2)*across)
		for i := range posts {
			posts[i] = int64(d.below(height))
		}
		span := int64(spacing)
		for i := range heights {
			row, col := i/spec.Cols, i%spec.Cols
			at, down, right := row/spacing*across+col/spacing, int64(row%spacing), int64(col%spacing)
			above, below := posts[at]*(span-right)+posts[at+1]*right, posts[at+across]*(span-right)+posts[at+across+1]*right
			heights[i] += (above*(span-down) + below*down) / (span * span)
		}
	}
	return heights
}

// highestFirst orders cells by height, and by place where heights are equal.
func highestFirst(heights []int64) []int {
	order := make([]int, len(heights))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(heights[b], heights[a]), a-b) })
	return order
}

// drawIsland floods hills that fall away towards the border.
func drawIsland(d *Dice, spec Spec) *Sheet {
	s, heights := filled(spec, '.'), hills(d, spec, max(min(spec.Rows, spec.Cols)/4, 4))
	for i := range heights {
		down, right := int64(2*(i/s.Cols)+1-s.Rows)*256/int64(s.Rows), int64(2*(i%s.Cols)+1-s.Cols)*256/int64(s.Cols)
		heights[i] -= (down*down + right*right) * 3 / 2
	}
	land := max(len(heights)*spec.Density/1000, 1)
	for _, i := range highestFirst(heights) {
		if row, col := i/s.Cols, i%s.Cols; land > 0 && min(row, col, s.Rows-1-row, s.Cols-1-col) > 0 {
			s.symbols[i], land = '#', land-1
		}
	}
	return s
}

func drawLichen(d *Dice, spec Spec) *Sheet {
	s := filled(spec, '.')
	for _, i := range highestFirst(hills(d, spec, 2+min(spec.Rows, spec.Cols)/16))[:len(s.symbols)*spec.Density/1000] {
		s.symbols[i] = '#'
	}
	return s
}

// drawTerrain gives costs from 9 on the hills to 1 in the valleys.
func drawTerrain(d *Dice, spec Spec) *Sheet {
	s := filled(spec, '1')
	for rank, i := range highestFirst(hills(d, spec, max(min(spec.Rows, spec.Cols)/4, 4))) {
		s.symbols[i] = byte('9' - rank*9/len(s.symbols))
	}
	first, last := s.symbols[0], s.symbols[len(s.symbols)-1]
	s.scatter(d, '#', spec.Density)
	s.symbols[0], s.symbols[len(s.symbols)-1] = first, last
	return s
}
