package formats

import (
	"bytes"
	"fmt"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// gridLayout is a grid that fills its record: ASCII art, or CSV with a cell a field.
type gridLayout struct{ csv bool }

func (l gridLayout) read(e *Entry) (err error) {
	config := e.record.file.config
	style := e.settle(solver.Options{})
	style.CSV, style.Block, style.Header = l.csv, e.record.block, config.Flags.Header || config.Folder.Header
	text := e.record.Bytes()
	if len(lex.Trimmed(text)) == 0 {
		return lex.Invalid("line 1: the file is empty")
	}
	e.Puzzle.Grid, err = e.grid.readText(text, e.line, style)
	e.Notes = append(e.Notes, e.grid.sheet.Notes...)
	if err == nil && e.record.Numbered() && e.grid.sheet.OneLine() {
		e.Notes = append(e.Notes, "the grid is one row, as blank lines separate puzzles")
	}
	return err
}

func (gridLayout) annotate(into []byte, e *Entry, outcome Outcome) []byte {
	record, solution := e.record, outcome.Solution
	switch {
	case solution == nil || !solution.Solved:
		return append(into, record.raw...)
	case solution.Trail != solver.Slides:
		return e.grid.sheet.Paint(append(into, record.raw[:record.body.Start]...), solution, &e.drawing)
	}
	// Slides cannot be drawn, so they follow the tray as a comment.
	end, lineBreak := len(bytes.TrimRight(record.raw, "\r\n")), "\n"
	if bytes.Contains(record.raw, []byte("\r\n")) {
		lineBreak = "\r\n"
	}
	into = append(append(into, record.raw[:end]...), lineBreak...)
	return append(appendCaption(into, solution), record.raw[end:]...)
}

func appendCaption(into []byte, solution *solver.Solution) []byte {
	switch {
	case solution.Trail == solver.Slides:
		into = append(into, "# slides:"...)
	case solution.Listed:
		into = append(into, "# route:"...)
	default:
		return fmt.Appendf(into, "# %d moves, too many to list", solution.Moves)
	}
	if solution.Trail == solver.Slides && solution.Moves == 0 {
		return append(into, " none"...)
	}
	return AppendRoute(append(into, ' '), solution)
}

// lineLayout is a whole puzzle on one line of numbers.
type lineLayout struct{}

func (lineLayout) read(e *Entry) (err error) {
	line := uncommented(e.record.Bytes())
	if e.record.file.alphabet.Lines == solver.SquareLines {
		style := e.settle(solver.Options{})
		e.Puzzle.Grid, err = e.grid.readString(lex.Trimmed(line), e.line, 0, style)
		return err
	}
	numbers, ok := lex.Ints(make([]int, 0, 5), line)
	if !ok || len(numbers) != 5 || numbers[0] < 1 {
		return lex.Invalid("%q is not five whole numbers: the board's side, then row and column of the start and of the goal", lex.Clip(line))
	}
	e.settle(solver.Options{Start: solver.At(solver.Cell{Row: numbers[1], Col: numbers[2]}), Goal: solver.At(solver.Cell{Row: numbers[3], Col: numbers[4]})})
	e.Puzzle.Rows, e.Puzzle.Cols = numbers[0], numbers[0]
	return nil
}

func (lineLayout) annotate(into []byte, e *Entry, outcome Outcome) []byte {
	record := e.record
	if outcome.Solution == nil || !outcome.Solution.Solved {
		return append(into, record.raw...)
	}
	into = append(append(into, record.raw[:record.body.End]...), ' ')
	return append(appendCaption(into, outcome.Solution), record.raw[record.body.End:]...)
}
