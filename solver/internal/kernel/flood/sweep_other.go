//go:build !amd64 || purego

package flood

import "github.com/gridmill/gridmill/solver/internal/grid"

// growRows is growWords for all the rows.
func growRows(next, reached, fresh *grid.Bits) (changed int) {
	return growWords(next, reached, fresh, fresh.RowStart(0), fresh.RowStart(fresh.Rows))
}
