package kernel

import (
	"errors"

	"github.com/gridmill/gridmill/solver/internal/kernel/bitbfs"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// isWalk reports whether a puzzle asks for a route of steps to neighbours.
func isWalk(w *world.World) bool {
	return w.Rules.Question == rules.BestRoute && w.Rules.Piece == rules.Walker
}

// bitParallelEngine finds the fewest steps.
type bitParallelEngine struct{ search bitbfs.Search }

func (*bitParallelEngine) Accepts(w *world.World) bool { return isWalk(w) && w.Rules.StepsCostAlike() }

func (e *bitParallelEngine) Search(q Query, result *puzzle.Result) error {
	if !q.EndsAreOpen() {
		return nil
	}
	steps, found, err := e.search.Route(q.Open, q.Start.Cell, q.Goal.Cell, q.Rules.Neighbours, q.Watch)
	if errors.Is(err, bitbfs.ErrTooLarge) {
		return puzzle.OverLimit("%v", err)
	}
	if found {
		result.SetRoute(q.Start.Cell, steps, costOfEqualSteps(q.Rules.Cost, len(steps)))
	}
	return err
}

func costOfEqualSteps(cost rules.Cost, steps int) puzzle.Answer {
	switch cost {
	case rules.PerCell:
		return puzzle.Whole(steps + 1)
	case rules.ByLength:
		return puzzle.Length(steps, 0)
	default:
		return puzzle.Whole(steps)
	}
}
