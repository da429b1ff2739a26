package baseline

import "bytes"

// grid holds a digit as its value, and any other symbol as its distance from '0'.
type grid struct {
	rows, cols int
	cells      []int32
}

const (
	open, wall                = 0, 1
	water, land               = 0, 1
	fresh, source             = 1, 2
	blank                     = 0
	firstKey, firstDoor       = 'a' - '0', 'A' - '0'
	leftOnly, rightOnly       = '<' - '0', '>' - '0'
	flame               int32 = 'F' - '0'
)

type offset struct{ row, col int }

// The sides are in clockwise order, so that neighbours in the list are a quarter turn apart.
var (
	sides       = []offset{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	kingMoves   = []offset{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
	knightMoves = leaper(1, 2)
	camelMoves  = leaper(1, 3)
)

func leaper(a, b int) []offset {
	return []offset{{a, b}, {a, -b}, {-a, b}, {-a, -b}, {b, a}, {b, -a}, {-b, a}, {-b, -a}}
}

// parse reads rows of symbols, or of numbers with commas between them.
func parse(text []byte) *grid {
	g := &grid{cells: make([]int32, 0, len(text))}
	hasCommas := bytes.IndexByte(text, ',') >= 0
	for line := range bytes.SplitSeq(text, []byte("\n")) {
		g.rows++
		if hasCommas {
			g.cells = appendNumbers(g.cells, line)
			continue
		}
		for _, symbol := range line {
			g.cells = append(g.cells, int32(symbol)-'0')
		}
	}
	g.cols = len(g.cells) / g.rows
	return g
}

func appendNumbers(cells []int32, line []byte) []int32 {
	var number int32
	for _, symbol := range line {
		if symbol == ',' {
			cells = append(cells, number)
			number = 0
		} else {
			number = 10*number + int32(symbol-'0')
		}
	}
	return append(cells, number)
}

func (g *grid) last() int { return len(g.cells) - 1 }

func (g *grid) place(cell int) offset { return offset{cell / g.cols, cell % g.cols} }

// step returns the cell that a move leads to, and whether that is on the grid.
func (g *grid) step(from, by offset) (int, bool) {
	row, col := from.row+by.row, from.col+by.col
	return row*g.cols + col, row >= 0 && row < g.rows && col >= 0 && col < g.cols
}

// walk is step, where a wall is as bad as the edge.
func (g *grid) walk(from, by offset) (int, bool) {
	to, isInside := g.step(from, by)
	return to, isInside && g.cells[to] != wall
}

func (g *grid) cellsWith(value int32) []int {
	var found []int
	for cell, held := range g.cells {
		if held == value {
			found = append(found, cell)
		}
	}
	return found
}
