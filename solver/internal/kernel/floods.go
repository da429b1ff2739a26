package kernel

import (
	"github.com/gridmill/gridmill/solver/internal/kernel/flood"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

type spreadEngine struct{ search flood.Spreader }

func (*spreadEngine) Accepts(w *world.World) bool { return w.Rules.Question == rules.SpreadRounds }

// Search gives the rounds even if some cell is never reached, so that a proof can confirm that.
func (e *spreadEngine) Search(q Query, result *puzzle.Result) (err error) {
	var lastRound int
	if q.OmitsLabels {
		lastRound, result.Solved, err = e.search.LastRound(q.Fresh, q.Sources, q.Rules.Neighbours, q.Watch)
	} else {
		lastRound, result.Solved, result.Labels, err = e.search.Rounds(q.Fresh, q.Sources, q.Rules.Neighbours, q.Watch)
	}
	result.Answer = puzzle.Whole(lastRound)
	return err
}

// zeroOneEngine finds the fewest walls entered.
type zeroOneEngine struct{ search flood.Breacher }

func (*zeroOneEngine) Accepts(w *world.World) bool { return isWalk(w) && w.Rules.Cost == rules.PerWall }

func (e *zeroOneEngine) Search(q Query, result *puzzle.Result) error {
	walls, steps, err := e.search.Route(q.Open, q.Start.Cell, q.Goal.Cell, q.Rules.Neighbours, q.Watch)
	if err != nil {
		return err
	}
	result.SetRoute(q.Start.Cell, steps, puzzle.Whole(walls))
	return nil
}
