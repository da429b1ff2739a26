package kernel

import (
	"github.com/gridmill/gridmill/solver/internal/kernel/jps"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// jumpPointEngine finds the least length, where a diagonal step is longer than a straight one.
type jumpPointEngine struct {
	search   jps.Search
	ownGraph jps.Graph
}

func (*jumpPointEngine) Accepts(w *world.World) bool {
	return isWalk(w) && w.Rules.Cost == rules.ByLength && !w.Rules.StepsCostAlike()
}

func (e *jumpPointEngine) Search(q Query, result *puzzle.Result) error {
	if !q.EndsAreOpen() {
		return nil
	}
	graph, err := e.graphFor(q)
	if err != nil {
		return err
	}
	steps, found, err := e.search.Route(graph, q.Start.Cell, q.Goal.Cell, q.Watch)
	if found {
		diagonal := e.search.Diagonal
		result.SetRoute(q.Start.Cell, steps, puzzle.Length(len(steps)-diagonal, diagonal))
	}
	return err
}

// graphFor returns the graph that the grid's queries share, or else builds one for this query alone.
func (e *jumpPointEngine) graphFor(q Query) (*jps.Graph, error) {
	if q.Graphs != nil {
		return q.Graphs.graphOf(q.Open, q.Rules.Neighbours, q.Watch)
	}
	return &e.ownGraph, e.ownGraph.Build(q.Open, q.Rules.Neighbours, q.Watch)
}
