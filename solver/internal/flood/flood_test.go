package flood

import (
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/plain"
)

func TestBreachMatchesPlainDijkstra(t *testing.T) {
	var search Search
	for seed := range uint64(300) {
		rng := plain.Seeded(seed)
		open, moves := plain.AnyGrid(rng), grid.Moves(rng.IntN(2))
		start, goal := plain.AnyCell(rng, open), plain.AnyCell(rng, open)
		graph := plain.Walker(plain.Noise(rng, open.Rows, open.Cols, 0), moves)
		price := func(_, to grid.Cell) float64 {
			if open.Has(to) {
				return 0
			}
			return 1
		}
		want := plain.Cheapest(graph, price, start, goal)
		walls, steps, err := search.Breach(open, start, goal, moves, &halt.Watch{})
		if worth := plain.Worth(graph, price, grid.Route{Start: start, Steps: steps}, goal); err != nil || float64(walls) != want || worth != want {
			t.Fatalf("seed %d: %d walls by a route worth %v (%v), want %v", seed, walls, worth, err, want)
		}
	}
}

func TestSpreadMatchesPlainBFS(t *testing.T) {
	var search Search
	for seed := range uint64(200) {
		rng := plain.Seeded(seed)
		fresh, moves := plain.AnyGrid(rng), grid.Moves(rng.IntN(2))
		sources := plain.Noise(rng, fresh.Rows, fresh.Cols, 1)
		var seeds []grid.Cell
		for range rng.IntN(5) {
			seeds = append(seeds, plain.AnyCell(rng, fresh))
			sources.Set(seeds[len(seeds)-1])
			fresh.Unset(seeds[len(seeds)-1])
		}
		want := plain.Flood(plain.Walker(fresh, moves), seeds...)
		last, covered, rounds, err := search.Spread(fresh, sources, moves, &halt.Watch{})
		wantLast, wantCovered := 0, true
		for i, got := range rounds {
			cell := grid.Cell{Row: i / fresh.Cols, Col: i % fresh.Cols}
			round, reached := want[cell]
			if reached != (got >= 0) || reached && int(got) != round {
				t.Fatalf("seed %d: round %d at %v, want %d %v", seed, got, cell, round, reached)
			}
			wantLast, wantCovered = max(wantLast, round), wantCovered && (reached || !fresh.Has(cell))
		}
		if err != nil || last != wantLast || covered != wantCovered {
			t.Fatalf("seed %d: %d %v %v, want %d %v", seed, last, covered, err, wantLast, wantCovered)
		}
	}
}
