package kernel

import (
	"github.com/gridmill/gridmill/solver/internal/kernel/flood"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

type spreadEngine struct{ search flood.Search }

func (*spreadEngine) Accepts(w *world.World) bool { return w.Rules.Question == rules.SpreadRounds }

// Search gives the rounds even if some cell is never reached, so that the referee can confirm that.
func (e *spreadEngine) Search(q Query, result *puzzle.Result) error {
	lastRound, covered, rounds, err := e.search.Spread(q.Fresh, q.Sources, q.Rules.Neighbours, q.Watch)
	result.Solved = covered
	result.Answer = puzzle.Whole(lastRound)
	result.Labels = rounds
	return err
}

// zeroOneEngine finds the fewest walls entered.
type zeroOneEngine struct{ search flood.Search }

func (*zeroOneEngine) Accepts(w *world.World) bool { return isWalk(w) && w.Rules.Cost == rules.PerWall }

func (e *zeroOneEngine) Search(q Query, result *puzzle.Result) error {
	walls, steps, err := e.search.Breach(q.Open, q.Start.Cell, q.Goal.Cell, q.Rules.Neighbours, q.Watch)
	if err != nil {
		return err
	}
	result.SetRoute(q.Start.Cell, steps, puzzle.Whole(walls))
	return nil
}
