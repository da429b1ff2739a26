package kernel

import (
	"github.com/gridmill/gridmill/solver/internal/kernel/tiny"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// tinyEngine finds the fewest steps on a grid that fits in registers.
type tinyEngine struct{ search tiny.Search }

func (*tinyEngine) Accepts(w *world.World) bool {
	return isWalk(w) && w.Rules.StepsCostAlike() && tiny.Suits(w.Open, w.Rules.Neighbours)
}

func (e *tinyEngine) Search(q Query, result *puzzle.Result) error {
	if !q.EndsAreOpen() {
		return nil
	}
	steps, found := e.search.Route(q.Open, q.Start.Cell, q.Goal.Cell, q.Rules.Neighbours)
	if found {
		result.SetRoute(q.Start.Cell, steps, costOfEqualSteps(q.Rules.Cost, len(steps)))
	}
	return nil
}
