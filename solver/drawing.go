package solver

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
)

// largestDrawnSide is the side up to which a board given by size alone is drawn.
const largestDrawnSide = 64

// Mark is the character that draws a route: the first of a few that is not a symbol of the puzzle.
func (s *Solution) Mark() byte {
	for _, mark := range []byte("o*+@x%&$!?^~") {
		if s.board.alphabet.roles[mark] == unknown {
			return mark
		}
	}
	return '\''
}

// Marks yields the cells that take the Mark: those of the route that hold no start or goal symbol.
func (s *Solution) Marks() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		if !s.Listed || s.Trail == Slides {
			return
		}
		seen := &s.board.census
		plain := len(seen.starts)+len(seen.goals) == 0
		for cell := range s.Route.Cells() {
			if (plain || !contains(seen.starts, cell) && !contains(seen.goals, cell)) && !yield(cell) {
				return
			}
		}
	}
}

// contains searches cells that are in reading order.
func contains(cells []Cell, cell Cell) bool {
	if len(cells) == 1 {
		return cells[0] == cell
	}
	_, found := slices.BinarySearchFunc(cells, cell, func(a, b Cell) int { return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col)) })
	return found
}

// Draw fills a grid with the annotated puzzle. It reports false for a board that is too large to draw or has no edges.
func (s *Solution) Draw(into *Grid) bool {
	into.Reset()
	tokens := s.board.puzzle.Grid
	switch {
	case tokens == nil:
		return s.drawBoard(into)
	case s.Labels != nil:
		s.drawLabels(into, tokens)
		return true
	}
	for r := range tokens.Rows {
		into.Cells = append(into.Cells, tokens.Row(r)...)
	}
	into.Shape(tokens.Cols)
	s.drawMarks(into)
	if !tokens.Narrow() {
		for cell, token := range tokens.All() {
			if into.Cells[cell.Row*into.Stride+cell.Col] == standIn {
				into.long = append(append(into.long, token...), standIn)
			}
		}
	}
	return true
}

func (s *Solution) drawMarks(into *Grid) {
	mark := s.Mark()
	for cell := range s.Marks() {
		into.Cells[cell.Row*into.Stride+cell.Col] = mark
	}
}

func (s *Solution) drawBoard(into *Grid) bool {
	b := s.board
	if b.rows == 0 || max(b.rows, b.cols) > largestDrawnSide {
		return false
	}
	for range b.rows * b.cols {
		into.Cells = append(into.Cells, '.')
	}
	into.Shape(b.cols)
	s.drawMarks(into)
	into.Row(b.goal.Row)[b.goal.Col] = 'G'
	into.Row(b.start.Row)[b.start.Col] = 'S'
	return true
}

// drawLabels writes each label as a number. A cell without one keeps its token, unless that could pass for a label.
func (s *Solution) drawLabels(into, tokens *Grid) {
	var digits [12]byte
	for cell, token := range tokens.All() {
		if label := s.Labels[cell.Row*s.Cols+cell.Col]; label >= 0 {
			token = strconv.AppendInt(digits[:0], int64(label), 10)
		} else if '0' <= token[0] && token[0] <= '9' || token[0] == ' ' {
			token = append(digits[:0], '.')
		}
		into.Add(token)
	}
	into.Shape(tokens.Cols)
}

// Ground says what a picture shows at a cell, apart from the route and the labels: whether it is solid, as a wall or
// land is, and its cost or tile, or else -1.
func (s *Solution) Ground(c Cell) (solid bool, number int64) {
	b := s.board
	if number = -1; b.kind.reading.Numeric {
		number = b.numbers[c.Row*b.cols+c.Col]
	}
	if b.cells == nil {
		return false, number
	}
	return (b.cells.Has(c) || b.sources.Rows > 0 && b.sources.Has(c)) == s.IsLand(), number
}

// Ends returns the start and the goal, in a kind that has them.
func (s *Solution) Ends() (start, goal Cell, ok bool) {
	return s.board.start, s.board.goal, s.board.kind.trail == Walk || s.board.kind.trail == Leaps
}

// LabelsAreNames reports whether Labels only tell groups of cells apart, and are no quantity.
func (s *Solution) LabelsAreNames() bool { return s.board.kind.labelsAreNames }

// IsLand reports whether the solid cells are land in water, not walls.
func (s *Solution) IsLand() bool { return s.board.kind.symbols[0].Role == land }

// HasGrid is false for a board that was given by its size alone.
func (s *Solution) HasGrid() bool { return s.board.puzzle.Grid != nil }
