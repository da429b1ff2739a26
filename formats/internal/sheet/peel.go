package sheet

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridmill/gridmill/formats/internal/lex"
)

// peel takes titles, a size line, a header and a row index off the grid. A line goes only if it cannot be a row
// and does not look like a mistyped one.
func (s *Sheet) peel(width int) (size declaredSize) {
	forced, headed := s.Header, false
	for ; len(s.rows) > 1; forced = false {
		first := s.rows[0]
		width, forced = s.widthBelow(width), forced || first.number == s.ruled
		isRow := !forced && s.couldBeRow(first, width)
		rows, cols, isSize := sizeIn(first.Of(s.text))
		if isRow {
			break
		}
		switch {
		case !headed && s.isHeader(first, width, forced):
			headed = true
			s.drop(first, "header")
		case forced:
			s.drop(first, "header")
		case isSize && size.line == 0 && s.isSizeLine(first, rows, cols, width):
			size = declaredSize{first.number, rows, cols}
			s.drop(first, "size")
		case s.isTitle(first, width):
			s.drop(first, "title")
		default:
			return size
		}
		s.rows = s.rows[1:]
	}
	if s.skip == 0 && s.cut.mode != packed && len(s.rows) >= 3 {
		s.dropBareIndex()
	}
	return size
}

// widthBelow corrects the usual width of a grid so short that its header had a vote.
func (s *Sheet) widthBelow(width int) int {
	if len(s.rows) > 3 || s.fills() {
		return width
	}
	return s.usualWidth(s.rows[len(s.rows)-1:])
}

func (s *Sheet) tokensOf(r row) [][]byte {
	s.cells = s.cut.cells(s.cells[:0], s.text, r.Span)
	tokens := make([][]byte, len(s.cells))
	for i, cell := range s.cells {
		if tokens[i] = cell.Of(s.text); cell.Len() > 1 {
			tokens[i] = bytes.Clone(s.token(cell))
		}
	}
	return tokens
}

func (s *Sheet) isStrange(token []byte) bool { return !s.Alphabet.Knows(token) }

func (s *Sheet) couldBeRow(r row, width int) bool {
	edge := s.emptyColumns(s.rows[len(s.rows)-1:])
	tokens := s.tokensOf(r)
	if _, _, isSize := sizeIn(r.Of(s.text)); len(tokens) != width && (!s.fills() || isSize) {
		return false
	}
	return len(tokens) >= edge && !slices.ContainsFunc(tokens[edge:], s.isStrange)
}

// resemblesRow reports whether a line is too much like a row to be dropped, whatever words it holds.
func (s *Sheet) resemblesRow(r row, width int) bool {
	tokens := s.tokensOf(r)
	if s.cut.mode != packed {
		known := len(slices.DeleteFunc(slices.Clone(tokens), s.isStrange))
		return len(tokens) >= width && known > 0 && 2*known >= width
	}
	solid := !bytes.ContainsFunc(lex.Trim(s.text, r.Span).Of(s.text), isGap)
	familiar, all := s.familiarShare(r)
	return 4*familiar >= 3*all || len(tokens) == width && (solid || s.fills() && !s.isStrange(tokens[0]) && !s.isStrange(tokens[width-1]))
}

// familiarShare counts a line's characters, and those that are symbols, slips for symbols, or in the grid's last row.
func (s *Sheet) familiarShare(r row) (familiar, all int) {
	// In a line of words, S and G are letters like any other.
	below, worded := s.rows[len(s.rows)-1], bytes.ContainsFunc(lex.Trim(s.text, r.Span).Of(s.text), isGap)
	for _, letter := range string(r.Of(s.text)) {
		if lex.IsSpace(letter) || s.cut.mode != packed && strings.ContainsRune(`,;"|`, letter) {
			continue
		}
		token := []byte(string(letter))
		if all++; s.Alphabet.Knows(token) && (!worded || !unicode.IsLetter(letter)) || strings.ContainsRune(lookAlikes, letter) || below != r && bytes.Contains(below.Of(s.text), token) {
			familiar++
		}
	}
	return familiar, all
}

