package process

import (
	"fmt"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
	"github.com/gridmill/gridmill/solver"
)

// render adds the outputs that the run asks for to an outcome whose row is complete.
// A lone puzzle that failed has none. In a file of several it keeps its place among the others.
func (p *Processor) render(record *formats.Record) (err error) {
	row, text := &p.outcome.Row, &p.outcome.Text
	if row.Solution == nil && !record.Numbered() {
		return nil
	}
	result := formats.Outcome{Solution: row.Solution, Status: row.Status.String(), Message: row.Message}
	if p.config.Render.Grids {
		text.Grid = p.entry.Annotate(text.Grid, result)
	}
	if p.config.Render.Answers {
		text.Answers, err = p.entry.AppendAnswer(text.Answers, p.config.AnswerFormat, string(row.ID), result)
		if err != nil {
			return fmt.Errorf("%s: %w", row.ID, err)
		}
	}
	if p.config.Render.Pictures && row.Solution != nil {
		p.outcome.Picture, err = formats.Picture(row.Solution)
	}
	return err
}

// needsLabels reports whether an output or a claim may use the round or the region of each cell. No column does.
func (p *Processor) needsLabels() bool {
	render := p.config.Render
	return p.config.Draws || render.Grids || render.Answers || render.Pictures || !p.claims.IsEmpty()
}

// appendUnread keeps a record's place in a file of several, without reading it.
func (p *Processor) appendUnread(text Text, record *formats.Record) Text {
	if !record.Numbered() {
		return text
	}
	if p.config.Render.Grids {
		text.Grid = record.AppendUnchanged(text.Grid)
	}
	if p.config.Render.Answers {
		text.Answers = fmt.Appendln(text.Answers, summary.Error)
	}
	return text
}

// Drawing returns the annotated grid of the last outcome, which is valid until the next call.
// It is nil if the puzzle failed or its board is not drawn.
func (p *Processor) Drawing() *solver.Grid {
	if p.outcome.Row.Solution == nil {
		return nil
	}
	return p.entry.Drawing(p.outcome.Row.Solution)
}
