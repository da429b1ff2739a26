package scene

import (
	"cmp"
	"strconv"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// maxDrawnSide is the side up to which a bare board is drawn as text.
const maxDrawnSide = 64

// Draw fills a grid with the annotated puzzle. It reports false for a board that is too large to draw or has no edges.
func (s Scene) Draw(into *grid.Tokens) bool {
	into.Reset()
	switch {
	case s.IsBare && (!s.World.HasEdges() || max(s.World.Rows, s.World.Cols) > maxDrawnSide):
		return false
	case s.Labels() != nil:
		s.drawLabels(into)
	case s.IsBare:
		s.drawBareBoard(into)
	default:
		into.CopyCells(s.written())
		s.drawMarks(into)
		into.CopyLongTokens(s.written())
	}
	return true
}

// written returns the grid as the puzzle has it, which under thin walls is the lattice.
func (s Scene) written() *grid.Tokens { return cmp.Or(s.World.Lattice, s.World.Tokens) }

func (s Scene) drawMarks(into *grid.Tokens) {
	mark := s.Mark()
	for cell := range s.Marks {
		into.Cells[cell.Row*into.Stride+cell.Col] = mark
	}
}

func (s Scene) drawBareBoard(into *grid.Tokens) {
	w := s.World
	for range w.Rows * w.Cols {
		into.Cells = append(into.Cells, '.')
	}
	into.Shape(w.Cols)
	s.drawMarks(into)
	for thing := range s.Things {
		// A bare board has no things but its ends.
		letter := byte('G')
		if thing.Shape == StartShape {
			letter = 'S'
		}
		into.Row(thing.At.Row)[thing.At.Col] = letter
	}
	if start, goal, ok := s.Ends(); ok {
		into.Row(goal.Row)[goal.Col] = 'G'
		into.Row(start.Row)[start.Col] = 'S'
	}
}

func (s Scene) drawLabels(into *grid.Tokens) {
	count, digits := countLongLabels(s.Labels())
	into.Grow(len(s.Labels()), count, digits)
	for _, token := range s.LabelTokens {
		into.Add(token)
	}
	into.Shape(s.written().Cols)
}

// LabelTokens yields each label as a number. A cell without one keeps its token, unless that would mislead.
func (s Scene) LabelTokens(yield func(grid.Cell, []byte) bool) {
	var buffer [12]byte
	for cell, token := range s.written().All() {
		label := s.labelAt(cell)
		switch {
		case label != puzzle.NoLabel:
			token = strconv.AppendInt(buffer[:0], int64(label), 10)
		case misleadsAmongLabels(token[0]):
			token = append(buffer[:0], s.harmlessToken(token))
		}
		if !yield(cell, token) {
			return
		}
	}
}

// Unlabelled returns what LabelTokens gives for a cell that has no label, and whose token is one byte.
func (s Scene) Unlabelled(token byte) byte {
	if misleadsAmongLabels(token) {
		return s.harmlessToken([]byte{token})
	}
	return token
}

// harmlessToken stands for a token that would mislead.
func (s Scene) harmlessToken(token []byte) byte {
	if s.IsComposed() && s.World.Alphabet.Role(token) == rules.Wall {
		return '#'
	}
	return '.'
}

// labelAt returns the label of a place in the drawing.
func (s Scene) labelAt(place grid.Cell) int32 {
	switch {
	case s.World.Lattice == nil:
		return s.Labels()[s.World.Offset(place)]
	case place.Row%2 == 1 && place.Col%2 == 1:
		return s.Labels()[s.World.Offset(grid.Cell{Row: place.Row / 2, Col: place.Col / 2})]
	default:
		return puzzle.NoLabel
	}
}

// countLongLabels counts the labels of more than one digit, and their digits.
func countLongLabels(labels []int32) (count, digits int) {
	for _, label := range labels {
		if label < 10 {
			continue
		}
		count++
		for power := int64(1); power <= int64(label); power *= 10 {
			digits++
		}
	}
	return count, digits
}

// misleadsAmongLabels reports whether a token that begins so could pass for a label, or for the space between two.
func misleadsAmongLabels(first byte) bool {
	isDigit := '0' <= first && first <= '9'
	return isDigit || first == ' '
}
