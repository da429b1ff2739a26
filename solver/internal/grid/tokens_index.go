package grid

import (
	"bytes"
	"slices"
)

// TokenIndex finds the token of any cell. Long tokens can only be read in order, so it counts those before the cell,
// and passes over as many. Both take little time, as it keeps the counts at every few bytes.
type TokenIndex struct {
	tokens   *Tokens
	perRow   int
	standIns []int // before each stretch of each row; empty for a narrow grid
	ends     []int // of tokens, before each stretch of the long tokens
}

// stretch is how many bytes lie between two counts. It trades the time of a look-up against that of Reset.
const stretch = 128

func countStandIns(text []byte) int { return bytes.Count(text, []byte{StandIn}) }

// Reset makes x the index of a grid, reusing its memory.
func (x *TokenIndex) Reset(tokens *Tokens) {
	x.tokens = tokens
	x.perRow = (tokens.Cols + stretch - 1) / stretch
	x.standIns = x.standIns[:0]
	x.ends = x.ends[:0]
	if tokens.Narrow() {
		return
	}
	x.standIns = slices.Grow(x.standIns, tokens.Rows*x.perRow)
	total := 0
	for row := range tokens.Rows {
		x.standIns, total = appendCounts(x.standIns, total, tokens.Row(row))
	}
	x.ends, _ = appendCounts(slices.Grow(x.ends, len(tokens.long)/stretch+1), 0, tokens.long)
}

// appendCounts appends a running total of StandIn bytes as it stands before each stretch of a text, and returns the new total.
func appendCounts(counts []int, total int, text []byte) ([]int, int) {
	for part := range slices.Chunk(text, stretch) {
		counts = append(counts, total)
		total += countStandIns(part)
	}
	return counts, total
}

// Token returns the token of a cell on the grid.
func (x *TokenIndex) Token(at Cell) []byte {
	cells := x.tokens.Row(at.Row)
	cell := cells[at.Col : at.Col+1]
	if cell[0] != StandIn || x.tokens.Narrow() {
		return cell
	}
	before := x.standIns[at.Row*x.perRow+at.Col/stretch] + countStandIns(cells[at.Col-at.Col%stretch:at.Col])
	// The token before this one ends in the last stretch that has fewer ends before it.
	next, _ := slices.BinarySearch(x.ends, before)
	part := max(next-1, 0)
	reader := TokenReader{unread: x.tokens.long[part*stretch:]}
	reader.skip(before - x.ends[part])
	return reader.Token(cell)
}
