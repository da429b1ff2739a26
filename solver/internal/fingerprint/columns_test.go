package fingerprint

import (
	"testing"

	"github.com/gridmill/gridmill/solver/internal/oracle"
)

func TestColumnsHashAsTheRowsOfTheTranspose(t *testing.T) {
	for seed := range uint64(100) {
		cells := oracle.AnyGrid(oracle.Seeded(seed))
		turned := oracle.Transposed(cells)
		for v := range viewCount {
			if v.is(transposed) && hashColumns(cells, v, seed) != hashRows(turned, v, seed) {
				t.Fatalf("seed %d, view %d: the hashes differ", seed, v)
			}
		}
	}
}
