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

// BenchmarkSpread has walls only in every other row and column, so no cell is cut off.
func BenchmarkSpread(b *testing.B) {
	for _, count := range []int{1, benchSide} {
		rng := oracle.Seeded(2)
		fresh := oracle.Empty(benchSide, benchSide)
		var sources grid.Bits
		sources.Reset(benchSide, benchSide)
		for range benchSide * benchSide / 32 {
			fresh.Unset(grid.Cell{Row: rng.IntN(benchSide) &^ 1, Col: rng.IntN(benchSide) &^ 1})
		}
		for range count {
			source := grid.Cell{Row: rng.IntN(benchSide), Col: rng.IntN(benchSide)}
			sources.Set(source)
			fresh.Unset(source)
		}
		var search Spreader
		b.Run(fmt.Sprintf("sources=%d/last", count), func(b *testing.B) {
			for b.Loop() {
				if _, _, err := search.LastRound(fresh, &sources, grid.Four, &halt.Watch{}); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprintf("sources=%d/labels", count), func(b *testing.B) {
			for b.Loop() {
				if _, _, _, err := search.Rounds(fresh, &sources, grid.Four, &halt.Watch{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
