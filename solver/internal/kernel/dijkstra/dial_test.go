package dijkstra

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

func TestDialMatchesTheHeap(t *testing.T) {
	var heap Search
	var dial Dial
	var small grid.SmallCosts
	for seed := range uint64(1500) {
		rng := oracle.Seeded(seed)
		open := oracle.AnyGrid(rng)
		moves := oracle.OneOf(rng, grid.Four, grid.Four, grid.Eight, grid.EightOneOpen, grid.EightBothOpen)
		start, goal := oracle.AnyEnds(rng, open)
		least := oracle.OneOf[int64](rng, 0, 1, 7)
		spread := oracle.OneOf[int64](rng, 1, 2, 9, 64, 1000, grid.WallCost-least)
		costs := make([]int64, open.Rows*open.Cols)
		for i := range costs {
			costs[i] = least + rng.Int64N(spread)
		}
		if !small.Narrow(open, costs) {
			t.Fatalf("seed %d: the costs are not small", seed)
		}
		want, _, _ := heap.Route(open, costs, start, goal, moves, &halt.Watch{})

		got, steps, err := dial.Route(&small, start, goal, moves, &halt.Watch{})
		if err != nil || got != want {
			t.Fatalf("seed %d: cost %d (%v), want %d", seed, got, err, want)
		}
		price := func(_, to grid.Cell) float64 { return float64(costs[to.Row*open.Cols+to.Col]) }
		routeCost := oracle.RouteCost(oracle.Walker(open, moves), price, grid.Route{Start: start, Steps: steps}, goal)
		if got != noRoute && routeCost != float64(want) {
			t.Fatalf("seed %d: the route costs %v, want %v", seed, routeCost, want)
		}
	}
}

func TestDialHalts(t *testing.T) {
	const side = 300
	var costs grid.SmallCosts
	costs.Narrow(oracle.Empty(side, side), make([]int64, side*side))
	watch := halt.New(context.Background(), time.Unix(1, 0))
	_, _, err := new(Dial).Route(&costs, grid.Cell{}, grid.Cell{Row: side - 1, Col: side - 1}, grid.Four, &watch)
	if !errors.Is(err, halt.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}
