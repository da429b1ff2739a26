package baseline

// The values that the searches under rules are written for.
const (
	MaxClimb = 4
	TurnCost = 10
	Keys     = 4
	Budget   = 12
)

func topToBottom(g *grid) float64 {
	top := make([]int, g.cols)
	for col := range top {
		top[col] = col
	}
	least := int32(noRoute)
	for _, moves := range distances(g, top, noGoal, sides, wall)[len(g.cells)-g.cols:] {
		if moves != noRoute && (least == noRoute || moves < least) {
			least = moves
		}
	}
	return float64(least)
}

func camel(g *grid) float64 { return cornerToCorner(g, camelMoves) }

func ice(g *grid) float64 {
	return fewestMoves(g, 1, func(cell, _, _ int, offer func(cell, layer int)) {
		for _, side := range sides {
			offer(g.slide(cell, side), 0)
		}
	})
}

func (g *grid) slide(cell int, way offset) int {
	for {
		next, isOpen := g.walk(g.place(cell), way)
		if !isOpen {
			return cell
		}
		cell = next
	}
}

func leastEffort(g *grid) float64 {
	expand := func(cell, _ int, worst float64, offer offerFunc) {
		for _, side := range sides {
			if to, ok := g.step(g.place(cell), side); ok {
				offer(to, 0, max(worst, float64(abs(int(g.cells[to]-g.cells[cell])))))
			}
		}
	}
	return leastCost(g, space{layers: 1, goal: g.last(), expand: expand})
}

func climb(g *grid) float64 {
	return fewestMoves(g, 1, func(cell, _, _ int, offer func(cell, layer int)) {
		for _, side := range sides {
			to, isInside := g.step(g.place(cell), side)
			if isInside && g.cells[to]-g.cells[cell] <= MaxClimb {
				offer(to, 0)
			}
		}
	})
}

func arrows(g *grid) float64 {
	return fewestMoves(g, 1, func(cell, _, _ int, offer func(cell, layer int)) {
		for _, side := range sides {
			to, isOpen := g.walk(g.place(cell), side)
			goesAgainstArrow := g.cells[cell] == leftOnly && side.col != -1 || g.cells[cell] == rightOnly && side.col != 1
			if isOpen && !goesAgainstArrow {
				offer(to, 0)
			}
		}
	})
}

// costlyTurns begins by facing right, the first of the sides.
func costlyTurns(g *grid) float64 {
	expand := func(cell, heading int, cost float64, offer offerFunc) {
		offer(cell, (heading+1)%len(sides), cost+TurnCost)
		offer(cell, (heading+3)%len(sides), cost+TurnCost)
		if to, ok := g.walk(g.place(cell), sides[heading]); ok {
			offer(to, heading, cost+1)
		}
	}
	return leastCost(g, space{layers: len(sides), goal: g.last(), expand: expand})
}

func doors(g *grid) float64 {
	return fewestMoves(g, 1<<Keys, func(cell, held, _ int, offer func(cell, layer int)) {
		for _, side := range sides {
			to, isOpen := g.walk(g.place(cell), side)
			if !isOpen {
				continue
			}
			symbol := g.cells[to]
			switch {
			case symbol >= firstKey:
				offer(to, held|1<<(symbol-firstKey))
			case symbol < firstDoor || held&(1<<(symbol-firstDoor)) != 0:
				offer(to, held)
			}
		}
	})
}

func wallBudget(g *grid) float64 {
	return fewestMoves(g, Budget+1, func(cell, used, _ int, offer func(cell, layer int)) {
		for _, side := range sides {
			to, isInside := g.step(g.place(cell), side)
			if isInside && used+int(g.cells[to]) <= Budget {
				offer(to, used+int(g.cells[to]))
			}
		}
	})
}

func fire(g *grid) float64 {
	burnsAt := distances(g, g.cellsWith(flame), noGoal, sides, wall)
	return fewestMoves(g, 1, func(cell, _, moves int, offer func(cell, layer int)) {
		for _, side := range sides {
			to, isOpen := g.walk(g.place(cell), side)
			if isOpen && (burnsAt[to] == noRoute || moves+1 < int(burnsAt[to])) {
				offer(to, 0)
			}
		}
	})
}
