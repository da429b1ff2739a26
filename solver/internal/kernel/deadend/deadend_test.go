package deadend

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

// anyMaze returns a maze with its rooms on any parity. It may have loops, doors in its border, parts that are cut off, and flaws.
func anyMaze(rng *rand.Rand) *grid.Bits {
	sides := []int{1, 2, 3, 4, 5, 6, 9, 14, 21, 62, 63, 64, 65, 66, 128, 129}
	maze := oracle.Maze(rng, oracle.OneOf(rng, sides...), oracle.OneOf(rng, sides...))
	top, left := rng.IntN(3), rng.IntN(3)
	loops := oracle.OneOf(rng, 0, 0, 0, 0.003, 0.05, 0.5, 1)
	cuts := oracle.OneOf(rng, 0, 0, 0, 0.002, 0.2)
	open := &grid.Bits{}
	open.Reset(maze.Rows+top, maze.Cols+left)
	for row := range open.Rows {
		for col := range open.Cols {
			inMaze := grid.Cell{Row: row - top, Col: col - left}
			isOpen := oracle.IsOpen(maze, inMaze)
			isDoor := (inMaze.Row+inMaze.Col)&1 == 1 && min(inMaze.Row, inMaze.Col) >= -1
			if isDoor {
				isOpen = isOpen && rng.Float64() >= cuts || rng.Float64() < loops
			}
			if isOpen {
				open.Set(grid.Cell{Row: row, Col: col})
			}
		}
	}
	switch rng.IntN(12) {
	case 0, 1, 2:
		for range 1 + rng.IntN(6) {
			open.Set(oracle.AnyCell(rng, open))
		}
	case 3, 4:
		open.Unset(oracle.AnyCell(rng, open))
	}
	return open
}

func TestRoutesMatchPlainBFS(t *testing.T) {
	var search Search
	var routes, routesByCells, noRoutes, declined int
	for seed := range uint64(4000) {
		rng := oracle.Seeded(seed)
		open := anyMaze(rng)
		if seed%4 == 0 {
			open = oracle.AnyGrid(rng)
		}
		moves := oracle.OneOf(rng, grid.Four, grid.Four, grid.Eight, grid.EightOneOpen, grid.EightBothOpen)
		start, goal := oracle.AnyCell(rng, open), oracle.AnyCell(rng, open)
		if start == goal || !open.Has(start) || !open.Has(goal) {
			continue
		}
		steps, found, err := search.Route(nil, open, start, goal, moves, &halt.Watch{})
		if errors.Is(err, ErrUnsuited) {
			declined++
			continue
		}
		graph := oracle.Walker(open, moves)
		want, reachable := oracle.Distances(graph, start)[goal]
		if err != nil || found != reachable {
			t.Fatalf("seed %d, moves %d: found %v (%v), want %v", seed, moves, found, err, reachable)
		}
		if !found {
			noRoutes++
			continue
		}
		routes++
		if search.spacing == 1 {
			routesByCells++
		}
		length := oracle.RouteCost(graph, oracle.Each, grid.Route{Start: start, Steps: steps}, goal)
		if length != float64(want) {
			t.Fatalf("seed %d, moves %d: %v steps, want %d", seed, moves, length, want)
		}
	}
	if routes < 500 || routesByCells < 50 || noRoutes < 50 || declined < 50 {
		t.Errorf("too few to test each: %d routes, %d by cells, %d without, %d declined", routes, routesByCells, noRoutes, declined)
	}
}

func TestAPerfectMazeNeedsNoSearch(t *testing.T) {
	open := oracle.Maze(oracle.Seeded(1), 101, 131)
	var search Search
	_, found, err := search.Route(nil, open, grid.Cell{}, grid.Cell{Row: 100, Col: 130}, grid.Four, &halt.Watch{})
	if !LooksPerfect(open) {
		t.Error("it does not look perfect")
	}
	if !found || search.loops.before != nil {
		t.Errorf("found %v (%v), searched %v", found, err, search.loops.before != nil)
	}
}

func TestOtherGridsAreDeclined(t *testing.T) {
	for name, open := range map[string]*grid.Bits{"open": oracle.Empty(99, 99), "serpentine": oracle.Serpentine(301, 301)} {
		var search Search
		_, _, err := search.Route(nil, open, grid.Cell{}, grid.Cell{Col: 2}, grid.Four, &halt.Watch{})
		if !errors.Is(err, ErrUnsuited) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestADeadlineStopsIt(t *testing.T) {
	watch := halt.New(context.Background(), time.Unix(1, 0))
	var search Search
	_, found, err := search.Route(nil, oracle.Maze(oracle.Seeded(1), 51, 51), grid.Cell{}, grid.Cell{Col: 50}, grid.Four, &watch)
	if found || !errors.Is(err, halt.ErrTimeout) {
		t.Errorf("found %v (%v)", found, err)
	}
}

func BenchmarkCornerToCorner(b *testing.B) {
	const side = 301
	goal := grid.Cell{Row: side - 1, Col: side - 1}
	for _, extraDoors := range []int{0, 20, 2000} {
		rng := oracle.Seeded(1)
		mazes := make([]*grid.Bits, 16) // several, so that the branch predictor cannot learn one
		for i := range mazes {
			mazes[i] = oracle.Maze(rng, side, side)
			for range extraDoors {
				mazes[i].Set(grid.Cell{Row: 2 * rng.IntN(side/2), Col: 2*rng.IntN(side/2) + 1})
			}
		}
		for moves, name := range []string{grid.Four: "four", grid.Eight: "eight"} {
			b.Run(fmt.Sprint(extraDoors, "-loops/", name), func(b *testing.B) {
				var search Search
				var steps []grid.Step
				for i := 0; b.Loop(); i++ {
					var found bool
					steps, found, _ = search.Route(steps, mazes[i%len(mazes)], grid.Cell{}, goal, grid.Moves(moves), &halt.Watch{})
					if !found {
						b.Fatal("no route")
					}
				}
			})
		}
	}
}
