package baseline

import "slices"

// tiles is IDA* with the Manhattan distance. The tray must be solvable, with its blank last.
func tiles(g *grid) float64 {
	away := 0
	for cell, tile := range g.cells {
		away += g.manhattan(tile, cell)
	}
	hole := slices.Index(g.cells, blank)
	// A slide changes the distance by one, so the answer has its parity.
	for bound := away; ; bound += 2 {
		if g.slides(hole, hole, away, bound) {
			return float64(bound)
		}
	}
}

func (g *grid) manhattan(tile int32, cell int) int {
	if tile == blank {
		return 0
	}
	at, home := g.place(cell), g.place(int(tile)-1)
	return abs(at.row-home.row) + abs(at.col-home.col)
}

// slides reports whether the tray can be put in order with the moves that are left.
func (g *grid) slides(hole, lastHole, away, left int) bool {
	if away == 0 || away > left {
		return away == 0
	}
	for _, side := range sides {
		next, isInside := g.step(g.place(hole), side)
		if !isInside || next == lastHole {
			continue
		}
		tile := g.cells[next]
		g.cells[hole], g.cells[next] = tile, blank
		isSolved := g.slides(next, hole, away-g.manhattan(tile, next)+g.manhattan(tile, hole), left-1)
		g.cells[hole], g.cells[next] = blank, tile
		if isSolved {
			return true
		}
	}
	return false
}
