package dijkstra

import (
	"fmt"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

func BenchmarkDial(b *testing.B) {
	for _, side := range []int{301, 1999} {
		for _, dearest := range []int64{9, 1000} {
			b.Run(fmt.Sprintf("side=%d/dearest=%d", side, dearest), func(b *testing.B) {
				rng := oracle.Seeded(1)
				numbers := make([]int64, side*side)
				for i := range numbers {
					numbers[i] = 1 + rng.Int64N(dearest)
				}
				var costs grid.SmallCosts
				costs.Narrow(oracle.Empty(side, side), numbers)
				var dial Dial
				for b.Loop() {
					if _, _, err := dial.Route(&costs, grid.Cell{}, grid.Cell{Row: side - 1, Col: side - 1}, grid.Four, &halt.Watch{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
