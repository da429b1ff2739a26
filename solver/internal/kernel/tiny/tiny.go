// Package tiny finds the fewest steps on a grid of at most 16x16 cells.
//
// Such a grid is four words, with four rows in each. So the cells within some distance of the goal fit in registers,
// and a few shifts take all of them one step further. Each such level is written down, until one holds the start.
// The route then steps from the start to a neighbour in the level before, and so on down to the goal.
package tiny

import (
	"encoding/binary"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

const (
	side     = 16
	rowBytes = side / 8

	firstCol = 0x0001_0001_0001_0001 // of a word's four rows
	lastCol  = firstCol << (side - 1)
)

// A level is the cells within some distance of the goal, row after row. It has one empty row above and two below,
// so that the rows round any cell can be read as one word.
type level [(1 + side + 2) * rowBytes]byte

func (l *level) set(a, b, c, d uint64) {
	binary.LittleEndian.PutUint64(l[rowBytes:], a)
	binary.LittleEndian.PutUint64(l[rowBytes+8:], b)
	binary.LittleEndian.PutUint64(l[rowBytes+16:], c)
	binary.LittleEndian.PutUint64(l[rowBytes+24:], d)
}

// around returns four rows, from the one above the row given.
func (l *level) around(row int) uint64 { return binary.LittleEndian.Uint64(l[row&(side-1)*rowBytes:]) }

// Search holds one worker's scratch memory.
type Search struct {
	levels *[side * side]level
	steps  [side * side]grid.Step
}

// Suits reports whether Route can search a grid. It cannot if a diagonal step depends on the cells beside it.
func Suits(open *grid.Bits, moves grid.Moves) bool {
	return open.Rows <= side && open.Cols <= side && (moves == grid.Four || moves == grid.Eight)
}

// Route returns the steps of a shortest route between two open cells. They are valid until the next call.
func (s *Search) Route(open *grid.Bits, start, goal grid.Cell, moves grid.Moves) (steps []grid.Step, found bool) {
	if s.levels == nil {
		s.levels = new([side * side]level)
	}
	distance, found := s.spread(open, start, goal, moves)
	if !found {
		return nil, false
	}
	return s.trace(start, distance), true
}

// spread writes down the levels, and returns the start's distance from the goal.
func (s *Search) spread(open *grid.Bits, start, goal grid.Cell, moves grid.Moves) (distance int, found bool) {
	var free, origin, target [4]uint64
	for row := range open.Rows {
		free[row>>2&3] |= open.Words[open.RowStart(row)] << (row & 3 * side)
	}
	origin[goal.Row/4] = 1 << (goal.Row%4*side + goal.Col)
	target[start.Row/4] = 1 << (start.Row%4*side + start.Col)

	a, b, c, d := origin[0], origin[1], origin[2], origin[3]
	for ; a&target[0]|b&target[1]|c&target[2]|d&target[3] == 0; distance++ {
		s.levels[distance].set(a, b, c, d)
		wideA, wideB, wideC, wideD := widen(a), widen(b), widen(c), widen(d)
		fromA, fromB, fromC, fromD := a, b, c, d
		if moves == grid.Eight {
			// A diagonal step is one sideways and then one up or down.
			fromA, fromB, fromC, fromD = wideA, wideB, wideC, wideD
		}
		nextA := (wideA | upOrDown(0, fromA, fromB)) & free[0]
		nextB := (wideB | upOrDown(fromA, fromB, fromC)) & free[1]
		nextC := (wideC | upOrDown(fromB, fromC, fromD)) & free[2]
		nextD := (wideD | upOrDown(fromC, fromD, 0)) & free[3]
		if (nextA^a)|(nextB^b)|(nextC^c)|(nextD^d) == 0 {
			return 0, false
		}
		a, b, c, d = nextA, nextB, nextC, nextD
	}
	return distance, true
}

// widen adds the cells to the left and to the right.
func widen(cells uint64) uint64 { return cells | cells<<1&^firstCol | cells>>1&^lastCol }

// upOrDown returns the cells of a word that lie above or below a set one, given the words before and after it.
func upOrDown(before, cells, after uint64) uint64 {
	return cells<<side | cells>>side | before>>(64-side) | after<<(64-side)
}

// stepsAround leads from the middle of a square of 3x3 cells to each of them, by the cell's bit.
var stepsAround = [64]grid.Step{
	0: grid.StepBy(-1, -1), grid.StepBy(-1, 0), grid.StepBy(-1, 1),
	side: grid.StepBy(0, -1), grid.StepBy(0, 0), grid.StepBy(0, 1),
	2 * side: grid.StepBy(1, -1), grid.StepBy(1, 0), grid.StepBy(1, 1),
}

// trace takes a straight step wherever it can, so no route zigzags where it could run straight.
// With four moves it always can.
func (s *Search) trace(at grid.Cell, distance int) []grid.Step {
	const (
		straight = 0b010<<(2*side) | 0b101<<side | 0b010
		diagonal = 0b101<<(2*side) | 0b101
	)
	steps := s.steps[:distance]
	for i := range steps {
		// The square of a cell at an edge takes in a column from the other edge, which the mask leaves out.
		columns := 0b111 << (at.Col & (side - 1)) >> 1 & (1<<side - 1) * uint64(firstCol)
		square := s.levels[distance-1-i].around(at.Row) & columns << 1 >> (at.Col & (side - 1))
		choices := square & diagonal
		if square&straight != 0 {
			choices = square & straight
		}
		bit := bits.TrailingZeros64(choices) & 63
		steps[i] = stepsAround[bit]
		at.Row += bit/side - 1
		at.Col += bit%side - 1
	}
	return steps
}
