package solver

import (
	"fmt"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// This file is the checker of walks. It judges gridmill's own routes and claimed ones alike, a cell at a time,
// and calls nothing that a search calls.

// A tally is what a legal route is worth.
type tally struct {
	answer             Answer
	straight, diagonal int
}

// misstep describes the step with that index, counting from 1 as a reader would.
func misstep(index int, from Cell, step Step, fault string) error {
	if step == grid.Jump {
		return fmt.Errorf("step %d, from %v, jumps to a cell that no move reaches", index+1, from)
	}
	return fmt.Errorf("step %d, from %v to %v, %s", index+1, from, from.After(step), fault)
}

// walk follows steps to neighbours and returns where they end. With throughWalls it minds only the grid's edge.
func (b *board) walk(route Route, throughWalls bool) (end Cell, worth tally, err error) {
	at, cells := route.Start, b.cells
	if !b.holds(at) || !throughWalls && !cells.Has(at) {
		return at, worth, fmt.Errorf("step 1 begins at %v, where no route may stand", at)
	}
	longest, sidesNeeded := b.rules.stepRule()
	for i, step := range route.Steps {
		rows, cols := step.Rows(), step.Cols()
		to, squared := Cell{Row: at.Row + rows, Col: at.Col + cols}, rows*rows+cols*cols
		switch {
		case squared == 0 || squared > longest:
			return at, worth, misstep(i, at, step, "is not a move of these rules")
		case uint(to.Row) >= uint(b.rows) || uint(to.Col) >= uint(b.cols):
			return at, worth, misstep(i, at, step, "leaves the grid")
		case !throughWalls && !cells.Has(to):
			return at, worth, misstep(i, at, step, "enters a wall")
		case sidesNeeded > 0 && squared == 2 && b.openSides(at, to) < sidesNeeded:
			return at, worth, misstep(i, at, step, "cuts a corner that diagonals="+string(b.rules.Diagonals)+" forbids")
		}
		at, worth.diagonal = to, worth.diagonal+squared-1
	}
	worth.straight = len(route.Steps) - worth.diagonal
	return at, worth, nil
}

// stepRule gives the square of the longest step, and how many cells beside a diagonal must be open.
// A kind without the moves rule takes all eight neighbours.
func (r Rules) stepRule() (longest, sidesNeeded int) {
	switch {
	case r.Moves == 4:
		return 1, 0
	case r.Diagonals == bothOpen:
		return 2, 2
	case r.Diagonals == oneOpen:
		return 2, 1
	}
	return 2, 0
}

func (b *board) openSides(from, to Cell) (sides int) {
	if b.cells.Has(Cell{Row: from.Row, Col: to.Col}) {
		sides++
	}
	if b.cells.Has(Cell{Row: to.Row, Col: from.Col}) {
		sides++
	}
	return sides
}

// walkToGoal is walk for a route that must join the start to the goal.
func (b *board) walkToGoal(route Route, throughWalls bool) (tally, error) {
	if err := b.beginsAtStart(route); err != nil {
		return tally{}, err
	}
	end, worth, err := b.walk(route, throughWalls)
	if err != nil {
		return worth, err
	}
	return worth, b.endsAtGoal(route, end)
}

func (b *board) beginsAtStart(route Route) error {
	if route.Start != b.start {
		return fmt.Errorf("step 1 begins at %v, not at the start %v", route.Start, b.start)
	}
	return nil
}

func (b *board) endsAtGoal(route Route, end Cell) error {
	if end != b.goal {
		return fmt.Errorf("after step %d the route ends at %v, not at the goal %v", len(route.Steps), end, b.goal)
	}
	return nil
}

// compass returns the steps to a cell's neighbours, the straight ones first.
func (b *board) compass() []Step {
	all := grid.Compass()
	return all[:max(b.rules.Moves, 4)]
}
