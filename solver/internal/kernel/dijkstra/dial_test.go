package dijkstra

import (
	"context"
	"errors"
	"math"
	"slices"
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
	for seed := range uint64(800) {
		rng := oracle.Seeded(seed)
		open := oracle.AnyGrid(rng)
		if seed%400 == 0 {
			open = oracle.Noise(rng, 730+rng.IntN(8), 730+rng.IntN(8), 0.2) // It is stored in bands.
		}
		moves := oracle.OneOf(rng, grid.Four, grid.Four, grid.Eight, grid.EightOneOpen, grid.EightBothOpen)
		start, goal := oracle.AnyEnds(rng, open)
		least := oracle.OneOf[int64](rng, 0, 1, 7)
		spread := oracle.OneOf[int64](rng, 1, 2, 9, 20, 64, 1000, grid.WallCost-least)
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

func TestExpandLeavesWhatItsPortableTwinDoes(t *testing.T) {
	var quick, portable Dial
	var costs grid.SmallCosts
	for seed := range uint64(300) {
		rng := oracle.Seeded(seed)
		open := oracle.AnyGrid(rng)
		start, _ := oracle.AnyEnds(rng, open)
		limit := oracle.OneOf[int64](rng, 1, 2, 10, 20, 64, 1000, grid.WallCost)
		numbers := make([]int64, open.Rows*open.Cols)
		for i := range numbers {
			numbers[i] = rng.Int64N(limit)
		}
		costs.Narrow(open, numbers)
		inBands := rng.IntN(2) == 0
		for _, d := range []*Dial{&quick, &portable} {
			d.load(&costs, inBands)
			d.begin(d.field.indexOf(start))
		}
		const corner = 0 // No straight step sees it, so both go on to the end.
		for quick.ring.waiting > 0 {
			quick.expand(corner, 1+rng.IntN(100), grid.Four)
		}
		portable.expandPortably(corner, math.MaxInt, grid.Four)
		if !slices.Equal(quick.field.cells, portable.field.cells) || quick.ring.spent != portable.ring.spent {
			t.Fatalf("seed %d: the twins differ", seed)
		}
	}
}
