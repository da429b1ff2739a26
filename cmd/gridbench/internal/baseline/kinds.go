package baseline

import (
	"math"
	"slices"
)

func cornerToCorner(g *grid, moves []offset) float64 {
	return float64(distances(g, []int{0}, g.last(), moves, wall)[g.last()])
}

func maze(g *grid) float64 { return cornerToCorner(g, sides) }

func knight(g *grid) float64 { return cornerToCorner(g, knightMoves) }

func crossing(g *grid) float64 {
	moves := cornerToCorner(g, kingMoves)
	if moves == noRoute {
		return noRoute
	}
	return moves + 1
}

// breach is 0-1 breadth-first search, with a list for this count of walls and one for the next.
func breach(g *grid) float64 {
	seen := make([]bool, len(g.cells))
	seen[0] = true
	level := []int{0}
	for walls := 0; ; walls++ {
		var next []int
		for head := 0; head < len(level); head++ {
			if level[head] == g.last() {
				return float64(walls)
			}
			from := g.place(level[head])
			for _, side := range sides {
				to, isInside := g.step(from, side)
				if !isInside || seen[to] {
					continue
				}
				seen[to] = true
				if g.cells[to] == wall {
					next = append(next, to)
				} else {
					level = append(level, to)
				}
			}
		}
		level = next
	}
}

func weighted(g *grid) float64 {
	expand := func(cell, _ int, cost float64, offer offerFunc) {
		from := g.place(cell)
		for _, side := range sides {
			if to, ok := g.step(from, side); ok {
				offer(to, 0, cost+float64(g.cells[to]))
			}
		}
	}
	return leastCost(g, space{layers: 1, goal: g.last(), expand: expand})
}

func spread(g *grid) float64 {
	const empty = 0
	round := distances(g, g.cellsWith(source), noGoal, sides, empty)
	for cell, held := range g.cells {
		if held == fresh && round[cell] == noRoute {
			return noRoute
		}
	}
	return float64(max(0, slices.Max(round)))
}

// regions counts by flood fill, and floods the grid as it goes.
func regions(g *grid) float64 {
	count := 0
	var stack []int
	for first := range g.cells {
		if g.cells[first] != land {
			continue
		}
		count++
		g.cells[first] = water
		stack = append(stack, first)
		for len(stack) > 0 {
			from := g.place(stack[len(stack)-1])
			stack = stack[:len(stack)-1]
			for _, side := range sides {
				to, isInside := g.step(from, side)
				if isInside && g.cells[to] == land {
					g.cells[to] = water
					stack = append(stack, to)
				}
			}
		}
	}
	return float64(count)
}

// island measures the box one step beyond the land, less what the diagonals save at its corners.
// The grid must have land, and none on its border.
func island(g *grid) float64 {
	var reach [8]int // how far the land goes in each of a king's directions
	for i := range reach {
		reach[i] = math.MinInt
	}
	for _, cell := range g.cellsWith(land) {
		at := g.place(cell)
		for i, way := range kingMoves {
			reach[i] = max(reach[i], at.row*way.row+at.col*way.col+1)
		}
	}
	halfBox := reach[0] + reach[1] + reach[2] + reach[3]
	diagonalSteps := 2*halfBox - reach[4] - reach[5] - reach[6] - reach[7]
	return float64(2*halfBox) - (2-math.Sqrt2)*float64(diagonalSteps)
}
