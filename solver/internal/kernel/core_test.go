package kernel

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/referee"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

func loadWeighted(t *testing.T, stated string, tokens *grid.Tokens) *world.World {
	t.Helper()
	var all rules.Stated
	for rule := range strings.FieldsSeq(stated) {
		name, value, _ := strings.Cut(rule, "=")
		if err := all.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	input := &world.Input{Spec: rules.Spec{Kind: "weighted", Choices: all.Choices, Extras: all.Extras}, Tokens: tokens}
	w, err := new(world.Loader).Load(input, &halt.Watch{})
	if err != nil {
		t.Fatalf("%s: %v", stated, err)
	}
	return w
}

func TestKernelsServeComposedRulesAsTheGeneralSearchWould(t *testing.T) {
	engines := NewEngines(&Tables{})
	var general generalEngine
	var judge referee.Referee
	for _, stated := range []string{
		"count-start=true",
		"count-start=true moves=8 diagonals=one-open",
		"question=exists cost=moves moves=knight",
		"question=exists cost=length moves=8 diagonals=both-open",
		"starts=marked goals=marked cost=cells count-start=true",
		"starts=top-right goals=bottom-left cost=walls count-start=true",
		"starts=left question=distances cost=moves",
		"starts=top question=reach cost=moves moves=8 diagonals=always",
	} {
		for seed := range uint64(60) {
			rng := oracle.Seeded(seed)
			tokens := oracle.Tokens(3+rng.IntN(5), 3+rng.IntN(70), func(grid.Cell) string { return string("0127#"[rng.IntN(5)]) })
			if strings.Contains(stated, "marked") {
				tokens.Row(0)[1], tokens.Row(2)[2] = 'S', 'G'
			}
			w := loadWeighted(t, stated, tokens)
			if slices.IndexFunc(engines, func(e Engine) bool { return e.Accepts(w) }) == len(engines)-1 {
				t.Fatalf("%s is left to the general search", stated)
			}
			figures := func(search func(Query, *puzzle.Result) error) string {
				var r puzzle.Result
				err := search(Query{World: w, Watch: &halt.Watch{}}, &r)
				judge.Use(&w.Puzzle)
				if _, foul := judge.Check(&r); foul != nil {
					t.Fatalf("%s, seed %d: %v", stated, seed, foul)
				}
				return fmt.Sprint(r.Solved, r.Answer, r.Cost, r.Labels, err)
			}
			if got, want := figures(engines.Search), figures(general.Search); got != want {
				t.Fatalf("%s, seed %d: got %s, want %s", stated, seed, got, want)
			}
		}
	}
}

func TestATallGridUnderComposedRulesIsNotTransposed(t *testing.T) {
	w := loadWeighted(t, "moves=down cost=moves numbers=letters", oracle.Tokens(minTallRows, 1, func(grid.Cell) string { return "a" }))
	w.Costs = nil // as under rules that read no numbers
	var result puzzle.Result
	err := NewEngines(&Tables{}).Search(Query{World: w, Watch: &halt.Watch{}}, &result)
	if err != nil || result.Answer != puzzle.Whole(minTallRows-1) {
		t.Errorf("got %v, %v", result.Answer, err)
	}
}
