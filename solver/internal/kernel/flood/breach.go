package flood

// Breaching.
//
// It is 0-1 breadth-first search from both ends, where a level is a number of walls. A visit to a tile floods all the open
// cells there that the frontier can reach. The walls that it touches wait for the next level. The order of the visits within
// a level is free, so those that lead towards the other end go first. Every visit gains a cell, so the work is linear.
//
// Say that the two floods are at levels a and b, and that no cell is in both. Then a route has at least a+b walls, since one
// flood holds it as far as its wall number a, and the other holds its last b walls. So the first cell that they share
// is on a best route: it is either reached without a new wall, or is a wall that both have paid for.

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// Breacher holds one worker's scratch memory.
type Breacher struct {
	open                []patch
	fromStart, fromGoal wave
	steps               []grid.Step
	straightener        straightener
}

// Route returns the fewest walls entered between two cells, and the steps of such a route, which are valid until
// the next call. Diagonal steps, if there are any, pass between any two cells.
func (b *Breacher) Route(open *grid.Bits, start, goal grid.Cell, moves grid.Moves, watch *halt.Watch) (int, []grid.Step, error) {
	tiles := tilingOf(open)
	b.open = tiles.cut(open, b.open)
	// Every route has the same ends, so the search takes them to be open.
	for _, end := range []grid.Cell{start, goal} {
		tile, alone := tiles.locate(end)
		b.open[tile] |= alone
	}
	b.fromStart.reset(tiles, b.open, start, goal, moves)
	b.fromGoal.reset(tiles, b.open, goal, start, moves)

	meeting, err := b.meet(watch)
	if err != nil {
		return 0, nil, err
	}
	walls := b.fromStart.level + b.fromGoal.level
	if start != goal && !open.Has(goal) {
		walls++
	}
	steps := b.trace(start, meeting, goal)
	if moves != grid.Four {
		steps = b.straightener.straighten(open, start, steps)
	}
	return walls, steps, nil
}

// trace follows each wave back from where they met. They may share several cells there. It joins them at the one
// that is nearest to the start, so that the route passes no cell twice.
func (b *Breacher) trace(start, meeting, goal grid.Cell) []grid.Step {
	straightWay := max(goal.Row-start.Row, start.Row-goal.Row) + max(goal.Col-start.Col, start.Col-goal.Col)
	steps := grid.Resize(b.steps, straightWay)[:0]
	joint := meeting
	for at := meeting; at != start; {
		back := b.fromStart.stepBack(at)
		steps = append(steps, back)
		at = at.After(back)
		if b.fromGoal.holds(at) {
			steps = steps[:0]
			joint = at
		}
	}
	grid.Reverse(steps)
	for at := joint; at != goal; {
		back := b.fromGoal.stepBack(at)
		steps = append(steps, back)
		at = at.After(back)
	}
	b.steps = steps
	return steps
}

// meet lets the two waves take turns, so that an end that is walled in gets out before the other has flooded the grid.
func (b *Breacher) meet(watch *halt.Watch) (meeting grid.Cell, err error) {
	// A turn that begins a level passes over all the active tiles, so the checks are close together.
	const visitsPerTurn, turnsPerCheck = 16, 8
	own, other := &b.fromStart, &b.fromGoal
	for turn := 0; ; turn++ {
		if err := watch.EveryNth(turn, turnsPerCheck); err != nil {
			return meeting, err
		}
		tile, shared := own.advance(other, visitsPerTurn)
		if shared != 0 {
			return own.cellAt(tile, shared.first()), nil
		}
		own, other = other, own
	}
}
