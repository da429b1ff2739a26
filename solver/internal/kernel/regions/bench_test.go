package regions

import (
	"fmt"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

func BenchmarkNoise(b *testing.B) {
	const side = 1000
	for _, percent := range []int{50, 70, 90} {
		land := oracle.Noise(oracle.Seeded(1), side, side, 1-float64(percent)/100)
		for _, terms := range []Terms{{Moves: grid.Four}, {Moves: grid.Eight}, {Moves: grid.Four, Labels: true}} {
			b.Run(fmt.Sprintf("land=%d/moves=%d/labels=%t", percent, terms.Moves.Count(), terms.Labels), func(b *testing.B) {
				var search Search
				for b.Loop() {
					if _, err := search.Survey(land, terms, &halt.Watch{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