func (s *Sheet) isTitle(r row, width int) bool {
	line := r.Of(s.text)
	if r.apart && !s.CSV {
		return IsProse(line, s.Alphabet) || IsCaption(line, s.Alphabet)
	}
	familiar, all := s.familiarShare(r)
	return !repeats(line) && !s.resemblesRow(r, width) && (IsProse(line, s.Alphabet) || 2*familiar < all && (len(s.tokensOf(r)) != width || s.cut.mode == packed))
}

// isSizeLine reports whether numbers that cannot be a row are a size. They are if they fit the grid, and also
// if they look nothing like a row, so that a size that lies is named as such.
func (s *Sheet) isSizeLine(r row, rows, cols, width int) bool {
	if rows == len(s.rows)-1 && (cols == width || cols == 0 && rows == width) {
		return true
	}
	tokens := s.tokensOf(r)
	if s.cut.mode != packed || cols == 0 {
		return len(tokens) != width && (slices.ContainsFunc(tokens, s.isStrange) || s.Alphabet.Numeric && rows == len(s.rows)-1 && cols == 0 && s.cut.mode == packed)
	}
	return slices.ContainsFunc(tokens, s.isStrange) && bytes.ContainsAny(r.Of(s.text), "23456789") || s.Alphabet.Numeric
}

type declaredSize struct{ line, rows, cols int }

func (d declaredSize) check(rows, cols int) error {
	if d.line == 0 || d.rows == rows && (d.cols == 0 || d.cols == cols) {
		return nil
	}
	said := itoa(d.rows) + " rows"
	if d.cols > 0 {
		said += " of " + itoa(d.cols) + " cells"
	}
	return lex.Invalid("line %d: the size line says %s, but the grid has %d rows of %d; correct it, or pass over it with --header", d.line, said, rows, cols)
}

// isHeader reports whether a line names the columns. If it leaves a corner for a row index, the index goes too.
func (s *Sheet) isHeader(r row, width int, forced bool) bool {
	edge := s.emptyColumns(s.rows[1:])
	names := s.tokensOf(r)
	if len(names) <= edge || s.fills() {
		return false
	}
	names, width = names[edge:], width-edge
	cornered := len(names) == width && s.cut.mode != packed && isCorner(names[0])
	if cornered {
		names = names[1:]
	}
	indexed := len(names) == width-1 && s.cut.mode != packed
	if len(names) != width && !indexed || len(names) == 0 || !forced && !s.areNames(names, cornered) {
		return false
	}
	if indexed {
		// Without the corner, a short row of numbers could pass for a header; only an index that counts settles it.
		index := s.column(s.rows[1:], edge)
		if !distinct(index) || !forced && !counts(index, 0) && !counts(index, 1) && !slices.ContainsFunc(index, s.isStrange) {
			return false
		}
		if !cornered && !forced && !slices.ContainsFunc(slices.Concat(index, names), s.isStrange) && (!s.Alphabet.Numeric || len(names)+len(index) < 5) {
			return false
		}
		s.dropIndex(edge)
	}
	return true
}

func isCorner(name []byte) bool {
	return slices.Contains([]string{"", "unnamed: 0", "index", "idx", "id", "row", "#row"}, strings.ToLower(string(name)))
}

// areNames reports whether fields count up, run A, B, C, or are different words none of which is a symbol.
func (s *Sheet) areNames(names [][]byte, cornered bool) bool {
	if counts(names, 0) || len(names) > 2 && counts(names, 1) {
		return true
	}
	lettered := len(names) > 2 || cornered
	for i, name := range names[:min(len(names), 26)] {
		lettered = lettered && len(name) == 1 && name[0]|0x20 == byte('a'+i)
	}
	return lettered || s.cut.mode != packed && distinct(names) && !slices.ContainsFunc(names, func(name []byte) bool {
		return s.Alphabet.Knows(name) || !bytes.ContainsFunc(name, func(r rune) bool { return r == '[' || unicode.IsLetter(r) }) ||
			len(name) == 1 && (len(names) == 1 || bytes.ContainsAny(name, lookAlikes) || bytes.Contains(s.rows[len(s.rows)-1].Of(s.text), name))
	})
}

