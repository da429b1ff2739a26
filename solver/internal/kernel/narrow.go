package kernel

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
)

// A row takes at least a word in each of a search's layers. So a tall grid of a few columns is searched transposed,
// where it takes next to nothing. Every move rule is the same either way.
const (
	maxNarrowCols = 8
	minTallRows   = 1 << 12
)

// isBetterTransposed is false for the searches that have few layers, for a grid whose graphs are shared,
// and for composed rules, which can tell rows from columns.
func isBetterTransposed(q Query) bool {
	isTallAndNarrow := q.Cols <= maxNarrowCols && q.Rows >= minTallRows
	hasManyLayers := q.Fresh != nil || q.Open != nil && !q.HasCosts()
	return isTallAndNarrow && hasManyLayers && q.Graphs == nil && q.Board == nil
}

// searchTransposed searches the grid's mirror image about its diagonal, and turns the result back.
func (e Engines) searchTransposed(q Query, result *puzzle.Result) error {
	turned := *q.World
	turned.Tokens = nil // no engine reads them
	turned.Rows, turned.Cols = q.Cols, q.Rows
	turned.Start.Cell = grid.TransposeCell(q.Start.Cell)
	turned.Goal.Cell = grid.TransposeCell(q.Goal.Cell)
	turned.Open = transposedBits(q.Open)
	turned.Fresh = transposedBits(q.Fresh)
	turned.Sources = transposedBits(q.Sources)
	if err := e.Search(Query{World: &turned, Watch: q.Watch, OmitsLabels: q.OmitsLabels}, result); err != nil {
		return err
	}
	result.Route = grid.TransposeRoute(result.Route)
	if result.Labels != nil {
		result.Labels = transposedLabels(result.Labels, turned.Rows, turned.Cols)
	}
	return nil
}

// transposedBits returns nil for a layer that is not in use.
func transposedBits(layer *grid.Bits) *grid.Bits {
	if layer == nil {
		return nil
	}
	turned := &grid.Bits{}
	turned.TransposeFrom(layer)
	return turned
}

func transposedLabels(labels []int32, rows, cols int) []int32 {
	turned := make([]int32, len(labels))
	for row := range rows {
		for col, label := range labels[row*cols:][:cols] {
			turned[col*rows+row] = label
		}
	}
	return turned
}
