package fingerprint

import (
	"sync"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
)

// A valueTable has the cellValue of each small cost, and of a wall. Its size spares the check of an index; the rest is never touched.
type valueTable [1 << 16]uint64

var smallValues = sync.OnceValue(func() *valueTable {
	var values valueTable
	for cost := range grid.WallCost {
		values[cost] = puzzle.Scramble(uint64(cost))
	}
	values[grid.WallCost] = wallValue
	return &values
})

// hashSmallCosts gives the hashes of hashNumbers, with two multiplications a cell in place of sixteen.
//
// A row's weight is the same for all its cells, so it multiplies their sum. And a column is taken together with its
// mirror image, which has the same two weights the other way round: see folded.
func hashSmallCosts(costs *grid.SmallCosts) viewHashes {
	const blockPairs = 256
	var room [blockPairs]columnPair
	var sums viewHashes
	values := smallValues()
	cols := costs.Cols
	for left := 0; left < cols/2; left += blockPairs {
		pairs := room[:min(blockPairs, cols/2-left)]
		for i := range pairs {
			pairs[i] = pairOf(lineWeight(left+i, cols))
		}
		for row := range costs.Rows {
			sums.addRow(sumPairs(costs.Row(row)[left:cols-left], pairs, values), lineWeight(row, costs.Rows))
		}
	}
	if cols%2 == 1 {
		middle := lineWeight(cols/2, cols)
		for row := range costs.Rows {
			sums.add(values[costs.Row(row)[cols/2]], lineWeight(row, costs.Rows), middle)
		}
	}
	return sums.keepLandscape(costs.Rows, cols)
}

// folded stands for two numbers, mean+half and mean-half. If those are the weights a and b, then
// xa+yb is (x+y)·mean + (x-y)·half, and xb+ya is (x+y)·mean - (x-y)·half. So two products give both.
type folded struct{ mean, half uint64 }

// fold needs odd numbers, whose mean is whole.
func fold(a, b uint64) folded {
	mean := a>>1 + b>>1 + 1
	return folded{mean: mean, half: a - mean}
}

func (f folded) unfold() weight { return weight{f.mean + f.half, f.mean - f.half} }

// A columnPair has the weights of a column and its mirror image, or the sums that they give. In a transposed view they are rows.
type columnPair struct{ asColumns, asRows folded }

func pairOf(w weight) columnPair {
	return columnPair{asColumns: fold(asColumn(w[0]), asColumn(w[1])), asRows: fold(w[0], w[1])}
}

// sumPairs weighs the outermost cells at both ends of a stretch of a row.
func sumPairs(cells []uint16, pairs []columnPair, values *valueTable) columnPair {
	var columnMean, columnHalf, rowMean, rowHalf uint64
	mirror := len(cells)
	_ = values[0] // This takes the test for nil out of the loop.
	for i, cell := range cells[:len(pairs)] {
		mirror--
		pair := &pairs[i]
		left, right := values[cell], values[cells[mirror]]
		sum, difference := left+right, left-right
		columnMean += sum * pair.asColumns.mean
		rowMean += sum * pair.asRows.mean
		columnHalf += difference * pair.asColumns.half
		rowHalf += difference * pair.asRows.half
	}
	return columnPair{asColumns: folded{mean: columnMean, half: columnHalf}, asRows: folded{mean: rowMean, half: rowHalf}}
}

// addRow is add for cells whose values have already been multiplied by the weights of their columns.
func (h *viewHashes) addRow(sums columnPair, row weight) {
	asColumns, asRows := sums.asColumns.unfold(), sums.asRows.unfold()
	for v := range transposed {
		vertical := v & upsideDown / upsideDown
		horizontal := v & mirrored
		h[v] += row[vertical] * asColumns[horizontal]
		h[v|transposed] += asRows[vertical] * asColumn(row[horizontal])
	}
}
