package knight

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

// These boards are large enough for a corridor. One Search serves them all, so that stale memory would show.
func TestLongRoutesMatchPlainBFS(t *testing.T) {
	var search Search
	boundHeld, boundFailed := 0, 0 // of the routes that a corridor gave
	for seed := range uint64(20) {
		rng := oracle.Seeded(seed)
		rows, cols := oracle.OneOf(rng, 64, 127, 190, 257), oracle.OneOf(rng, 64, 128, 191, 258)
		open := oracle.Noise(rng, rows, cols, oracle.OneOf(rng, 0, 0.1, 0.25, 0.3, 0.35, 0.5))
		if seed%5 == 0 {
			buildFence(open, rng.IntN(cols))
		}
		start := grid.Cell{Row: oracle.OneOf(rng, 0, rows/2, rows-1), Col: oracle.OneOf(rng, 0, cols-1)}
		open.Set(start)
		distances := oracle.Distances(oracle.Knight(open), start)
		for range 80 {
			goal := oracle.AnyCell(rng, open)
			if !open.Has(goal) {
				continue
			}
			search.corridor.met = false
			moves, steps, err := search.AmongWalls(open, start, goal, &halt.Watch{})
			if err != nil {
				t.Fatal(err)
			}
			checkAnswer(t, open, distances, grid.Route{Start: start, Steps: steps}, goal, moves)
			if search.corridor.met && search.whole.met {
				boundFailed++
			} else if search.corridor.met {
				boundHeld++
			}
		}
	}
	if boundHeld == 0 || boundFailed == 0 {
		t.Errorf("%d routes through a corridor stood and %d were searched for again; the test needs both", boundHeld, boundFailed)
	}
}

func TestALongSearchStopsWhenItIsCancelled(t *testing.T) {
	const side = 1000
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	watch := halt.New(ctx, time.Time{})
	open := oracle.Empty(side, side)
	buildFence(open, 0)
	var search Search
	_, _, err := search.AmongWalls(open, grid.Cell{}, grid.Cell{Row: side - 1, Col: side - 1}, &watch)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
