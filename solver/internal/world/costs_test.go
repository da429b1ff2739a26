package world

import (
	"strconv"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

func TestCostsAreWhatTheTokensSayInEitherLayer(t *testing.T) {
	var loader Loader
	for seed := range uint64(300) {
		rng := oracle.Seeded(seed)
		limit := oracle.OneOf(rng, 10, 30, 1000, grid.WallCost, grid.WallCost+50, 1<<17)
		wall := oracle.OneOf(rng, "#", "-1", "7", "21")
		tokens := oracle.Tokens(2+rng.IntN(5), 1+rng.IntN(90), func(cell grid.Cell) string {
			switch {
			case cell == grid.Cell{}:
				return "S"
			case cell == grid.Cell{Row: 1}:
				return "G"
			case rng.IntN(20) == 0:
				return wall
			default:
				return strconv.Itoa(rng.IntN(limit))
			}
		})
		spec := rules.Spec{Kind: rules.Weighted, Symbols: []rules.Symbol{{Role: rules.Wall, Token: wall}}}
		w, err := loader.Load(&Input{Spec: spec, Tokens: tokens}, &halt.Watch{})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		dearest := 0
		for cell, token := range tokens.All() {
			want, _ := strconv.Atoi(string(token))
			isWall := string(token) == wall
			if isWall {
				want = 0
			}
			dearest = max(dearest, want)
			isMarkedWall := w.SmallCosts != nil && w.SmallCosts.Cells[w.Offset(cell)] == grid.WallCost
			if w.CostAt(cell) != int64(want) || w.Open.Has(cell) == isWall || (w.SmallCosts != nil && isMarkedWall != isWall) {
				t.Fatalf("seed %d: %q at %v costs %d", seed, token, cell, w.CostAt(cell))
			}
		}
		if isSmall := w.SmallCosts != nil; isSmall != (dearest < grid.WallCost) || isSmall == (w.Costs != nil) {
			t.Fatalf("seed %d: the wrong layer holds costs up to %d", seed, dearest)
		}
	}
}
