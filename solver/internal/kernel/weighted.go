package kernel

import (
	"errors"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/kernel/dijkstra"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// dijkstraEngine finds the least sum of the cells entered.
type dijkstraEngine struct {
	dial     dijkstra.Dial
	heap     dijkstra.Search
	narrowed grid.SmallCosts
}

func (*dijkstraEngine) Accepts(w *world.World) bool {
	return isWalk(w) && w.Rules.Cost == rules.ByCellNumber
}

func (e *dijkstraEngine) Search(q Query, result *puzzle.Result) error {
	if !q.EndsAreOpen() {
		return nil
	}
	cost, steps, err := e.route(q)
	if errors.Is(err, dijkstra.ErrOverflow) {
		return puzzle.OverLimit("%v", err)
	}
	if cost >= 0 {
		result.SetRoute(q.Start.Cell, steps, puzzle.Answer{Whole: cost})
	}
	return err
}

// route uses buckets where the costs are small. Composed rules load theirs wide, whatever their size.
func (e *dijkstraEngine) route(q Query) (int64, []grid.Step, error) {
	small := q.SmallCosts
	if small == nil && grid.FitsSmallCosts(q.Rows, q.Cols) && e.narrowed.Narrow(q.Open, q.Costs) {
		small = &e.narrowed
	}
	if small != nil {
		return e.dial.Route(small, q.Start.Cell, q.Goal.Cell, q.Rules.Neighbours, q.Watch)
	}
	return e.heap.Route(q.Open, q.Costs, q.Start.Cell, q.Goal.Cell, q.Rules.Neighbours, q.Watch)
}
