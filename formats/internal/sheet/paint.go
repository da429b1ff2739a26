package sheet

import (
	"bytes"
	"iter"
	"unicode/utf8"

	"github.com/gridmill/gridmill/solver"
)

// Paint appends the text with the solution drawn in it, and nothing else changed. It may use scratch.
func (s *Sheet) Paint(into []byte, solution *solver.Solution, scratch *solver.Grid) []byte {
	if s.step > 0 && solution.Labels == nil {
		base, mark := len(into)+s.rows[0].Start, solution.Mark()
		pitch := s.rows[min(1, len(s.rows)-1)].Start - s.rows[0].Start
		into = append(into, s.text...)
		for cell := range solution.Marks() {
			into[base+cell.Row*pitch+cell.Col*s.step] = mark
		}
		return into
	}
	solution.Draw(scratch)
	if solution.Labels != nil && s.cut.mode != delimited {
		return s.repaint(into, scratch)
	}
	return s.patch(into, scratch, solution)
}

// patch replaces the cells that the drawing changes. Short rows are filled out where a route runs past their end.
func (s *Sheet) patch(into []byte, drawing *solver.Grid, solution *solver.Solution) []byte {
	copied, filled, mark := 0, 0, solution.Mark()
	for cell, token := range drawing.All() {
		r := s.rows[cell.Row]
		if cell.Col == 0 {
			s.cells = s.cut.cells(s.cells[:0], s.text, r.Span)[s.skip:]
			filled = len(s.cells)
		}
		switch {
		case solution.Labels == nil && (len(token) != 1 || token[0] != mark):
		case cell.Col < len(s.cells):
			into = append(append(into, s.text[copied:s.cells[cell.Col].Start]...), token...)
			copied = s.cells[cell.Col].End
		default:
			into = append(append(append(into, s.text[copied:r.End]...), bytes.Repeat([]byte{' '}, cell.Col-filled)...), token...)
			copied, filled = r.End, cell.Col+1
		}
	}
	return append(into, s.text[copied:]...)
}

// repaint writes each row anew, since labels past 9 need wider columns.
func (s *Sheet) repaint(into []byte, drawing *solver.Grid) []byte {
	copied := 0
	for i, line := range Rows(drawing, s.cut.mode == spaced) {
		s.cells = s.cut.cells(s.cells[:0], s.text, s.rows[i].Span)[s.skip:]
		into = append(append(into, s.text[copied:s.cells[0].Start]...), line...)
		copied = s.cells[len(s.cells)-1].End
	}
	return append(into, s.text[copied:]...)
}

// Rows yields a grid as lines of text: cells side by side if each is one character and they need not be spaced,
// and otherwise in right-aligned columns. A line is valid until the next.
func Rows(g *solver.Grid, spaced bool) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		if g.Narrow() && !spaced {
			for r := range g.Rows {
				if !yield(r, g.Row(r)) {
					return
				}
			}
			return
		}
		widest := 1
		for _, token := range g.All() {
			widest = max(widest, utf8.RuneCount(token))
		}
		var line []byte
		for cell, token := range g.All() {
			if cell.Col == 0 {
				line = line[:0]
			} else if spaced || widest > 1 {
				line = append(line, ' ')
			}
			for range widest - utf8.RuneCount(token) {
				line = append(line, ' ')
			}
			if line = append(line, token...); cell.Col == g.Cols-1 && !yield(cell.Row, line) {
				return
			}
		}
	}
}
