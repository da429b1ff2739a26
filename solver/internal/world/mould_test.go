package world

import (
	"slices"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

func TestMouldIsPackedAsItIsSpelled(t *testing.T) {
	var loader Loader
	symbols := []rules.Symbol{{Role: rules.Empty, Token: "e"}, {Role: rules.Fresh, Token: "f"}, {Role: rules.Source, Token: "mould"}}
	spec := rules.Spec{Kind: rules.Spread, Symbols: symbols}
	for seed := range uint64(200) {
		rng := oracle.Seeded(seed)
		fresh := oracle.AnyGrid(rng)
		spellings := [][]string{{".", "f", "2"}, {"0", "f", "2"}, {"e", "1", "mould"}}
		usual := oracle.OneOf(rng, spellings[:2]...)
		rarity := oracle.OneOf(rng, 10, 1000, 1<<30)
		var sources grid.Bits
		sources.Reset(fresh.Rows, fresh.Cols)
		tokens := oracle.Tokens(fresh.Rows, fresh.Cols, func(cell grid.Cell) string {
			spelling := usual
			if rng.IntN(rarity) == 0 {
				spelling = oracle.OneOf(rng, spellings...)
			}
			switch {
			case fresh.Has(cell):
				return spelling[1]
			case rng.IntN(4) == 0:
				sources.Set(cell)
				return spelling[2]
			default:
				return spelling[0]
			}
		})
		w, err := loader.Load(&Input{Spec: spec, Tokens: tokens}, &halt.Watch{})
		if err != nil || !slices.Equal(w.Fresh.Words, fresh.Words) || !slices.Equal(w.Sources.Words, sources.Words) {
			t.Fatalf("seed %d: the layers differ (%v)", seed, err)
		}
	}
}
