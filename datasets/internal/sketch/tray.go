package sketch

// drawTray scrambles a solved tray. One that gridmill can solve from any state is scrambled through and through;
// a larger one only by a short walk. One tray in eight then has two tiles swapped, which leaves it unsolvable.
func drawTray(d *Dice, spec Spec) *Sheet {
	cells := spec.Rows * spec.Cols
	s, blank := &Sheet{Rows: spec.Rows, Cols: spec.Cols, tiles: make([]int, cells)}, cells-1
	if spec.BlankFirst {
		blank = 0
	}
	for i := range s.tiles {
		s.tiles[i] = (i + cells - blank) % cells
	}
	slides := max(24, spec.Least) + d.below(12)
	if cells <= 12 || spec.Rows == 4 && spec.Cols == 4 {
		slides = 1000 + d.below(12)
	}
	for before := -1; slides > 0 && cells > 1; slides-- {
		ways := make([]int, 0, 4)
		for _, way := range [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			row, col := blank/s.Cols+way[0], blank%s.Cols+way[1]
			if row >= 0 && row < s.Rows && col >= 0 && col < s.Cols && row*s.Cols+col != before {
				ways = append(ways, row*s.Cols+col)
			}
		}
		if len(ways) == 0 {
			ways = append(ways, before)
		}
		before, blank = blank, ways[d.below(len(ways))]
		s.tiles[before], s.tiles[blank] = s.tiles[blank], 0
	}
	if one, other := (blank+1)%cells, (blank+2)%cells; d.below(8) == 0 && cells > 2 {
		s.tiles[one], s.tiles[other] = s.tiles[other], s.tiles[one]
	}
	return s
}
