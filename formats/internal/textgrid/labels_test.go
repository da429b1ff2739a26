package textgrid

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver"
)

// cleanNoise returns a grid of some tokens, in any of the clean layouts.
func cleanNoise(rng *rand.Rand, tokens string) string {
	oneOf := func(choices ...string) string { return choices[rng.IntN(len(choices))] }
	separator, lineBreak := oneOf("", " ", ",", "\t"), oneOf("\n", "\r\n")
	rows := make([]string, 1+rng.IntN(1<<rng.IntN(8)))
	cells := make([]string, 1+rng.IntN(1<<rng.IntN(8)))
	for row := range rows {
		for col := range cells {
			cells[col] = string(tokens[rng.IntN(len(tokens))])
		}
		rows[row] = strings.Join(cells, separator)
	}
	sizeLine := fmt.Sprint(len(rows), len(cells)) + lineBreak
	return oneOf("", lineBreak, sizeLine) + strings.Join(rows, lineBreak) + oneOf("", lineBreak, lineBreak+lineBreak)
}

func TestLabelCleanMatchesTheGeneralPatch(t *testing.T) {
	families := []struct {
		kind   solver.Kind
		tokens string
	}{{solver.Regions, "01"}, {solver.Regions, ".0#1"}, {solver.Spread, "01111111111111111111111111111112"}}
	compared := 0
	for seed := range uint64(300) {
		family := families[seed%uint64(len(families))]
		p, err := parse(t, string(family.kind), cleanNoise(rand.New(rand.NewPCG(seed, 0)), family.tokens))
		if err != nil || p.cellPitch == 0 {
			continue
		}
		solution, err := solver.Solve(t.Context(), &solver.Puzzle{Grid: p.Grid, Options: solver.Options{Kind: family.kind}})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if !solution.Solved {
			continue
		}
		got, ok := p.labelClean([]byte("before"), solution)
		want := p.labelAny([]byte("before"), solution.Scene())
		if !ok || string(got) != string(want) {
			t.Fatalf("seed %d: got %t and\n%s\nwant\n%s", seed, ok, got, want)
		}
		compared++
	}
	if compared < 200 {
		t.Errorf("only %d grids were clean and solved", compared)
	}
}
