package jump

import (
	"errors"
	"math"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/plain"
)

func TestJumpsMatchPlainDijkstraWithAndWithoutASurvey(t *testing.T) {
	var search Search
	var bare, surveyed Chart
	for seed := range uint64(400) {
		rng := plain.Seeded(seed)
		open, moves := plain.AnyGrid(rng), grid.Eight+grid.Moves(rng.IntN(3))
		if seed%2 == 0 {
			open = plain.Noise(rng, 1+rng.IntN(25), 1+rng.IntN(25), rng.Float64()*rng.Float64()/2)
		}
		watch := &halt.Watch{}
		if err := errors.Join(bare.Draw(open, moves, watch), surveyed.Draw(open, moves, watch), surveyed.Survey(watch)); err != nil {
			t.Fatal(err)
		}
		graph := plain.Walker(open, moves)
		for range 2 + 30*(1-seed%2) {
			start, goal := plain.AnyCell(rng, open), plain.AnyCell(rng, open)
			if !open.Has(start) || !open.Has(goal) {
				continue
			}
			want := plain.Cheapest(graph, plain.Length, start, goal)
			for _, chart := range []*Chart{&bare, &surveyed} {
				steps, found, err := search.Route(chart, start, goal, &halt.Watch{})
				got := plain.Worth(graph, plain.Length, grid.Route{Start: start, Steps: steps}, goal)
				if err != nil || found != (want >= 0) || found && (math.IsNaN(got) || math.Abs(got-want) > 1e-9) {
					t.Fatalf("seed %d, moves %d, %v to %v: found %v of length %v (%v), want %v", seed, moves, start, goal, found, got, err, want)
				}
			}
		}
	}
}

func TestTheUnitsAreAConvergentOfRootTwo(t *testing.T) {
	if got := diagonal*diagonal - 2*straight*straight; got != -1 {
		t.Errorf("diagonal² - 2·straight² = %d", got)
	}
}
