package fingerprint

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// hashNumbers hashes one or two layers of numbers. A view's hash is the sum, over the cells, of each value times a weight
// for its row and one for its column in that view. So one pass gives all eight.
func hashNumbers(w *world.World, layers ...[]int64) viewHashes {
	// The columns are taken a block at a time, so that a long row needs no long table of weights.
	const blockCols = 128
	var room [blockCols]weight
	var sums viewHashes
	for left := 0; left < w.Cols; left += blockCols {
		colWeights := room[:min(blockCols, w.Cols-left)]
		for i := range colWeights {
			colWeights[i] = lineWeight(left+i, w.Cols)
		}
		for row := range w.Rows {
			rowWeight := lineWeight(row, w.Rows)
			for layer, numbers := range layers {
				for i, colWeight := range colWeights {
					sums.add(cellValue(w, numbers, layer, grid.Cell{Row: row, Col: left + i}), rowWeight, colWeight)
				}
			}
		}
	}
	return sums.keepLandscape(w.Rows, w.Cols)
}

// keepLandscape rules out the views that are taller than they are wide.
func (h *viewHashes) keepLandscape(rows, cols int) viewHashes {
	hashes := landscapeViews(rows, cols)
	for v, sum := range h {
		hashes[v] *= sum
	}
	return hashes
}

// A weight is that of a row or a column: counted from its near side, and from its far side.
type weight [2]uint64

// lineWeight returns odd weights, as an even factor would lose a bit of the value.
func lineWeight(line, count int) weight {
	return weight{puzzle.Scramble(uint64(line)) | 1, puzzle.Scramble(uint64(count-1-line)) | 1}
}

// wallValue is what a wall adds to a hash in place of a scrambled number.
const wallValue = 1

func cellValue(w *world.World, numbers []int64, layer int, cell grid.Cell) uint64 {
	if w.Open != nil && !w.Open.Has(cell) {
		return wallValue
	}
	// No number uses the top bit, so it can tell the layers apart.
	return puzzle.Scramble(uint64(numbers[w.Offset(cell)]) + uint64(layer)<<63)
}

func (h *viewHashes) add(value uint64, row, col weight) {
	for v := range transposed {
		vertical := v & upsideDown / upsideDown
		horizontal := v & mirrored
		h[v] += value * row[vertical] * asColumn(col[horizontal])
		h[v|transposed] += value * col[vertical] * asColumn(row[horizontal])
	}
}

// asColumn tells the weight of a view's column from that of its row with the same number.
func asColumn(weight uint64) uint64 { return bits.RotateLeft64(weight, 32) | 1 }
