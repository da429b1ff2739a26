package jps

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// headings is a set of the eight directions, a bit each, clockwise from east.
type headings uint8

// headingBits gives the bit of a step's direction, by its rows+1 and columns+1. Diagonal steps have the odd bits.
var headingBits = [3][3]int{
	{5, 6, 7},
	{4, 0, 0},
	{3, 2, 1},
}

const (
	headingCount              = 8
	allHeadings      headings = 0b11111111
	diagonalHeadings headings = 0b10101010
)

// headingSteps gives the step of each heading bit.
var headingSteps = [headingCount]grid.Step{
	grid.StepBy(0, 1), grid.StepBy(1, 1), grid.StepBy(1, 0), grid.StepBy(1, -1),
	grid.StepBy(0, -1), grid.StepBy(-1, -1), grid.StepBy(-1, 0), grid.StepBy(-1, 1),
}

func headingOf(down, right int) headings { return 1 << headingBits[down+1][right+1] }

// step returns the step of a single heading.
func (h headings) step() grid.Step { return headingSteps[bits.TrailingZeros8(uint8(h))] }

// turned returns the headings so many eighths of a turn further clockwise.
func (h headings) turned(eighths int) headings { return headings(bits.RotateLeft8(uint8(h), eighths)) }

// turnRules says which jump may follow which.
//
// Nothing is in a jump's way, so its steps may come in any order, and any of them may be the one that meets the next
// jump. If any such pair of steps makes a turn that can be cut short, the two jumps are no part of a shortest route.
type turnRules struct {
	// byShape gives the one or two headings of a jump. Each index is a sign plus 1: that of its rows, that of its
	// columns, and that of how many more rows than columns it has.
	byShape [3][3][3]headings
	// ruledOutAfter gives the headings that the next jump must not have, by those of the last.
	ruledOutAfter [256]headings
}

func (t *turnRules) headingsOf(from, to coord) headings {
	rows, cols := int(to.row-from.row), int(to.col-from.col)
	return t.byShape[grid.Sign(rows)+1][grid.Sign(cols)+1][grid.Sign(grid.Abs(rows)-grid.Abs(cols))+1]
}

func (t *turnRules) tabulateTurns(moves grid.Moves) {
	for down := -1; down <= 1; down++ {
		for right := -1; right <= 1; right++ {
			diagonal := headingBits[down+1][right+1]
			horizontal := headingBits[1][right+1]
			vertical := headingBits[down+1][1]
			// What follows the diagonal steps depends on whether the jump is wider than tall, square, or taller.
			for shape, rest := range [3]int{horizontal, diagonal, vertical} {
				used := headings(1<<diagonal | 1<<rest)
				t.byShape[down+1][right+1][shape] = used
				t.ruledOutAfter[used] = wastefulTurns(diagonal, moves) | wastefulTurns(rest, moves)
			}
		}
	}
}

// wastefulTurns gives the steps that, after one with that heading bit, make a turn that can be cut short.
//
// Any turn of over 90° can. If a diagonal step needs both sides open, so can a right angle between two diagonal steps,
// since the cell between their ends is open. Under the other rules, a right angle between two straight steps can.
func wastefulTurns(heading int, moves grid.Moves) headings {
	const ( // after a step east
		overRightAngle = 0b00111000
		rightAngle     = 0b01000100
	)
	turns := headings(overRightAngle)
	isDiagonal := heading%2 == 1
	if isDiagonal == (moves == grid.EightBothOpen) {
		turns |= rightAngle
	}
	return turns.turned(heading)
}
