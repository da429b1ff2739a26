package kernel

import (
	"errors"
	"math"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/kernel/hull"
	"github.com/gridmill/gridmill/solver/internal/kernel/npuzzle"
	"github.com/gridmill/gridmill/solver/internal/kernel/regions"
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

type regionsEngine struct{ search regions.Search }

func (*regionsEngine) Accepts(w *world.World) bool { return w.Rules.Question == rules.RegionFigures }

func (e *regionsEngine) Search(q Query, result *puzzle.Result) error {
	measure := q.Rules.Choices[rules.Measure]
	found, err := e.search.Survey(q.Land, regions.Terms{
		Moves:     q.Rules.Neighbours,
		OffBorder: q.Rules.Survey.OffBorder,
		Weights:   q.Costs,
		Total:     measure == rules.TotalSize,
		Shore:     measure == rules.Shore,
	}, q.Watch)
	if errors.Is(err, regions.ErrTooLarge) || errors.Is(err, regions.ErrTooHeavy) {
		return puzzle.OverLimit("%v", err)
	}
	result.Solved = true
	result.Labels = found.Labels
	figures := &result.Regions
	*figures = puzzle.Regions{Count: int64(found.Count), Largest: found.Heaviest, Perimeter: int64(found.Perimeter), Shapes: int64(found.Shapes)}
	switch measure {
	case rules.TotalSize:
		figures.Further, figures.FurtherFigure = measure, found.Total
	case rules.Shore:
		figures.Further, figures.FurtherFigure = measure, int64(found.Shore)
	default:
	}
	result.Answer, _ = figures.Figure(measure)
	return err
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
