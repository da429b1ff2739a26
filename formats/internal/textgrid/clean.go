package textgrid

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/note"
	"github.com/gridmill/gridmill/solver"
)

// IsBlock reports whether a text is nothing but equal lines of visible ASCII, each ended by LF, and so one record.
// It looks for a line end only where one is due.
func IsBlock(text []byte) bool {
	stride := bytes.IndexByte(text, '\n') + 1
	if stride < 2 || len(text)%stride != 0 {
		return false
	}
	for ; len(text) > 0; text = text[stride:] {
		if text[stride-1] != '\n' || !isVisibleASCII(text[:stride-1]) {
			return false
		}
	}
	return true
}

// evenRows are lines that are equally long and equally far apart. They need no list, which would be larger than a narrow grid.
type evenRows struct {
	first line
	pitch int // bytes from the start of one to that of the next
	count int
}

func (e *evenRows) row(index int) line {
	start := e.first.Start + index*e.pitch
	return line{Span: lex.Span{Start: start, End: start + e.first.Len()}, number: e.first.number + index}
}

// findEvenRows reports whether a line and all below it are even, but for empty lines at the end. It looks for a line end
// only where one is due, so the rows must yet prove to hold none.
func (p *Parser) findEvenRows(first line) bool {
	lineBreak := p.text[first.End:lex.AfterBreak(p.text, first.End)]
	body := p.text[first.Start:]
	if !p.style.OnlyRows {
		body = bytes.TrimRight(body, "\r\n")
	}
	body = bytes.TrimSuffix(body, lineBreak)
	length := first.Len()
	pitch := length + len(lineBreak)
	if length == 0 || len(body) < length || (len(body)-length)%pitch != 0 {
		return false
	}
	p.even = evenRows{first: first, pitch: pitch, count: (len(body)-length)/pitch + 1}
	if p.style.Block {
		return true
	}
	for at := length; at < len(body); at += pitch {
		if !bytes.HasPrefix(body[at:], lineBreak) {
			return false
		}
	}
	return true
}

// parseClean is the fast path: equal lines of one-byte cells, side by side or evenly separated, perhaps under a
// size line that fits. It declines whatever the stages might read differently.
func (p *Parser) parseClean(firstLine int) bool {
	if p.style.Header || len(p.longTokens()) > 0 {
		return false
	}
	lines := lex.LinesOf(p.text, 0)
	top := line{number: firstLine}
	top.Span, _ = lines.Next()
	for top.Len() == 0 && lines.At < len(p.text) && !p.style.OnlyRows {
		top.Span, _ = lines.Next()
		top.number++
	}
	if p.takeClean(top) {
		p.warnOfFirstRow()
		return true
	}
	if p.style.OnlyRows || top.Len() == 0 || !looksLikeSize(p.textOf(top)) {
		return false
	}
	second := line{number: top.number + 1}
	second.Span, _ = lines.Next()
	if second.Len() != top.Len() && p.takeClean(second) && p.statesExactSize(top) {
		p.Notes = append(p.Notes, note.DroppedLine(top.number, p.textOf(top), note.Size))
		return true
	}
	p.Grid = nil
	p.cellPitch = 0
	return false
}

// TakeVisibleRows is the fast path for rows of visible ASCII that stand a pitch apart, whatever lies between them.
// It makes the grid that Parse would make of those rows as lines, or else reports false.
func (p *Parser) TakeVisibleRows(text []byte, cols, pitch, rows int, style Style) bool {
	p.reset(text, style)
	if style.Stated.Rows > 0 || style.Header || len(p.longTokens()) > 0 {
		return false
	}
	p.style.OnlyRows = true
	p.style.Block = true
	p.even = evenRows{first: line{Span: lex.Span{End: cols}, number: 1}, pitch: pitch, count: rows}
	return p.takePacked()
}

// TakeVisibleLine is TakeVisibleRows for a text that may be one such row.
func (p *Parser) TakeVisibleLine(text []byte, style Style) bool {
	return len(text) > 0 && isVisibleASCII(text) && p.TakeVisibleRows(text, len(text), len(text), 1, style)
}

// takeClean makes the grid of a line and all below it, if they are clean.
func (p *Parser) takeClean(first line) bool {
	return p.findEvenRows(first) && (p.takePacked() || p.takeSeparated())
}

