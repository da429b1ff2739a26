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
	side       = 16
	rowBytes   = side / 8
	levelBytes = (1 + side + 2) * rowBytes

	firstCol = 0x0001_0001_0001_0001 // of a word's four rows
	lastCol  = firstCol << (side - 1)
)

// A level is the cells within some distance of the goal, row after row. It has one empty row above and two below,
// so that the rows round any cell can be read as one word.
type level [levelBytes]byte

// byteOf returns where a cell is in a level.
func byteOf(cell grid.Cell) int { return (cell.Row&(side-1)+1)*rowBytes + cell.Col>>3&1 }

// hold makes a cell the only one of the level.
func (l *level) hold(cell grid.Cell) {
	*l = level{}
	l[byteOf(cell)] = 1 << (cell.Col & 7)
}

// around returns four rows, from the one above the row given.
func (l *level) around(row int) uint64 { return binary.LittleEndian.Uint64(l[row&(side-1)*rowBytes:]) }

// levels has room for the most that there can be, as each has a cell more than the one before.
type levels [side * side]level

// Search holds one worker's scratch memory.
type Search struct {
	levels *levels
	steps  [side * side]grid.Step
}

// Suits reports whether Route can search a grid. It cannot if a diagonal step depends on the cells beside it.
func Suits(open *grid.Bits, moves grid.Moves) bool {
	return open.Rows <= side && open.Cols <= side && (moves == grid.Four || moves == grid.Eight)
}

// Route returns the steps of a shortest route between two open cells. They are valid until the next call.
func (s *Search) Route(open *grid.Bits, start, goal grid.Cell, moves grid.Moves) (steps []grid.Step, found bool) {
	if s.levels == nil {
		s.levels = new(levels)
	}
	var free, target level
	for row, word := range open.Words[open.RowStart(0):][:open.Rows] { // a row is one word
		binary.LittleEndian.PutUint16(free[byteOf(grid.Cell{Row: row}):], uint16(word))
	}
	target.hold(start)
	s.levels[0].hold(goal)
	distance := spread(s.levels, &free, &target, moves == grid.Eight)
	if distance == unreached {
		return nil, false
	}
	return s.trace(start, distance), true
}

// stepsAround leads from the middle of a square of 3x3 cells to each of them, by the cell's bit.
var stepsAround = [64]grid.Step{
	0: grid.StepBy(-1, -1), grid.StepBy(-1, 0), grid.StepBy(-1, 1),
	side: grid.StepBy(0, -1), grid.StepBy(0, 0), grid.StepBy(0, 1),
	2 * side: grid.StepBy(1, -1), grid.StepBy(1, 0), grid.StepBy(1, 1),
}

// onGrid leaves out of the square round a cell in each column what has come in from the other edge.
var onGrid = func() (masks [side]uint64) {
	for col := range masks {
		masks[col] = 0b111 * firstCol
	}
	masks[0] = 0b110 * firstCol
	masks[side-1] = 0b011 * firstCol
	return masks
}()

// trace takes a straight step wherever it can, so no route zigzags where it could run straight.
// With four moves it always can.
func (s *Search) trace(at grid.Cell, distance int) []grid.Step {
	const (
		straight = 0b010<<(2*side) | 0b101<<side | 0b010
		diagonal = 0b101<<(2*side) | 0b101
	)
	steps := s.steps[:distance]
	for i := range steps {
		col := at.Col & (side - 1)
		square := s.levels[distance-1-i].around(at.Row) << 1 >> col & onGrid[col]
		choices := square & diagonal
		if square&straight != 0 {
			choices = square & straight
		}
		bit := uint(bits.TrailingZeros64(choices)) & 63
		steps[i] = stepsAround[bit]
		at.Row += int(bit/side) - 1
		at.Col += int(bit%side) - 1
	}
	return steps
}
