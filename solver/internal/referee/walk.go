package referee

import (
	"math"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// A route through a maze can stand on a quarter of its cells. So a walker's route is first played in one tight loop,
// which only says whether all is well. If it is not, playEachStep finds the foul and words it.

// A shift is what a step adds to the row and the column.
type shift struct{ rows, cols int }

// These give every step that is not a move a shift that leaves any grid.
var (
	straightShifts  = shiftsOf(compass[:grid.StraightSteps])
	neighbourShifts = shiftsOf(compass[:])
)

func shiftsOf(moves []grid.Step) (table [256]shift) {
	grid.Fill(table[:], shift{cols: math.MinInt})
	for _, step := range moves {
		table[step] = shift{rows: step.Rows(), cols: step.Cols()}
	}
	return table
}

// walksToGoal reports whether a route from a cell of the grid is a walker's, keeps off the walls, and is legal all the way to the goal.
func (r *Referee) walksToGoal(route grid.Route) bool {
	p := r.puzzle
	if p.Rules.Piece != rules.Walker || !p.Rules.WallsBlock() {
		return false
	}
	shifts := &neighbourShifts
	if p.Rules.Neighbours == grid.Four {
		shifts = &straightShifts
	}
	last, ok := r.board.walk(route, shifts, p.Rows, p.Cols)
	return ok && last == p.Goal.Cell && r.passesCorners(route)
}

// walk returns the cell where a route ends, unless a step leaves the grid or enters a wall.
func (b *board) walk(route grid.Route, shifts *[256]shift, rows, cols int) (last grid.Cell, ok bool) {
	stride, roles := b.stride, b.roles
	cells := b.cells[:(rows-1)*stride+cols] // so that a cell in a right column is on the grid if its index is in range
	row, col := route.Start.Row, route.Start.Col
	for _, step := range route.Steps {
		row += shifts[step].rows
		col += shifts[step].cols
		index := row*stride + col
		if uint(col) >= uint(cols) || uint(index) >= uint(len(cells)) || roles[cells[index]] == rules.Wall {
			return last, false
		}
	}
	return grid.Cell{Row: row, Col: col}, true
}

// passesCorners applies the diagonals rule to a route that stays on the grid.
func (r *Referee) passesCorners(route grid.Route) bool {
	neighbours := r.puzzle.Rules.Neighbours
	if neighbours == grid.Four || neighbours == grid.Eight {
		return true
	}
	from := route.Start
	for _, step := range route.Steps {
		to := from.After(step)
		if squaredLength(step) == 2 && r.passCorner(from, to) != noFoul {
			return false
		}
		from = to
	}
	return true
}

// countDiagonals counts among steps to neighbours, eight at a time. Only in a diagonal one are the rows and the columns both odd.
func countDiagonals(steps []grid.Step) (diagonals int) {
	const (
		oddCols    = 0x0101010101010101
		rowsToCols = 3 // how many bits a Step's rows lie above its columns
	)
	for ; len(steps) >= 8; steps = steps[8:] {
		eight := uint64(steps[0]) | uint64(steps[1])<<8 | uint64(steps[2])<<16 | uint64(steps[3])<<24 |
			uint64(steps[4])<<32 | uint64(steps[5])<<40 | uint64(steps[6])<<48 | uint64(steps[7])<<56
		diagonals += bits.OnesCount64(eight & (eight >> rowsToCols) & oddCols)
	}
	for _, step := range steps {
		diagonals += squaredLength(step) - 1
	}
	return diagonals
}