// dropBareIndex removes a first column that counts the rows and cannot be cells, or warns of one that can.
func (s *Sheet) dropBareIndex() {
	edge := s.emptyColumns(s.rows)
	index := s.column(s.rows, edge)
	if !counts(index, 0) && !counts(index, 1) || s.usualWidth(s.rows[:1]) < edge+2 {
		return
	}
	// Without a header, 0 1 2 may as well be a slip in a column of cells.
	headed := slices.ContainsFunc(s.dropped, func(d drop) bool { return d.reason == "header" })
	if strange := len(slices.DeleteFunc(index, s.Alphabet.Knows)); strange > 1 || strange == 1 && headed {
		s.dropIndex(edge)
	} else if headed || strange == 0 && s.Alphabet.Numeric && len(s.rows) > 3 && !s.Alphabet.GridGoal {
		s.Notes = append(s.Notes, "column 1 counts the rows and was kept; if it is an index, remove it")
	}
}

func (s *Sheet) dropIndex(edge int) {
	s.skip = edge + 1
	s.Notes = append(s.Notes, fmt.Sprintf("dropped column %d (row index)", s.skip))
}

func (s *Sheet) column(rows []row, at int) (tokens [][]byte) {
	for _, r := range rows {
		if s.cells = s.cut.cells(s.cells[:0], s.text, r.Span); at >= len(s.cells) {
			return nil
		}
		tokens = append(tokens, bytes.Clone(s.token(s.cells[at])))
	}
	return tokens
}

// counts reports whether tokens count up from a number, plainly or in R's brackets.
func counts(tokens [][]byte, from int) bool {
	for i, token := range tokens {
		if string(bytes.Trim(token, "[,]")) != itoa(from+i) {
			return false
		}
	}
	return len(tokens) > 0
}

func distinct(tokens [][]byte) bool {
	seen := map[string]bool{}
	for _, token := range tokens {
		seen[string(token)] = true
	}
	return len(tokens) > 0 && len(seen) == len(tokens) && !seen[""]
}

// warn notes a first row that would also do as a size line, or is what pandas writes as a header.
func (s *Sheet) warn() {
	g, first := s.Grid, s.rows[0]
	if s.Alphabet.Numeric && g.Cols <= 2 && !s.OnlyRows && !s.Header && len(s.dropped) == 0 {
		if rows, cols, ok := sizeIn(first.Of(s.text)); ok && rows == g.Rows-1 && max(cols, 1) == g.Cols {
			s.Notes = append(s.Notes, fmt.Sprintf("line %d was kept as a row; if it is the size, use --header", first.number))
		}
	}
	if g.Cols == 2 && s.cut.mode != packed && !s.OnlyRows && !s.cut.listed && string(g.Cells[:2]) == "AB" {
		s.Notes = append(s.Notes, fmt.Sprintf("line %d was kept as a start and a goal; if it is a header, use --header", first.number))
	}
	if s.OnlyRows || s.Header || s.cut.listed || s.skip > 0 || g.Rows < 2 || g.Cols < 2 || g.Cells[0] != '0' || g.Cells[1] != '1' || s.cut.mode == packed && g.Cols < 3 {
		return
	}
	if g.Cols > 2 && g.Cells[2] != '2' || slices.ContainsFunc(s.dropped, func(d drop) bool { return d.reason == "header" || d.reason == "size" }) {
		return
	}
	if counts(s.tokensOf(s.rows[0]), 0) {
		s.Notes = append(s.Notes, fmt.Sprintf("line %d counts from 0 and was kept as a row; if it is a header, use --header", s.rows[0].number))
	}
}

func itoa(n int) string { return strconv.Itoa(n) }

func quote(text []byte) string { return strconv.Quote(lex.Clip(text)) }
