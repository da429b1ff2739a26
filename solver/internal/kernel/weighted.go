package kernel

import (
	"errors"

	"github.com/gridmill/gridmill/solver/internal/kernel/dijkstra"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// dijkstraEngine finds the least sum of the cells entered.
type dijkstraEngine struct{ search dijkstra.Search }

func (*dijkstraEngine) Accepts(w *world.World) bool {
	return isWalk(w) && w.Rules.Cost == rules.ByCellNumber
}

func (e *dijkstraEngine) Search(q Query, result *puzzle.Result) error {
	if !q.EndsAreOpen() {
		return nil
	}
	cost, steps, err := e.search.Route(q.Open, q.Costs, q.Start.Cell, q.Goal.Cell, q.Rules.Neighbours, q.Watch)
	if errors.Is(err, dijkstra.ErrOverflow) {
		return puzzle.OverLimit("%v", err)
	}
	if cost >= 0 {
		result.SetRoute(q.Start.Cell, steps, puzzle.Answer{Whole: cost})
	}
	return err
}
