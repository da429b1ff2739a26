package sheet

import (
	"bytes"
	"slices"

	"github.com/gridmill/gridmill/formats/internal/lex"
)

// readUntidy is the normalising path.
func (s *Sheet) readUntidy() error {
	s.cut.listed, s.rows, s.ruled = false, s.lines, 0
	var separator byte
	if !s.OnlyRows {
		separator = s.dropMarkup()
		if start, ok := s.findList(); ok {
			return s.readList(start)
		}
	}
	sample := s.sample()
	if len(sample) == 0 {
		return lex.Invalid("no grid found: the text is empty")
	}
	if s.chooseCutter(sample, separator); s.unwrapLoneFields(sample) {
		if sample = s.sample(); len(sample) == 0 {
			return lex.Invalid("no grid found: every field is empty")
		}
		s.chooseCutter(sample, 0)
	}
	width := s.usualWidth(sample)
	var size declaredSize
	if !s.OnlyRows {
		s.dropAsides(width)
		size = s.peel(width)
	}
	if err := s.collect(); err != nil {
		return err
	}
	s.warn()
	return size.check(s.Grid.Rows, s.Grid.Cols)
}

// dropMarkup removes fences, table rules, comments at the ends of lines and a sep= line, whose separator it returns.
func (s *Sheet) dropMarkup() (separator byte) {
	kept := s.rows[:0]
	for _, r := range s.rows {
		line := r.Of(s.text)
		if declared, ok := lex.SeparatorLine(line); ok && len(kept) == 0 {
			separator = declared
			s.drop(r, "separator")
		} else if IsFence(line, s.Alphabet) || isRule(line) && !s.isOwn('-') {
			if s.drop(r, "markup"); s.ruled == 0 && isRule(line) {
				s.ruled = r.number - 1
			}
		} else {
			r.Span = WithoutComment(s.text, r.Span, s.Alphabet)
			kept = append(kept, r)
		}
	}
	s.rows = kept
	return separator
}

func (s *Sheet) isBlank(r row) bool {
	line := lex.Trim(s.text, r.Span).Of(s.text)
	return len(line) == 0 || !s.isOwn(line[0]) && (line[0] == ',' || line[0] == ';' || line[0] == '"') && len(bytes.Trim(line, ",;\" \t")) == 0
}

// sample returns the lines that show how the grid is written: all but prose, comments and a size line.
func (s *Sheet) sample() []row {
	filled := slices.DeleteFunc(slices.Clone(s.rows), s.isBlank)
	if s.OnlyRows || len(filled) == 0 {
		return filled
	}
	last := filled[len(filled)-1]
	sample := slices.DeleteFunc(filled, func(r row) bool {
		return IsComment(r.Of(s.text), s.Alphabet) || IsProse(r.Of(s.text), s.Alphabet)
	})
	for len(sample) > 1 && !s.CSV && sample[len(sample)-2].apart && IsCaption(sample[len(sample)-1].Of(s.text), s.Alphabet) {
		sample = sample[:len(sample)-1]
	}
	if len(sample) == 0 {
		return []row{last}
	}
	if _, _, isSize := sizeIn(sample[0].Of(s.text)); len(sample) > 1 && (isSize || s.Header && sample[0] == s.rows[0]) {
		return sample[1:]
	}
	return sample
}

// unwrapLoneFields handles rows of text that a spreadsheet saved as one column: each row becomes its field.
func (s *Sheet) unwrapLoneFields(sample []row) bool {
	wrapper := cutter{mode: delimited, separator: max(s.cut.separator, ','), quotes: s.cut.quotes}
	if s.cut.mode != delimited && !s.CSV || s.Alphabet.Numeric {
		return false
	}
	for _, r := range sample {
		s.cells = wrapper.cells(s.cells[:0], s.text, r.Span)
		if len(s.cells) != 1 || s.cells[0] == lex.Trim(s.text, r.Span) || s.Alphabet.Knows(s.token(s.cells[0])) {
			return false
		}
	}
	for i, r := range s.rows {
		if len(wrapper.cells(s.cells[:0], s.text, r.Span)) == 1 {
			s.rows[i].Span = wrapper.fields[0].Span
		}
	}
	return true
}

// usualWidth is the count of cells that most rows have, the earliest such if there is a tie.
// Where short rows are filled with spaces it is that of the longest.
func (s *Sheet) usualWidth(rows []row) int {
	votes, usual := map[int]int{}, 0
	for _, r := range rows {
		cells, simple := s.cut.bytesOf(s.text, r.Span)
		width := len(cells)
		if !simple {
			s.cells = s.cut.cells(s.cells[:0], s.text, r.Span)
			width = len(s.cells)
		}
		if votes[width]++; s.fills() && width > usual || !s.fills() && votes[width] > votes[usual] {
			usual = width
		}
	}
	return usual
}

