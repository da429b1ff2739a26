package world

import (
	"reflect"
	"slices"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

func TestShortRowsArePackedAsCellByCell(t *testing.T) {
	rng := oracle.Seeded(1)
	for round := range 3000 {
		symbol := rules.Symbol{Role: oracle.OneOf(rng, rules.Wall, rules.Open, rules.Start), Token: oracle.OneOf(rng, "██", "0", "1")}
		alphabet := rules.NewAlphabet(&rules.Spec{Kind: rules.Maze, Symbols: []rules.Symbol{symbol}})
		usual := oracle.OneOf(rng, []string{"0", "1"}, []string{".", "#"}, []string{"0"})
		tokens := oracle.Tokens(1+rng.IntN(20), 8+rng.IntN(9), func(grid.Cell) string {
			if rng.IntN(100) == 0 {
				return oracle.OneOf(rng, "S", "G", "?", "██", "#", "0")
			}
			return oracle.OneOf(rng, usual...)
		})
		var got, want grid.Bits
		var gotScan, wantScan scanResult
		pack(&got, tokens, alphabet, openRoles, &gotScan)
		want.Reset(tokens.Rows, tokens.Cols)
		plain := packer{alphabet: alphabet, wanted: openRoles, reader: tokens.Reader(), scan: &wantScan}
		for row := range tokens.Rows {
			want.Row(row)[0] = plain.packByCell(tokens.Row(row), grid.Cell{Row: row})
		}
		if !slices.Equal(got.Words, want.Words) || !reflect.DeepEqual(gotScan, wantScan) {
			t.Fatalf("round %d: got %x and %+v, want %x and %+v", round, got.Words, gotScan, want.Words, wantScan)
		}
	}
}
