package flood

import (
	"fmt"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

const benchSide = 301

// benchGrids returns several grids of each family, so that the processor cannot learn the branches of one.
func benchGrids(walls ...float64) map[string][]*grid.Bits {
	rng := oracle.Seeded(1)
	families := map[string][]*grid.Bits{}
	for range 8 {
		families["maze"] = append(families["maze"], oracle.Maze(rng, benchSide, benchSide))
		for _, share := range walls {
			name := fmt.Sprint("walls=", share)
			families[name] = append(families[name], oracle.Noise(rng, benchSide, benchSide, share))
		}
	}
	return families
}

func BenchmarkBreach(b *testing.B) {
	goal := grid.Cell{Row: benchSide - 1, Col: benchSide - 1}
	for name, grids := range benchGrids(0.25, 0.5, 0.9) {
		for _, moves := range []grid.Moves{grid.Four, grid.Eight} {
			b.Run(fmt.Sprintf("%s/moves=%d", name, moves.Count()), func(b *testing.B) {
				var search Breacher
				for i := 0; b.Loop(); i++ {
					if _, _, err := search.Route(grids[i%len(grids)], grid.Cell{}, goal, moves, &halt.Watch{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkSpread(b *testing.B) {
	for name, grids := range benchGrids(0.03) {
		for _, count := range []int{1, benchSide} {
			rng := oracle.Seeded(2)
			var sources grid.Bits
			sources.Reset(benchSide, benchSide)
			for range count {
				sources.Set(grid.Cell{Row: rng.IntN(benchSide), Col: rng.IntN(benchSide)})
			}
			for _, rounds := range [][]int32{nil, make([]int32, benchSide*benchSide)} {
				b.Run(fmt.Sprintf("%s/sources=%d/labels=%t", name, count, rounds != nil), func(b *testing.B) {
					var search Spreader
					for i := 0; b.Loop(); i++ {
						if _, _, err := search.spread(grids[i%len(grids)], &sources, grid.Four, rounds, &halt.Watch{}); err != nil {
							b.Fatal(err)
						}
					}
				})
			}
		}
	}
}
