// Package sheet reads a grid out of text or CSV, and writes it back annotated.
//
// A clean grid is recognised by a few scans and used where it lies. Anything else goes through one normalising
// path: find how rows are cut into cells, peel off what cannot be a row, and collect the rest.
package sheet

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// Style says what is known of a text before it is read.
type Style struct {
	Alphabet *solver.Alphabet
	MaxCells int
	CSV      bool // a lone column holds fields, and blank lines inside the grid mean nothing
	Header   bool // the first line is a header
	OnlyRows bool // every line is a row
	Block    bool // IsBlock has passed the text
}

// Sheet is a grid and where its cells stand in the text. It reuses its memory from one Read to the next.
type Sheet struct {
	Grid  *solver.Grid
	Notes []string // what was dropped, and warnings

	Style
	text  []byte
	rows  []row
	cut   cutter
	ruled int // the line of a Markdown table's header, or 0
	skip  int // fields before each row's first cell
	step  int // bytes from cell to cell, where that is fixed; otherwise 0

	view, built solver.Grid // Grid is one of these: the text itself, or a copy
	lines       []row
	cells       []lex.Span
	digits      []byte
	dropped     []drop
}

type row struct {
	lex.Span
	number int  // of its line
	apart  bool // a blank line follows it
}

// Read finds the grid in a text whose first line has the given number.
func (s *Sheet) Read(text []byte, firstLine int, style Style) error {
	s.Style, s.text, s.Grid = style, text, nil
	s.Notes, s.dropped, s.lines, s.skip, s.step = s.Notes[:0], s.dropped[:0], s.lines[:0], 0, 0
	if err := s.cutLines(firstLine); err != nil {
		return err
	}
	if s.readClean() {
		return lex.CheckCells(s.Grid.Rows, s.Grid.Cols, s.MaxCells)
	}
	err := s.readUntidy()
	s.noteDropped()
	return err
}

func (s *Sheet) cutLines(number int) error {
	if s.Block {
		stride := bytes.IndexByte(s.text, '\n') + 1
		for at := 0; at < len(s.text) && len(s.lines) <= s.MaxCells+maxAsides; at += stride {
			s.lines = append(s.lines, row{Span: lex.Span{Start: at, End: at + stride - 1}, number: number + len(s.lines)})
		}
	} else {
		lines := lex.LinesOf(s.text, 0)
		for line, ok := lines.Next(); ok && len(s.lines) <= s.MaxCells+maxAsides; line, ok = lines.Next() {
			if line.Len() > 0 || s.OnlyRows {
				s.lines = append(s.lines, row{Span: line, number: number})
			} else if len(s.lines) > 0 {
				s.lines[len(s.lines)-1].apart = true
			}
			number++
		}
	}
	if len(s.lines) > s.MaxCells+maxAsides {
		return lex.Beyond("the grid has more than %d cells; raise --max-cells", s.MaxCells)
	}
	return nil
}

// maxAsides is how many lines beyond the limit on cells are looked at, in case they are titles or comments.
const maxAsides = 1 << 16

// Position gives the line and column of a cell, counted from 1. Columns are characters, or fields in a separated grid.
func (s *Sheet) Position(cell solver.Cell) (line, column int) {
	r := s.rows[cell.Row]
	if s.cells = s.cut.cells(s.cells[:0], s.text, r.Span); s.cut.mode == packed && cell.Col < len(s.cells) {
		return r.number, utf8.RuneCount(s.text[lineStart(s.text, r.Start):s.cells[cell.Col].Start]) + 1
	}
	return r.number, s.skip + cell.Col + 1
}

func lineStart(text []byte, at int) int {
	for at > 0 && text[at-1] != '\n' && text[at-1] != '\r' {
		at--
	}
	return at
}

// OneLine reports whether the grid was a single line of cells, which may be a flattened one.
func (s *Sheet) OneLine() bool { return s.Grid.Rows == 1 && !s.cut.listed }

// A drop is a run of lines that were left out for one reason.
type drop struct {
	first, last int
	reason      string
}

func (s *Sheet) drop(r row, reason string) {
	if n := len(s.dropped); n > 0 && s.dropped[n-1].last+1 == r.number && s.dropped[n-1].reason == reason {
		s.dropped[n-1].last++
		return
	}
	s.dropped = append(s.dropped, drop{r.number, r.number, reason})
}

func (s *Sheet) noteDropped() {
	for _, d := range s.dropped {
		s.Notes = append(s.Notes, Dropped(d.first, d.last, d.reason))
	}
}

// Dropped is the note for lines that were left out.
func Dropped(first, last int, reason string) string {
	if first == last {
		return fmt.Sprintf("dropped line %d (%s)", first, reason)
	}
	return fmt.Sprintf("dropped lines %d to %d (%s)", first, last, reason)
}
