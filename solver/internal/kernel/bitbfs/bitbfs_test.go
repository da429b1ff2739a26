package bitbfs

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

func TestBothSearchesMatchPlainBFS(t *testing.T) {
	var search Search
	for seed := range uint64(4000) {
		rng := oracle.Seeded(seed)
		open := oracle.AnyGrid(rng)
		moves := oracle.OneOf(rng, grid.Four, grid.Eight, grid.EightOneOpen, grid.EightBothOpen)
		start, goal := oracle.AnyEnds(rng, open)
		graph := oracle.Walker(open, moves)
		want, reachable := oracle.Distances(graph, start)[goal]
		check := func(method string, steps []grid.Step, found bool, err error) {
			if err != nil || found != reachable {
				t.Fatalf("seed %d, %s, moves %d: found %v (%v), want %v", seed, method, moves, found, err, reachable)
			}
			length := oracle.RouteCost(graph, oracle.Each, grid.Route{Start: start, Steps: steps}, goal)
			if found && length != float64(want) {
				t.Fatalf("seed %d, %s, moves %d: %v steps, want %d", seed, method, moves, length, want)
			}
		}

		steps, found, err := search.Route(open, start, goal, moves, &halt.Watch{})
		check("either", steps, found, err)

		result, err := search.byLevels(open, start, goal, moves, &halt.Watch{})
		if result != unsuited && start != goal {
			check("levels alone", search.steps, result == routeFound, err)
		}

		steps, result, err = search.queue.route(nil, open, start, goal, moves, &halt.Watch{})
		check("queue", steps, result == routeFound, err)
	}
}

func TestTheExampleInThePackageComment(t *testing.T) {
	levels := []string{
		"000#2222",
		"0#0#1##2",
		"0#000#.2",
	}
	open := oracle.Empty(len(levels), len(levels[0]))
	for row, line := range levels {
		for col, symbol := range line {
			if symbol == '#' {
				open.Unset(grid.Cell{Row: row, Col: col})
			}
		}
	}
	var search Search
	result, err := search.byLevels(open, grid.Cell{}, grid.Cell{Row: 2, Col: 7}, grid.Four, &halt.Watch{})
	if result != routeFound || len(search.steps) != 13 {
		t.Fatalf("outcome %d with %d steps (%v)", result, len(search.steps), err)
	}
	for row, line := range levels {
		for col, symbol := range line {
			at := position{lane: search.levels.start.lane - row, progress: firstProgress + col}
			for level, digit := range "012" {
				if search.levels.reached(at, level) != (symbol == digit) {
					t.Errorf("row %d, column %d is drawn as %c, but level %d disagrees", row, col, symbol, level)
				}
			}
		}
	}
}

func TestExpandMatchesItsPortableTwin(t *testing.T) {
	const limit = 300
	type innerLoop func(unseen []uint64, planes []wordPlanes, entries []entry, diagonals uint64, stride, head, tail, limit int) (int, int)
	for seed := range uint64(200) {
		rng := oracle.Seeded(seed)
		open := oracle.AnyGrid(rng)
		start := oracle.AnyCell(rng, open)
		diagonals := diagonalMask(oracle.OneOf(rng, grid.Four, grid.Eight))
		stateAfter := func(loop innerLoop) string {
			unseen := slices.Clone(open.Words)
			planes := make([]wordPlanes, len(open.Words))
			entries := make([]entry, 4*limit)
			entries[0] = entryOf(open.Index(start), 0)
			head, tail := loop(unseen, planes, entries, diagonals, open.Stride, 0, 1, limit)
			return fmt.Sprint(head, unseen, planes, entries[:tail])
		}
		if stateAfter(expand) != stateAfter(expandPortably) {
			t.Fatalf("seed %d: the two differ", seed)
		}
	}
}
