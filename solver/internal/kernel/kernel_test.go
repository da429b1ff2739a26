package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/referee"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

func randomChoices(rng *rand.Rand) (choices rules.Choices) {
	for _, rule := range rules.All() {
		values := rule.Values()
		choices[rule] = values[rng.IntN(len(values))]
	}
	return choices
}

// randomInput returns a small puzzle of a kind, under any rules.
func randomInput(rng *rand.Rand, preset rules.Preset) *world.Input {
	input := &world.Input{Spec: rules.Spec{Kind: preset.Kind, Choices: randomChoices(rng)}}
	rows, cols := 3+rng.IntN(6), 3+rng.IntN(6)
	spellings := []string{"0", "0", ".", "1"}
	switch {
	case preset.Mechanics.Question == rules.FewestSlides:
		tiles := rng.Perm(6)
		input.Tokens = oracle.Tokens(2, 3, func(cell grid.Cell) string { return fmt.Sprint(tiles[3*cell.Row+cell.Col]) })
		return input
	case preset.Mechanics.Question == rules.ShortestLoop:
		input.Tokens = oracle.Tokens(rows, cols, func(grid.Cell) string { return "." })
		input.Tokens.Row(rng.IntN(rows))[rng.IntN(cols)] = '#'
		return input
	case preset.Mechanics.Question == rules.SpreadRounds:
		spellings = []string{"0", "1", "1", "2"}
	case preset.Mechanics.HasNumbers():
		spellings = []string{"0", "1", "7", "25", "#", "-1"}
	}
	input.Tokens = oracle.Tokens(rows, cols, func(grid.Cell) string { return spellings[rng.IntN(len(spellings))] })
	input.Start = world.GivenCell{Cell: grid.Cell{Row: rng.IntN(rows), Col: rng.IntN(cols)}, IsSet: true}
	input.Goal = world.GivenCell{Cell: grid.Cell{Row: rng.IntN(rows), Col: rng.IntN(cols)}, IsSet: true}
	return input
}

// eachWorld loads many puzzles of every kind.
func eachWorld(t *testing.T, try func(name string, w *world.World)) {
	t.Helper()
	var loader world.Loader
	for seed := range uint64(150) {
		for _, preset := range rules.Presets() {
			w, err := loader.Load(randomInput(oracle.Seeded(seed), preset), &halt.Watch{})
			if err != nil {
				t.Fatalf("%s, seed %d: %v", preset.Kind, seed, err)
			}
			try(fmt.Sprintf("%s, seed %d", preset.Kind, seed), w)
		}
	}
}

func TestEnginesGoByTheRulesAndNotByTheKindsName(t *testing.T) {
	engines := NewEngines(&Tables{})
	eachWorld(t, func(name string, w *world.World) {
		nameless := *w
		nameless.Rules = new(*w.Rules)
		nameless.Rules.Preset = nil
		accepted := 0
		for _, engine := range engines {
			if engine.Accepts(&nameless) {
				accepted++
			}
		}
		if accepted == 0 {
			t.Fatalf("%s: no engine accepts it", name)
		}
	})
}

func TestNoEngineChangesItsWorld(t *testing.T) {
	engines := NewEngines(&Tables{})
	describe := func(w *world.World) string {
		return fmt.Sprint(w.Puzzle, oracle.Format(w.Tokens), w.Open, w.Costs, w.SmallCosts, w.Land, w.Fresh, w.Sources, w.Tray, w.Target)
	}
	eachWorld(t, func(name string, w *world.World) {
		before := describe(w)
		if err := engines.Search(Query{World: w, Watch: &halt.Watch{}}, &puzzle.Result{}); err != nil {
			t.Fatal(err)
		}
		if describe(w) != before {
			t.Fatalf("%s was changed", name)
		}
	})
}

func TestEnginesAgreeWithTheRefereeAndWithAPlainSearch(t *testing.T) {
	engines := NewEngines(&Tables{})
	var r referee.Referee
	eachWorld(t, func(name string, w *world.World) {
		var result puzzle.Result
		if err := engines.Search(Query{World: w, Watch: &halt.Watch{}}, &result); err != nil {
			t.Fatal(err)
		}
		r.Use(&w.Puzzle)
		if _, err := r.Check(&result); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if w.Rules.Question.LabelsCells() {
			if err := r.AuditLabels(&result, &halt.Watch{}); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		if w.Rules.Question != rules.BestRoute {
			return
		}
		got := -1.0
		if result.Solved {
			got = result.Answer.Float()
		}
		if want := cheapestRoute(w); math.Abs(got-want) > 1e-9 {
			t.Fatalf("%s: got %v, want %v", name, got, want)
		}
	})
}

// cheapestRoute is the textbook search of a route, under any mechanics.
func cheapestRoute(w *world.World) float64 {
	open := w.Open
	if !w.Rules.WallsBlock() {
		open = oracle.Noise(oracle.Seeded(0), w.Rows, w.Cols, 0)
	}
	if !open.Has(w.Start.Cell) {
		return -1
	}
	graph := oracle.Walker(open, w.Rules.Neighbours)
	if w.Rules.Piece == rules.Jumper {
		graph = oracle.Knight(open)
	}
	price := func(from, to grid.Cell) float64 {
		switch {
		case w.Rules.Cost == rules.ByLength:
			return oracle.Length(from, to)
		case w.Rules.Cost == rules.ByCellNumber:
			return float64(w.CostAt(to))
		case w.Rules.Cost == rules.PerWall && w.Open.Has(to):
			return 0
		default:
			return 1
		}
	}
	cost := oracle.Cheapest(graph, price, w.Start.Cell, w.Goal.Cell)
	if w.Rules.Cost == rules.PerCell && cost >= 0 {
		cost++
	}
	return cost
}
