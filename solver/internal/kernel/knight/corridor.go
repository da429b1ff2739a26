package knight

import (
	"iter"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// These decide only how quickly a route is found.
const (
	minCorridorWidth = 12 // in squares
	movesPerWidth    = 32 // a longer corridor must be wider to stay open all the way
	minCorridorRatio = 4  // of the board's sides and the route's moves to the width; below it, a corridor saves too little
	maxLostMoves     = 2  // beyond the lower bound. Where more are lost, the bound will not soon catch up.
)

// A corridor is the squares near the straight line between two ends.
type corridor struct {
	from, to grid.Cell // from is the upper one
	width    int
	slope    int64 // the line's columns a row, with slopeBits after the point
}

const slopeBits = 32

func newCorridor(from, to grid.Cell, width int) corridor {
	if from.Row > to.Row {
		from, to = to, from
	}
	slope := int64(to.Col-from.Col) << slopeBits / int64(max(to.Row-from.Row, 1))
	return corridor{from: from, to: to, width: width, slope: slope}
}

// tryCorridor looks for a route through the corridor that is hardly longer than a lower bound, and leaves it in s.steps.
func (s *Search) tryCorridor(open *grid.Bits, ends [2]grid.Cell, bound int, watch *halt.Watch) (found bool, err error) {
	c := newCorridor(ends[startEnd], ends[goalEnd], minCorridorWidth+bound/movesPerWidth)
	if min(open.Rows, open.Cols, bound) < minCorridorRatio*c.width {
		return false, nil
	}
	b := &s.corridor
	c.load(&b.planes, open)
	defer c.unload(&b.planes, open)
	b.begin(ends)

	toGoal := bearingOf(ends[startEnd], ends[goalEnd])
	for !b.isOver() && b.lowerBound(toGoal) <= bound+maxLostMoves {
		if err := s.runRound(b, watch); err != nil {
			return false, err
		}
	}
	if b.met {
		s.steps = b.route(s.steps, open)
	}
	return b.met, nil
}

// A piece is the corridor's columns in one strip of one pair of rows.
type piece struct {
	upperLeft grid.Cell
	cols      uint64
}

// pieces yields the corridor, as far as it lies on the board.
func (c *corridor) pieces(open *grid.Bits) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		top := max(c.from.Row-c.width/2, 0) &^ 1
		bottom := min(c.to.Row+c.width/2, open.Rows-1)
		for row := top; row <= bottom; row += 2 {
			left, right := c.colsAt(row)
			left, right = max(left, 0), min(right, open.Cols-1)
			for col := left &^ 63; col <= right; col += 64 {
				cols := ^uint64(0) << max(left-col, 0) & (^uint64(0) >> max(col+63-right, 0))
				if !yield(piece{upperLeft: grid.Cell{Row: row, Col: col}, cols: cols}) {
					return
				}
			}
		}
	}
}

// colsAt returns the first and last columns of the corridor in a pair of rows.
// It is the track of a box as wide as the corridor, which slides along the line.
func (c *corridor) colsAt(upperRow int) (left, right int) {
	one, other := c.from.Col, c.to.Col
	if c.from.Row < c.to.Row {
		one = c.lineAt(upperRow - c.width/2)
		other = c.lineAt(upperRow + 1 + c.width/2)
	}
	return min(one, other) - c.width/2, max(one, other) + c.width/2
}

// lineAt returns the column where the line crosses a row, or where it ends if that is sooner.
func (c *corridor) lineAt(row int) int {
	down := min(max(row, c.from.Row), c.to.Row) - c.from.Row
	return c.from.Col + int(c.slope*int64(down)>>slopeBits)
}

// load copies the corridor into empty planes. The memory of the rest is not touched.
func (c *corridor) load(p *planes, open *grid.Bits) {
	p.resize(open)
	for part := range c.pieces(open) {
		word, _ := p.locate(part.upperLeft)
		from := open.Index(part.upperLeft) >> 6
		p.put(word, open.Words[from]&part.cols, open.Words[from+open.Stride]&part.cols)
	}
}

// unload makes the planes empty again.
func (c *corridor) unload(p *planes, open *grid.Bits) {
	for part := range c.pieces(open) {
		word, _ := p.locate(part.upperLeft)
		p.put(word, 0, 0)
	}
}