func (s *Sheet) fills() bool { return s.cut.spaces && s.cut.mode == packed }

// dropAsides removes comments and blank rows anywhere, and words below the grid.
func (s *Sheet) dropAsides(width int) {
	kept := s.rows[:0]
	for _, r := range s.rows {
		switch line := r.Of(s.text); {
		case s.isBlank(r) && !s.isRowOfSpaces(r, width):
			if len(kept) > 0 {
				kept[len(kept)-1].apart = true
			}
		case IsComment(line, s.Alphabet) && !s.resemblesRow(r, width):
			if s.drop(r, "comment"); len(kept) > 0 && r.apart {
				kept[len(kept)-1].apart = true
			}
		default:
			kept = append(kept, r)
		}
	}
	for len(kept) > 1 {
		last, apart := kept[len(kept)-1], kept[len(kept)-2].apart
		line := last.Of(s.text)
		words := IsProse(line, s.Alphabet) && bytes.ContainsFunc(lex.Trimmed(line), isGap)
		if s.resemblesRow(last, width) && !apart || !words && (!apart || s.CSV || !IsProse(line, s.Alphabet) && !IsCaption(line, s.Alphabet)) {
			break
		}
		s.drop(last, "footer")
		kept = kept[:len(kept)-1]
	}
	s.rows = kept
}

func (s *Sheet) isRowOfSpaces(r row, width int) bool {
	s.cells = s.cut.cells(s.cells[:0], s.text, r.Span)
	return s.cut.spaces && len(s.cells) >= width && bytes.IndexByte(r.Of(s.text), ' ') >= 0
}

// collect turns the rows that are left into the grid.
func (s *Sheet) collect() error {
	if len(s.rows) == 0 {
		return lex.Invalid("no grid found: there are only titles and comments")
	}
	width := s.usualWidth(s.rows)
	if s.skip == 0 {
		s.skip = s.emptyColumns(s.rows)
	}
	cols := width - s.skip
	if cols <= 0 {
		return lex.Invalid("line %d: no grid found: the row is empty", s.rows[0].number)
	}
	if err := lex.CheckCells(len(s.rows), cols, s.MaxCells); err != nil {
		return err
	}
	s.built.Reset()
	for i, r := range s.rows {
		if err := s.collectRow(r, width); err != nil {
			return err
		}
		if r.apart && i < len(s.rows)-1 && !s.cut.listed {
			if !s.CSV {
				return lex.Invalid("line %d: a blank line inside the grid; remove it, or the line above it", r.number+1)
			}
			s.dropped = append(s.dropped, drop{r.number + 1, s.rows[i+1].number - 1, "empty; a CSV file holds one grid"})
		}
	}
	s.built.Shape(cols)
	s.Grid = &s.built
	return nil
}

func (s *Sheet) collectRow(r row, width int) error {
	if cells, simple := s.cut.bytesOf(s.text, r.Span); simple && len(cells) == width {
		s.built.Cells = append(s.built.Cells, cells...)
		return nil
	}
	s.cells = s.cut.cells(s.cells[:0], s.text, r.Span)
	if len(s.cells) != width && !s.fills() {
		return s.ragged(r, width)
	}
	for i, cell := range s.cells[s.skip:] {
		if cell.Len() == 0 {
			return lex.Invalid("line %d, column %d: the cell is empty; fill it in", r.number, s.skip+i+1)
		}
		s.built.Add(s.token(cell))
	}
	for range width - len(s.cells) {
		s.built.Cells = append(s.built.Cells, ' ')
	}
	return nil
}

func (s *Sheet) ragged(r row, width int) error {
	advice := "a cell is missing or empty"
	if len(s.cells) > width {
		advice = "remove the extra ones"
		if at := slices.IndexFunc(s.cells, func(cell lex.Span) bool { return cell.Len() > 0 && !s.Alphabet.Knows(s.token(cell)) }); at >= 0 {
			advice = "column " + itoa(at+1) + " holds " + quote(s.cells[at].Of(s.text))
		}
	}
	if r == s.rows[0] && !s.OnlyRows {
		advice += "; if the line is a title or header, use --header"
	}
	return lex.Invalid("line %d: the row has %d cells where the others have %d; %s", r.number, max(len(s.cells)-s.skip, 0), width-s.skip, advice)
}

// emptyColumns counts the columns at the left edge that are empty in every row.
func (s *Sheet) emptyColumns(rows []row) int {
	if s.cut.mode != delimited {
		return 0
	}
	fewest := len(s.text)
	for _, r := range rows {
		s.cells = s.cut.cells(s.cells[:0], s.text, r.Span)
		if fewest = min(fewest, max(slices.IndexFunc(s.cells, func(cell lex.Span) bool { return cell.Len() > 0 }), 0)); fewest == 0 {
			break
		}
	}
	return fewest
}
