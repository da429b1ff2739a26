package kernel

import (
	"errors"

	"github.com/gridmill/gridmill/solver/internal/kernel/regions"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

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
		Labels:    !q.OmitsLabels,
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
