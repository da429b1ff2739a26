package tiny

import (
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

func TestRoutesAreLegalAndAsShortAsAPlainSearchFinds(t *testing.T) {
	rng := oracle.Seeded(1)
	var search Search
	for round := range 5000 {
		rows, cols := min(1+rng.IntN(20), side), min(1+rng.IntN(20), side)
		open := oracle.Noise(rng, rows, cols, oracle.OneOf(rng, 0, 0.2, 0.4, 0.6))
		if round%10 == 0 {
			open = oracle.Serpentine(rows, cols)
		}
		start, goal := oracle.AnyCell(rng, open), oracle.AnyCell(rng, open)
		open.Set(start)
		open.Set(goal)
		moves := oracle.OneOf(rng, grid.Four, grid.Eight)
		compass := grid.Compass()
		neighbours := func(from grid.Cell) (cells []grid.Cell) {
			for _, step := range compass[:moves.Count()] {
				if open.Has(from.After(step)) {
					cells = append(cells, from.After(step))
				}
			}
			return cells
		}
		toGoal := oracle.Distances(neighbours, goal)
		want, isReached := toGoal[start]

		steps, found := search.Route(open, start, goal, moves)
		if found != isReached || len(steps) != want {
			t.Fatalf("round %d: got %d steps (%t), want %d (%t)", round, len(steps), found, want, isReached)
		}
		at := start
		for i, step := range steps {
			at = at.After(step)
			isAllowed := moves == grid.Eight || step.Rows()*step.Cols() == 0
			if !isAllowed || !open.Has(at) || toGoal[at] != want-1-i {
				t.Fatalf("round %d: step %d, to %v, is illegal or leads no nearer", round, i+1, at)
			}
		}
	}
}

func TestSpreadingMatchesItsPortableTwin(t *testing.T) {
	rng := oracle.Seeded(2)
	for round := range 2000 {
		var free, target level
		var got, want levels
		for i := rowBytes; i < (1+side)*rowBytes; i++ {
			free[i] = byte(rng.Uint32() | rng.Uint32())
		}
		origin := grid.Cell{Row: rng.IntN(side), Col: rng.IntN(side)}
		free[byteOf(origin)] = 0xff
		got[0].hold(origin)
		want[0].hold(origin)
		target.hold(grid.Cell{Row: rng.IntN(side), Col: rng.IntN(side)})
		hasDiagonals := round%2 == 0
		if spread(&got, &free, &target, hasDiagonals) != spreadPortably(&want, &free, &target, hasDiagonals) || got != want {
			t.Fatalf("round %d: the levels differ", round)
		}
	}
}
