package referee

import (
	"math"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// A route through a maze can stand on a quarter of its cells. So a walker's route is first played in one tight loop,
// which only says whether all is well. If it is not, playEachStep finds the foul and words it.

// shifts says what each step adds to a cell's column, and to its index among the board's cells.
// A step that is not a move takes the column off any grid.
type shifts struct {
	col, index [256]int
	stride     int
	moves      int // how many of the compass's steps are moves
}

func (s *shifts) set(moves []grid.Step, stride int) {
	if s.moves == len(moves) && s.stride == stride {
		return
	}
	if s.moves != len(moves) {
		grid.Fill(s.col[:], math.MinInt)
	}
	s.moves, s.stride = len(moves), stride
	for _, step := range moves {
		s.col[step] = step.Cols()
		s.index[step] = step.Rows()*stride + step.Cols()
	}
}

// walksToGoal reports whether a route from a cell of the grid is a walker's, keeps off the walls, and is legal all the way to the goal.
func (r *Referee) walksToGoal(route grid.Route) bool {
	p := r.puzzle
	if p.Rules.Piece != rules.Walker || !p.Rules.WallsBlock() {
		return false
	}
	b := &r.board
	r.shifts.set(r.neighbourSteps(), b.stride)
	cells := b.cells[:(p.Rows-1)*b.stride+p.Cols] // so that a cell in a valid column is on the grid if its index is in range
	last, ok := r.shifts.walk(b.placeOf(route.Start), route.Steps, cells, b.roles, p.Cols)
	return ok && last == b.placeOf(p.Goal.Cell) && r.passesCorners(route)
}

// A place is a cell as its column and its index among the board's cells.
type place struct{ col, index int }

func (b *board) placeOf(cell grid.Cell) place {
	return place{col: cell.Col, index: cell.Row*b.stride + cell.Col}
}

// walk returns where some steps end, unless one leaves the grid or enters a wall.
// Inlined in its caller, the loop would run out of registers.
//
//go:noinline
func (s *shifts) walk(at place, steps []grid.Step, cells []byte, roles *[256]rules.Role, cols int) (last place, ok bool) {
	colShifts, indexShifts, roleOf := s.col[:], s.index[:], roles[:]
	for _, step := range steps {
		at.col += colShifts[step]
		at.index += indexShifts[step]
		if uint(at.col) >= uint(cols) || uint(at.index) >= uint(len(cells)) || roleOf[cells[at.index]] == rules.Wall {
			return at, false
		}
	}
	return at, true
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