// statesExactSize reports whether a line is the grid's "ROWS COLS". Above two separated columns, or very few cells, it could be a row.
func (p *Parser) statesExactSize(l line) bool {
	isNoRow := p.Grid.Cols > 2 || (p.Grid.Rows > 2 && p.dialect.layout == packed)
	return isNoRow && string(p.textOf(l)) == strconv.Itoa(p.Grid.Rows)+" "+strconv.Itoa(p.Grid.Cols)
}

// takePacked uses the text itself as the grid.
func (p *Parser) takePacked() bool {
	even := &p.even
	first, last := even.first, even.row(even.count-1)
	if p.style.CSV && first.Len() > 1 {
		return false
	}
	if !p.areSymbols(p.textOf(first)) || (even.count > 1 && !p.areSymbols(p.textOf(last))) {
		return false
	}
	for i := 0; i < even.count && !p.style.Block; i++ {
		if !isVisibleASCII(p.textOf(even.row(i))) {
			return false
		}
	}
	p.view = solver.Grid{Rows: even.count, Cols: first.Len(), Stride: even.pitch, Cells: p.text[first.Start:last.End]}
	p.Grid = &p.view
	p.dialect = dialect{layout: packed}
	p.cellPitch = 1
	return true
}

// takeSeparated copies every second byte of the rows.
func (p *Parser) takeSeparated() bool {
	first := p.textOf(p.even.first)
	if len(first) < 3 || len(first)%2 == 0 {
		return false
	}
	separator := first[1]
	if strings.IndexByte(", ;\t", separator) < 0 || p.isUserSymbol(separator) {
		return false
	}
	if separator == ' ' && p.style.Alphabet.IsXSB() {
		return false // The spaces may be floor.
	}
	cols := len(first)/2 + 1
	size := cols * p.even.count
	grid := &p.built
	grid.Reset()
	grid.Cells = slices.Grow(grid.Cells, size)[:size]
	grid.Shape(cols)
	for i := range p.even.count {
		if !gatherCells(grid.Row(i), p.textOf(p.even.row(i)), separator) {
			return false
		}
	}
	if mayHaveIndex(grid) || !isVisibleASCII(grid.Cells) || lex.Contains(grid.Cells, separator) {
		return false
	}
	// A header or an index shows in the first or the last row. An unknown token in between is the solver's to report.
	if !p.areSymbols(grid.Row(0)) || !p.areSymbols(grid.Row(grid.Rows-1)) {
		return false
	}
	p.Grid = grid
	p.dialect = dialect{layout: delimited, separator: separator}
	if separator == ' ' {
		p.dialect.layout = spaced
	}
	p.cellPitch = 2
	return true
}

// mayHaveIndex reports whether the first column seems to count the rows.
func mayHaveIndex(grid *solver.Grid) bool {
	first := grid.Row(0)[0]
	return grid.Rows > 3 && grid.Row(2)[0] == first+2 && grid.Row(3)[0] == first+3
}

// symbolBytes are the bytes that an alphabet has been found to know. They are kept while the texts have that alphabet.
type symbolBytes struct {
	alphabet *solver.Alphabet
	isKnown  [256]uint8 // 1 or 0
}

// hasAll takes eight bytes a turn and no branch on any.
func (s *symbolBytes) hasAll(cells []byte) bool {
	known := &s.isKnown
	all := uint8(1)
	for ; len(cells) >= 8; cells = cells[8:] {
		all &= known[cells[0]] & known[cells[1]] & known[cells[2]] & known[cells[3]]
		all &= known[cells[4]] & known[cells[5]] & known[cells[6]] & known[cells[7]]
	}
	for _, c := range cells {
		all &= known[c]
	}
	return all == 1
}

// areSymbols reports whether every byte is a symbol. It asks the alphabet about each symbol once.
func (p *Parser) areSymbols(cells []byte) bool {
	found := &p.symbols
	if found.alphabet != p.style.Alphabet {
		*found = symbolBytes{alphabet: p.style.Alphabet}
	}
	if found.hasAll(cells) {
		return true
	}
	for i, c := range cells {
		if found.isKnown[c] == 0 && !p.isSymbol(cells[i:i+1]) {
			return false
		}
		found.isKnown[c] = 1
	}
	return true
}
