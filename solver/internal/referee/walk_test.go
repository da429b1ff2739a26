package referee

import (
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

func TestTheQuickWalkAgreesWithPlayingEachStep(t *testing.T) {
	var legal, illegal int
	for seed := range uint64(5000) {
		rng := oracle.Seeded(seed)
		open := oracle.Noise(rng, 1+rng.IntN(6), 1+rng.IntN(6), 0.2)
		open.Set(grid.Cell{})
		r := refereeOf(t, rules.Maze, rules.Choices{}, oracle.Format(oracle.Spell(open, "#", ".")))
		withMoves := *r.puzzle.Rules
		withMoves.Neighbours = oracle.OneOf(rng, grid.Four, grid.Eight, grid.EightOneOpen, grid.EightBothOpen)
		r.puzzle.Rules = &withMoves
		r.board.read()

		// Most steps are legal. The route may go on after one that is not, and come back to the grid.
		var route grid.Route
		var at grid.Cell
		diagonals := 0
		for range rng.IntN(60) {
			step := oracle.OneOf(rng, compass[:]...)
			if rng.IntN(50) == 0 {
				step = grid.Step(rng.IntN(256))
			}
			if r.puzzle.Contains(at) && r.playWalker(at, step, true) != noFoul && rng.IntN(20) > 0 {
				continue
			}
			route.Steps = append(route.Steps, step)
			at = at.After(step)
			diagonals += grid.Abs(step.Rows() * step.Cols())
		}
		if r.puzzle.Contains(at) && rng.IntN(10) > 0 {
			r.puzzle.Goal.Cell = at
		}

		err := r.playEachStep(route)
		if r.walksToGoal(route) != (err == nil) {
			t.Fatalf("seed %d: the quick walk disagrees with %v", seed, err)
		}
		if err != nil {
			illegal++
			continue
		}
		legal++
		if got := countDiagonals(route.Steps); got != diagonals {
			t.Fatalf("seed %d: %d diagonal steps, want %d", seed, got, diagonals)
		}
	}
	if min(legal, illegal) < 500 {
		t.Errorf("%d legal routes and %d illegal ones: too few to test each", legal, illegal)
	}
}
