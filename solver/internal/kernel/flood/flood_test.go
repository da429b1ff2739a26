package flood

import (
	"slices"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

func TestBreachMatchesPlainDijkstra(t *testing.T) {
	var search Breacher
	for seed := range uint64(300) {
		rng := oracle.Seeded(seed)
		open := oracle.AnyGrid(rng)
		moves := oracle.OneOf(rng, grid.Four, grid.Eight)
		start := oracle.AnyCell(rng, open)
		goal := oracle.AnyCell(rng, open)
		throughWalls := oracle.Walker(oracle.Empty(open.Rows, open.Cols), moves)
		wallsEntered := func(_, to grid.Cell) float64 {
			if open.Has(to) {
				return 0
			}
			return 1
		}
		want := oracle.Cheapest(throughWalls, wallsEntered, start, goal)

		walls, steps, err := search.Route(open, start, goal, moves, &halt.Watch{})
		routeCost := oracle.RouteCost(throughWalls, wallsEntered, grid.Route{Start: start, Steps: steps}, goal)
		if err != nil || float64(walls) != want || routeCost != want {
			t.Fatalf("seed %d: %d walls by a route through %v (%v), want %v", seed, walls, routeCost, err, want)
		}
		passed := map[grid.Cell]bool{}
		for cell := range (grid.Route{Start: start, Steps: steps}).Cells() {
			passed[cell] = true
		}
		if len(passed) != len(steps)+1 {
			t.Fatalf("seed %d: the route passes a cell twice", seed)
		}
	}
}

// plainSpread is the plain twin of Rounds.
func plainSpread(fresh *grid.Bits, sources []grid.Cell, moves grid.Moves) (last int, covered bool, rounds []int32) {
	distances := oracle.Distances(oracle.Walker(fresh, moves), sources...)
	covered = true
	for i := range fresh.Rows * fresh.Cols {
		cell := grid.Cell{Row: i / fresh.Cols, Col: i % fresh.Cols}
		round, reached := distances[cell]
		if !reached {
			round = neverReached
			covered = covered && !fresh.Has(cell)
		}
		last = max(last, round)
		rounds = append(rounds, int32(round))
	}
	return last, covered, rounds
}

func TestSpreadMatchesPlainBFS(t *testing.T) {
	var search Spreader
	for seed := range uint64(200) {
		rng := oracle.Seeded(seed)
		fresh := oracle.AnyGrid(rng)
		moves := oracle.OneOf(rng, grid.Four, grid.Eight)
		var sources grid.Bits
		sources.Reset(fresh.Rows, fresh.Cols)
		var sourceCells []grid.Cell
		for range rng.IntN(oracle.OneOf(rng, 5, 5, 50, 500)) {
			cell := oracle.AnyCell(rng, fresh)
			sourceCells = append(sourceCells, cell)
			sources.Set(cell)
			fresh.Unset(cell)
		}
		wantLast, wantCovered, wantRounds := plainSpread(fresh, sourceCells, moves)

		last, covered, rounds, err := search.Rounds(fresh, &sources, moves, &halt.Watch{})
		if err != nil || last != wantLast || covered != wantCovered {
			t.Fatalf("seed %d: last round %d, covered %v (%v); want %d, %v", seed, last, covered, err, wantLast, wantCovered)
		}
		if !slices.Equal(rounds, wantRounds) {
			t.Fatalf("seed %d: the cells' rounds differ", seed)
		}
		last, covered, err = search.LastRound(fresh, &sources, moves, &halt.Watch{})
		if err != nil || covered != wantCovered || covered && last != wantLast {
			t.Fatalf("seed %d: without labels, last round %d, covered %v (%v); want %d, %v", seed, last, covered, err, wantLast, wantCovered)
		}
	}
}

func TestARouteAcrossOpenGroundDoesNotWind(t *testing.T) {
	// A thick wall cuts the grid in two. Its one thin place is far from the straight way.
	const side, wallCol, thinRow = 200, 100, 190
	open := oracle.Empty(side, side)
	for row := range side {
		open.Unset(grid.Cell{Row: row, Col: wallCol})
		open.Unset(grid.Cell{Row: row, Col: wallCol + 1})
	}
	open.Set(grid.Cell{Row: thinRow, Col: wallCol})
	const fewestSteps = 2*thinRow + side - 1
	walls, steps, err := new(Breacher).Route(open, grid.Cell{}, grid.Cell{Col: side - 1}, grid.Four, &halt.Watch{})
	if err != nil || walls != 1 || len(steps) > fewestSteps*5/4 {
		t.Errorf("%d walls in %d steps (%v), want 1 in about %d", walls, len(steps), err, fewestSteps)
	}
}

func TestALoneCellIsFoundAtAnyPlace(t *testing.T) {
	for seed := range uint64(300) {
		rng := oracle.Seeded(seed)
		fresh := oracle.Noise(rng, 1+rng.IntN(4), oracle.OneOf(rng, 1, 63, 64, 65, 128, 130), oracle.OneOf(rng, 0.05, 0.2))
		moves := oracle.OneOf(rng, grid.Four, grid.Eight)
		sources := oracle.Noise(rng, fresh.Rows, fresh.Cols, 0.9)
		for word, cells := range sources.Words {
			fresh.Words[word] &^= cells
		}
		want := false
		compass := grid.Compass()
		for i := range fresh.Rows * fresh.Cols {
			cell := grid.Cell{Row: i / fresh.Cols, Col: i % fresh.Cols}
			isCarrier := func(step grid.Step) bool { return fresh.Has(cell.After(step)) || sources.Has(cell.After(step)) }
			want = want || fresh.Has(cell) && !slices.ContainsFunc(compass[:moves.Count()], isCarrier)
		}
		if got := hasLoneCell(fresh, sources, moves); got != want {
			t.Fatalf("seed %d: got %t", seed, got)
		}
	}
}

func TestGrowRowsMatchesGrowWords(t *testing.T) {
	for seed := range uint64(100) {
		rng := oracle.Seeded(seed)
		fresh := oracle.AnyGrid(rng)
		reached := oracle.Noise(rng, fresh.Rows, fresh.Cols, oracle.OneOf(rng, 0.5, 0.99))
		var got, want grid.Bits
		got.Reset(fresh.Rows, fresh.Cols)
		want.Reset(fresh.Rows, fresh.Cols)
		changed := growRows(&got, reached, fresh)
		wantChanged := growWords(&want, reached, fresh, fresh.RowStart(0), fresh.RowStart(fresh.Rows))
		if changed != wantChanged || !slices.Equal(got.Words, want.Words) {
			t.Fatalf("seed %d: %d words changed, want %d, or they differ", seed, changed, wantChanged)
		}
	}
}

func TestALineThatTouchesTheRouteLeavesNoLoop(t *testing.T) {
	// The route goes east in a zigzag below its row, and then turns back along that row and leaves it northwards.
	steps := new(straightener).straighten(oracle.Empty(4, 4), grid.Cell{Row: 2}, oracle.Steps("3948"))
	if want := oracle.Steps("68"); !slices.Equal(steps, want) {
		t.Errorf("got %v, want %v", steps, want)
	}
}
