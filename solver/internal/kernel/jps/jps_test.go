package jps

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

var eightMoves = []grid.Moves{grid.Eight, grid.EightOneOpen, grid.EightBothOpen}

// everyGraph returns a grid's graph for an online search, for one with a cache, and for a stored search.
func everyGraph(t *testing.T, open *grid.Bits, moves grid.Moves) (online, cached, stored *Graph) {
	t.Helper()
	watch := &halt.Watch{}
	online, cached, stored = &Graph{}, &Graph{cachesSuccessors: true}, &Graph{}
	err := errors.Join(online.Build(open, moves, watch), cached.Build(open, moves, watch), stored.Build(open, moves, watch))
	if err == nil && len(stored.coords) > 0 {
		stored.markClear()
		err = stored.preprocess(watch)
	}
	if err != nil {
		t.Fatal(err)
	}
	return online, cached, stored
}

// town returns a grid with buildings whose walls slant.
func town(rng *rand.Rand, rows, cols, buildings int) *grid.Bits {
	open := oracle.Empty(rows, cols)
	for range buildings {
		centre := oracle.AnyCell(rng, open)
		sin, cos := math.Sincos(rng.Float64() * math.Pi)
		length, width := 1+rng.Float64()*float64(rows+cols)/10, 1+rng.Float64()*float64(rows+cols)/30
		for row := range rows {
			for col := range cols {
				down, right := float64(row-centre.Row), float64(col-centre.Col)
				if math.Abs(down*sin+right*cos) < length && math.Abs(down*cos-right*sin) < width {
					open.Unset(grid.Cell{Row: row, Col: col})
				}
			}
		}
	}
	return open
}

func TestEverySearchMatchesPlainDijkstra(t *testing.T) {
	var search Search
	for seed := range uint64(400) {
		rng := oracle.Seeded(seed)
		open := oracle.AnyGrid(rng)
		moves := oracle.OneOf(rng, eightMoves...)
		queries := 2
		switch seed % 4 { // on a small grid the plain search is quick enough for many
		case 0, 1:
			open = oracle.Noise(rng, 1+rng.IntN(25), 1+rng.IntN(25), rng.Float64()*rng.Float64()/2)
			queries = 32
		case 2:
			open = town(rng, 1+rng.IntN(40), 1+rng.IntN(80), 6)
			queries = 6
		}
		online, cached, stored := everyGraph(t, open, moves)
		walker := oracle.Walker(open, moves)
		for range queries {
			start := oracle.AnyCell(rng, open)
			goal := oracle.AnyCell(rng, open)
			if !open.Has(start) || !open.Has(goal) {
				continue
			}
			want := oracle.Cheapest(walker, oracle.Length, start, goal)
			for i, graph := range []*Graph{online, cached, stored} {
				steps, found, err := search.Route(graph, start, goal, &halt.Watch{})
				got := oracle.RouteCost(walker, oracle.Length, grid.Route{Start: start, Steps: steps}, goal)
				isShortest := math.Abs(got-want) <= 1e-9 // false for NaN
				if err != nil || found != (want >= 0) || found && !isShortest {
					t.Fatalf("seed %d, graph %d, moves %d, %v to %v: found %v of length %v (%v), want %v",
						seed, i, moves, start, goal, found, got, err, want)
				}
			}
		}
	}
}

// The stored search is quick enough to check the online one on large grids, over many queries.
func TestTheOnlineSearchMatchesTheStoredOneWhateverItHasCached(t *testing.T) {
	var plain, caching, reference Search
	watch := &halt.Watch{}
	for seed := range uint64(60) {
		rng := oracle.Seeded(seed)
		rows, cols := 50+rng.IntN(150), 50+rng.IntN(150)
		open := oracle.OneOf(rng, town(rng, rows, cols, 20), oracle.Noise(rng, rows, cols, rng.Float64()*rng.Float64()/2))
		online, cached, stored := everyGraph(t, open, oracle.OneOf(rng, eightMoves...))
		for range 50 {
			start := oracle.AnyCell(rng, open)
			goal := oracle.AnyCell(rng, open)
			if !open.Has(start) || !open.Has(goal) {
				continue
			}
			want, wantFound, _ := reference.Route(stored, start, goal, watch)
			got, found, _ := plain.Route(online, start, goal, watch)
			if found != wantFound || len(got) != len(want) || plain.Diagonal != reference.Diagonal {
				t.Fatalf("seed %d, %v to %v: %d steps with %d diagonal, want %d with %d",
					seed, start, goal, len(got), plain.Diagonal, len(want), reference.Diagonal)
			}
			again, _, _ := caching.Route(cached, start, goal, watch)
			if !slices.Equal(again, got) {
				t.Fatalf("seed %d, %v to %v: the cache changed the route", seed, start, goal)
			}
		}
	}
}

func TestTheMapChoosesItsSearch(t *testing.T) {
	rng := oracle.Seeded(1)
	for _, c := range []struct {
		name           string
		open           *grid.Bits
		isPreprocessed bool
	}{
		{"maze", oracle.Maze(rng, 99, 99), true},
		{"town", town(rng, 400, 400, 20), false},
		{"pillars", oracle.Noise(rng, 200, 200, 0.005), true},
		{"too wide", oracle.Noise(rng, 20, maxSide+1, 0.05), false},
	} {
		watch := &halt.Watch{}
		shared, err := BuildShared(c.open, grid.EightBothOpen, watch)
		if err != nil {
			t.Fatal(err)
		}
		if shared.isPreprocessed() != c.isPreprocessed {
			t.Errorf("%s: preprocessed is %v", c.name, shared.isPreprocessed())
		}
		var own Graph
		if err := own.Build(c.open, grid.EightBothOpen, watch); err != nil {
			t.Fatal(err)
		}
		var search Search
		for range 20 {
			start := own.coords[rng.IntN(len(own.coords))].cell()
			goal := own.coords[rng.IntN(len(own.coords))].cell()
			want, _, _ := search.Route(&own, start, goal, watch)
			got, _, _ := search.Route(shared, start, goal, watch)
			if len(got) != len(want) {
				t.Fatalf("%s, %v to %v: %d steps, want %d", c.name, start, goal, len(got), len(want))
			}
		}
	}
}

func TestTheUnitsAreAConvergentOfRootTwo(t *testing.T) {
	const difference int64 = diagonalLength*diagonalLength - 2*straightLength*straightLength
	if difference != -1 {
		t.Errorf("diagonal² - 2·straight² = %d", difference)
	}
}
