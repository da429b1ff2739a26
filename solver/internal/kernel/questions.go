package kernel

import (
	"math"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/kernel/hull"
	"github.com/gridmill/gridmill/solver/internal/kernel/npuzzle"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// These engines each answer a question that is not a route between two ends.

type hullEngine struct{}

func (hullEngine) Accepts(w *world.World) bool { return w.Rules.Question == rules.ShortestLoop }

func (hullEngine) Search(q Query, result *puzzle.Result) error {
	if loop, found := hull.Around(q.Land); found {
		result.SetRoute(loop.Start, loop.Steps, puzzle.Length(loop.Straight, loop.Diagonal))
	}
	return nil
}

type slidesEngine struct{ patterns *npuzzle.Tables }

func (slidesEngine) Accepts(w *world.World) bool { return w.Rules.Question == rules.FewestSlides }

func (e slidesEngine) Search(q Query, result *puzzle.Result) error {
	homeOfTile := make([]int, len(q.Target))
	for cell, tile := range q.Target {
		homeOfTile[tile] = cell
	}
	homes := make([]int, len(q.Tray))
	for cell, tile := range q.Tray {
		homes[cell] = homeOfTile[tile]
	}
	tray := npuzzle.Tray{Rows: q.Rows, Cols: q.Cols, Homes: homes, Blank: q.Offset(q.Start.Cell)}
	steps, found, err := e.solve(tray, q)
	if found {
		result.SetRoute(q.Start.Cell, steps, puzzle.Whole(len(steps)))
	}
	return err
}

func (e slidesEngine) solve(tray npuzzle.Tray, q Query) (steps []grid.Step, found bool, err error) {
	if q.Probe != nil {
		return npuzzle.SolveIfEasy(tray, int(min(q.Probe.Answer, math.MaxInt32)), q.Watch)
	}
	return npuzzle.Solve(tray, e.patterns, q.Watch)
}
