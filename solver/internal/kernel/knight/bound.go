package knight

import (
	"math"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A bearing measures progress along an axis or a diagonal: so much a row, and so much a column.
type bearing struct {
	perRow, perCol int // each is -1, 0 or 1
	perMove        int // the most that a move gains
}

// bearingOf returns the bearing by which the way between two squares takes the most moves.
func bearingOf(from, to grid.Cell) bearing {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	switch {
	case grid.Abs(rows) > 2*grid.Abs(cols):
		return bearing{perRow: grid.Sign(rows), perMove: 2}
	case grid.Abs(cols) > 2*grid.Abs(rows):
		return bearing{perCol: grid.Sign(cols), perMove: 2}
	}
	return bearing{perRow: grid.Sign(rows), perCol: grid.Sign(cols), perMove: 3}
}

func (d bearing) back() bearing {
	return bearing{perRow: -d.perRow, perCol: -d.perCol, perMove: d.perMove}
}

// lowerBound returns a number of moves that no route undercuts, for a search that is not over.
// A shortest route crosses both frontiers, and between them it must close the gap from one's lead to the other's.
func (b *bfs) lowerBound(toGoal bearing) int {
	first, second := &b.frontiers[startEnd], &b.frontiers[goalEnd]
	gap := -b.lead(second, toGoal.back()) - b.lead(first, toGoal)
	between := (max(gap, 0) + toGoal.perMove - 1) / toGoal.perMove
	wrongParity := (between + first.colour + second.colour) & 1
	return first.level + between + wrongParity + second.level
}

// lead returns the greatest progress of any square of a frontier.
func (b *bfs) lead(f *frontier, d bearing) int {
	lead := math.MinInt
	inUpper := upperCols(f.colour)
	for _, p := range f.patches {
		corner := b.planes.squareAt(0, p.word, 0)
		for below, squares := range [2]uint64{p.squares & inUpper, p.squares &^ inUpper} {
			if squares == 0 {
				continue
			}
			place := bits.TrailingZeros64(squares)
			if d.perCol > 0 {
				place = bits.Len64(squares) - 1
			}
			lead = max(lead, (corner.Row+below)*d.perRow+(corner.Col+place)*d.perCol)
		}
	}
	return lead
}
