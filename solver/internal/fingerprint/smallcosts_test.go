package fingerprint

import (
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/world"
)

func TestSmallCostsHashAsAnyNumbersDo(t *testing.T) {
	var small grid.SmallCosts
	for seed := range uint64(200) {
		rng := oracle.Seeded(seed)
		w := &world.World{}
		w.Rows = 1 + rng.IntN(9)
		w.Cols = 1 + rng.IntN(oracle.OneOf(rng, 9, 1200))
		w.Open = oracle.Noise(rng, w.Rows, w.Cols, 0.2)
		costs := make([]int64, w.Rows*w.Cols)
		for i := range costs {
			costs[i] = rng.Int64N(grid.WallCost)
		}
		small.Narrow(w.Open, costs)
		if got, want := hashSmallCosts(&small), hashNumbers(w, costs); got != want {
			t.Fatalf("seed %d: got %x, want %x", seed, got, want)
		}
	}
}
