package split

import (
	"bytes"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/sheet"
	"github.com/gridmill/gridmill/solver"
)

// Blocks cuts text at blank lines. Titles and comments between blank lines go with the grid after them.
type Blocks struct{ Alphabet *solver.Alphabet }

// Cut implements Splitter.
func (b Blocks) Cut(data []byte, atEOF bool) (Cut, bool) {
	if atEOF && sheet.IsBlock(data) && data[0] != '`' {
		return Cut{End: len(data), Body: lex.Span{End: len(data)}, Last: true, Block: true}, true
	}
	var block lex.Span // the rows seen so far
	var last lex.Span
	inGrid, gap, next := false, false, -1
	lines := lex.LinesOf(data, 0)
	for line, ok := lines.Next(); ok && (atEOF || line.End < len(data)); line, ok = lines.Next() {
		text := lex.Trim(data, line).Of(data)
		switch {
		case len(text) == 0 && inGrid && !gap && b.isRowOfSpaces(line.Of(data), last.Of(data), block.Of(data)):
		case len(text) == 0 || text[0] == '`' && sheet.IsFence(text, b.Alphabet):
			gap = inGrid
		case inGrid && !gap:
			block.End, last = line.End, line
		default:
			following := lines
			below, more := following.Next()
			if !atEOF && below.End == len(data) {
				return Cut{}, false
			}
			if gap && next < 0 {
				next = line.Start
			}
			if b.isAside(text, !more || lex.Trim(data, below).Len() == 0) {
				continue
			}
			if gap {
				next = b.beforeRowsOfSpaces(data, next)
				return Cut{End: next, Body: lex.Span{End: next}}, true
			}
			inGrid, block, last = true, line, line
		}
	}
	return Whole{}.Cut(data, atEOF)
}

func (b Blocks) isAside(line []byte, alone bool) bool {
	return sheet.IsProse(line, b.Alphabet) || sheet.IsComment(line, b.Alphabet) || alone && sheet.IsCaption(line, b.Alphabet)
}

// isRowOfSpaces tells a corridor as wide as the maze from a blank line.
func (b Blocks) isRowOfSpaces(line, above, block []byte) bool {
	return len(line) > 0 && len(bytes.Runes(line)) >= len(bytes.Runes(above)) &&
		b.Alphabet.SpacesMayBeCells(func(token string) bool { return bytes.Contains(block, []byte(token)) })
}

// beforeRowsOfSpaces moves a cut back over lines of spaces that follow an empty line,
// since they may be the first rows of the next grid.
func (Blocks) beforeRowsOfSpaces(data []byte, cut int) int {
	from := len(bytes.TrimRight(data[:cut], " \r\n"))
	lines, moved := lex.LinesOf(data[:cut], from), cut
	lines.Next()
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		if line.Len() == 0 {
			moved = lines.At
		}
	}
	return moved
}
