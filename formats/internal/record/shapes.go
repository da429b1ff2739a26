package record

import (
	"bytes"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// The functions in this file read the small shapes that a value can have: a cell, a size, a list of cells.

// maxPairLength is the longest text that is searched for a pair of numbers. It spares long values the search.
const maxPairLength = 400

// parseCell reads a row and a column, as a pair of numbers or as an object.
func parseCell(text []byte) (solver.Cell, bool) {
	if len(text) > maxPairLength || !lex.HasDigit(text) {
		return solver.Cell{}, false
	}
	var room [2]int
	if pair, ok := lex.AppendInts(room[:0], text); ok && len(pair) == 2 {
		return solver.Cell{Row: pair[0], Col: pair[1]}, true
	}
	return parseObject(text, cellAxes)
}

// axes are the names of the two numbers in an object.
type axes struct{ row, col string }

var (
	// As on a screen, x counts columns and y counts rows from the top.
	screenAxes = axes{"y", "x"}

	cellAxes = []axes{{"row", "col"}, {"row", "column"}, {"r", "c"}, screenAxes}
	sizeAxes = []axes{{"rows", "cols"}, {"rows", "columns"}, {"height", "width"}, {"h", "w"}, screenAxes}
)

// parseObject reads two whole numbers from an object such as {"row": 0, "col": 4}, under the first names that it has.
func parseObject(text []byte, choices []axes) (pair solver.Cell, ok bool) {
	if !jsonscan.IsAt(text, 0, '{') {
		return pair, false
	}
	object, ok := asJSON(text, 1)
	if !ok {
		return pair, false
	}
	for _, names := range choices {
		row, hasRow := wholeMember(object, names.row)
		if !hasRow {
			continue
		}
		if col, ok := wholeMember(object, names.col); ok {
			return solver.Cell{Row: row, Col: col}, true
		}
	}
	return pair, false
}

// wholeMember returns the whole number that an object has under a name, if it has exactly one.
func wholeMember(object []byte, name string) (number int, ok bool) {
	found := 0
	jsonscan.Members(object, func(key []byte, value lex.Span) {
		if !bytes.EqualFold(key, []byte(name)) {
			return
		}
		if n, isWhole := lex.Int(jsonscan.Text(value.Of(object))); isWhole {
			number = n
			found++
		}
	})
	return number, found == 1
}

// asJSON also takes the tuples and the quotes that Python prints into a table's cell.
func asJSON(text []byte, depth int) ([]byte, bool) {
	if jsonscan.Valid(text, depth) {
		return text, true
	}
	converted := bytes.Map(jsonForPython, text)
	return converted, jsonscan.Valid(converted, depth)
}

func jsonForPython(r rune) rune {
	switch r {
	case '(':
		return '['
	case ')':
		return ']'
	case '\'':
		return '"'
	default:
		return r
	}
}

// parseSize reads the rows and columns of a board, as a pair, as ROWSxCOLS or as an object. It does not take a lone side.
func parseSize(text []byte) (size solver.Cell, ok bool) {
	if len(text) > maxPairLength {
		return size, false
	}
	size, ok = parseObject(text, sizeAxes)
	if !ok {
		size, ok = parseCell(bytes.Map(spaceForTimes, text))
	}
	if !ok || min(size.Row, size.Col) < 1 {
		return solver.Cell{}, false
	}
	return size, true
}

func spaceForTimes(r rune) rune {
	if r == 'x' || r == 'X' || r == '×' {
		return ' '
	}
	return r
}

// appendCells reads a list of cells, which may be empty.
func appendCells(into []solver.Cell, text []byte) ([]solver.Cell, bool) {
	const listOfPairs = 2
	text = lex.Trimmed(text)
	if !jsonscan.IsAt(text, 0, '[') && !jsonscan.IsAt(text, 0, '(') {
		return into, false
	}
	list, ok := asJSON(text, listOfPairs)
	if !ok {
		return into, false
	}
	for item := range jsonscan.Items(list) {
		cell, isCell := parseCell(item.Of(list))
		if !isCell {
			return into, false
		}
		into = append(into, cell)
	}
	return into, true
}

func holdsCell(value *Value) bool {
	_, ok := parseCell(value.text())
	return ok
}

func holdsWholeNumber(value *Value) bool {
	_, ok := value.wholeNumber()
	return ok
}

func holdsSide(value *Value) bool {
	side, _ := value.wholeNumber()
	return side > 0
}

func holdsSize(value *Value) bool {
	_, ok := parseSize(value.text())
	return ok
}
