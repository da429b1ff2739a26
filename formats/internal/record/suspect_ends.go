package record

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// maxSearchedLength is the longest value or line that is searched for cells, trays or kinds.
const maxSearchedLength = 16 << 10

// An endSearch looks among the clues for cells of a grid.
type endSearch struct {
	clues *clues
	grid  *solver.Grid

	cells    []solver.Cell // those found so far
	hasOther bool          // an end was found that is surely not its corner, or is no row and column
	halves   map[string]int

	hasStart, hasGoal bool  // the puzzle gives that end, or a clue may
	scalar            *clue // the first lone number or letter under the name of an end
}

func newEndSearch(cs *clues, puzzle *solver.Puzzle) endSearch {
	return endSearch{clues: cs, grid: puzzle.Grid, hasStart: puzzle.Start != solver.Place{}, hasGoal: puzzle.Goal != solver.Place{}}
}

// find returns the first clue that could give an end, or nil.
func (s *endSearch) find() (first *clue) {
	for i := range s.clues.list {
		c := &s.clues.list[i]
		switch {
		case c.isRemark:
			continue
		case isMaskOf(&c.value, s.grid):
			s.hasOther = true
		case len(c.value.Raw) <= maxSearchedLength:
			s.search(c)
		}
		if first == nil && (len(s.cells) > 0 || s.hasOther) {
			first = c
		}
	}
	// "source": 1 is an end only beside another.
	if s.scalar != nil && s.hasStart && s.hasGoal {
		s.hasOther = true
		return cmp.Or(first, s.scalar)
	}
	return first
}

// foundOnlyCorners reports whether the clues say just what the default does for the ends that are lacking.
func (s *endSearch) foundOnlyCorners(lacksStart, lacksGoal bool) bool {
	start, goal := cornersOf(s.grid)
	corners := []solver.Cell{start, goal}
	if len(s.cells) == 1 && !lacksStart && lacksGoal {
		corners = corners[1:]
	}
	for i, cell := range s.cells {
		if cell != corners[i%len(corners)] {
			return false
		}
	}
	return !s.hasOther
}

// extentWords end the names of pairs that measure something.
var extentWords = wordSetOf("size resolution scale spacing shape extent dims dimensions")

func (s *endSearch) search(c *clue) {
	key := c.name.Key()
	text := c.value.text()
	switch {
	case c.isLine:
		s.searchLine(text)
	case key.givesEnd():
		s.searchNamedEnd(c, text)
	case key != Unknown:
		// A size or a list of walls is no end.
	case !lex.HasDigit(text):
		// This spares most words the searches below.
	case holdsWholeNumber(&c.value) && !lex.Contains(text, ','): // "2,0" is a cell before it is a decimal.
		s.searchHalf(c)
	case c.traits.isExtent, !bytes.ContainsAny(text, ",;([{ \t\r\n"):
		// It measures something, or is one word.
	case !s.searchList(text) && c.value.isString():
		s.searchProse(text)
	}
}

// add takes a pair of numbers that could be a cell, counted from 0 or from 1 and in either order. The grid's size is none.
func (s *endSearch) add(cell solver.Cell) {
	size := solver.Cell{Row: s.grid.Rows, Col: s.grid.Cols}
	isOnGrid := min(cell.Row, cell.Col) >= 0 && max(cell.Row, cell.Col) <= max(size.Row, size.Col)
	if isOnGrid && cell != size && cell != transposed(size) {
		s.cells = append(s.cells, cell)
	}
}

// searchNamedEnd takes more for an end, as the key's name already says that it is one.
func (s *endSearch) searchNamedEnd(c *clue, text []byte) {
	key := c.name.Key()
	cell, isCell := parseCell(text)
	index, isIndex := c.value.wholeNumber()
	isScalar := len(text) == 1 || (isIndex && index >= 0 && index <= s.grid.Rows*s.grid.Cols)
	switch {
	case isCell:
		_, corner := cornersOf(s.grid)
		s.cells = append(s.cells, cell)
		s.hasOther = s.hasOther || (key == Goal && cell != corner)
	case s.isChessSquare(text), isScalar && endWords.hasWordOf(c.name.Text):
		s.hasOther = true
	case isScalar:
		s.scalar = cmp.Or(s.scalar, c)
		s.hasStart = s.hasStart || key.givesStart()
		s.hasGoal = s.hasGoal || key.givesGoal()
	case !s.searchList(text) && c.value.isString():
		s.searchProse(text)
	}
}

// searchList reports whether a value is a cell, a list of cells, or the four numbers of two.
func (s *endSearch) searchList(text []byte) bool {
	if cell, ok := parseCell(text); ok {
		s.add(cell)
		return true
	}
	cells, ok := appendCells(nil, text)
	if !ok && len(text) <= maxPairLength {
		cells, ok = parseTwoCells(text)
	}
	if !ok {
		return false
	}
	for _, cell := range cells {
		s.add(cell)
	}
	return true
}

func parseTwoCells(text []byte) ([]solver.Cell, bool) {
	var room [4]int
	numbers, ok := lex.AppendInts(room[:0], text)
	if !ok || len(numbers) != len(room) {
		return nil, false
	}
	return []solver.Cell{{Row: numbers[0], Col: numbers[1]}, {Row: numbers[2], Col: numbers[3]}}, true
}

// halfAxes also have i and j, which hint at a cell though they do not say which is the row.
var halfAxes = slices.Concat(cellAxes, []axes{{"i", "j"}})

// searchHalf pairs whole numbers whose names differ only in an axis, as x1 and y1 do.
func (s *endSearch) searchHalf(c *clue) {
	var room [maxNameLength]byte
	name := string(plainName(c.name.Text, &room))
	number, _ := c.value.wholeNumber()
	for _, names := range halfAxes {
		if rest, isRow := withoutAxis(name, names.row); isRow {
			s.pairHalf(names.row+" "+rest, names.col+" "+rest, number, true)
		}
		if rest, isCol := withoutAxis(name, names.col); isCol {
			s.pairHalf(names.col+" "+rest, names.row+" "+rest, number, false)
		}
	}
}

func withoutAxis(name, axis string) (rest string, ok bool) {
	if rest, ok := strings.CutSuffix(name, axis); ok {
		return rest, true
	}
	return strings.CutPrefix(name, axis)
}

func (s *endSearch) pairHalf(half, otherHalf string, number int, isRow bool) {
	other, isPair := s.halves[otherHalf]
	switch {
	case isPair && isRow:
		s.add(solver.Cell{Row: number, Col: other})
	case isPair:
		s.add(solver.Cell{Row: other, Col: number})
	case s.halves == nil:
		s.halves = map[string]int{half: number}
	default:
		s.halves[half] = number
	}
}
