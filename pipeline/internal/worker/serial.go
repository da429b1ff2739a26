package worker

import (
	"context"

	"github.com/gridmill/gridmill/pipeline/internal/process"
	"github.com/gridmill/gridmill/pipeline/internal/source"
	"github.com/gridmill/gridmill/pipeline/internal/store"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
	"github.com/gridmill/gridmill/solver"
)

// Visitor is given a puzzle's row and its drawing, or nil for none. Both are valid during the call.
type Visitor func(row *summary.Row, drawing *solver.Grid) error

// Visit solves the files one puzzle after another, on this goroutine, and stores nothing.
func Visit(ctx context.Context, job Job, visit Visitor) error {
	job.Process.Draws = true
	own := newStages(ctx, job, store.NoHistory{})
	for i := range job.Files {
		if err := visitFile(ctx, &own, &job.Files[i], visit); err != nil {
			return err
		}
	}
	return nil
}

func visitFile(ctx context.Context, own *stages, file *source.File, visit Visitor) error {
	defer own.releaseHuge()
	puzzles := own.loadClaims(file)
	open := own.open(file, &puzzles.Claims)
	defer open.Close()
	for {
		batch := own.reader.Cut(open)
		for i := range batch.Records {
			outcome, err := own.processor.Process(ctx, &puzzles, &batch.Records[i], process.Text{})
			if err != nil {
				return err
			}
			if err := visitRows(ctx, own.processor, &outcome.Row, visit); err != nil {
				return err
			}
		}
		if batch.IsLast {
			return nil
		}
	}
}

// visitRows visits a puzzle's first row, and that of each later claim.
func visitRows(ctx context.Context, processor *process.Processor, row *summary.Row, visit Visitor) (err error) {
	for row != nil {
		if err := visit(row, processor.Drawing()); err != nil {
			return err
		}
		row, err = processor.NextRow(ctx)
		if err != nil {
			return err
		}
	}
	return nil
}
