package judge

import (
	"bytes"
	"strconv"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// judgeDistances holds a matrix to the distance of every cell.
func (c *composedJudge) judgeDistances(matrix *grid.Tokens) Judgement {
	for cell := range everyCell(c.Puzzle, matrix) {
		distance := int32(puzzle.NoLabel)
		if c.Result.Labels != nil {
			distance = c.Result.Labels[c.Puzzle.Offset(cell.cell)]
		}
		claimed, err := strconv.ParseFloat(string(cell.drawn), 64)
		isFigure := err == nil && !hasLetter(cell.drawn)
		claimsNone := isFigure && claimed < 0 || !isFigure && c.showsNoDistance(cell)
		switch {
		case !isFigure && !claimsNone:
			return unreadable("the claimed matrix has %s at %v; give a distance, or -1 where no route ends", quoted(cell.drawn), cell.cell)
		case distance == puzzle.NoLabel && !claimsNone:
			return wrong("", "the claimed matrix has %s at %v, where no route ends", quoted(cell.drawn), cell.cell)
		case distance != puzzle.NoLabel && (claimsNone || claimed != float64(distance)):
			return wrong("", "the claimed matrix has %s at %v, where the distance is %d", quoted(cell.drawn), cell.cell, distance)
		}
	}
	return correct(c.Result.Answer.String())
}

// showsNoDistance reports whether a token that is no number is one that gridmill leaves where no route ends.
func (c *composedJudge) showsNoDistance(cell change) bool {
	return bytes.Equal(cell.drawn, cell.was) || string(cell.drawn) == "." || c.Puzzle.Alphabet.Role(cell.drawn) == rules.Wall
}
