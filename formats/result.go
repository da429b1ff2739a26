package formats

import (
	"bytes"
	"strconv"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// A resultWriter writes the value of a record's gridmill key: on one line, or indented as its record is.
type resultWriter struct {
	into   []byte
	indent []byte // the line break and indentation of the record's own keys; nil on one line
}

func (w *resultWriter) raw(text string) { w.into = append(w.into, text...) }

func (w *resultWriter) text(text []byte) { w.into = jsonscan.AppendString(w.into, text) }

func (w *resultWriter) numberOrText(text []byte) {
	if len(text) > 0 && lex.IsDigit(text[len(text)-1]) && jsonscan.Valid(text, 0) {
		w.into = append(w.into, text...)
	} else {
		w.text(lex.Unicode(text))
	}
}

func (w *resultWriter) lineBreak(depth int) {
	if w.indent != nil {
		w.into = append(append(w.into, w.indent...), "    "[:2*depth]...)
	}
}

func (w *resultWriter) member(name string, depth int, first bool) {
	if !first {
		w.raw(",")
	}
	w.lineBreak(depth)
	w.into = append(append(append(w.into, '"'), name...), '"', ':')
	if w.indent != nil {
		w.raw(" ")
	}
}

func (w *resultWriter) cell(c solver.Cell) {
	w.into = strconv.AppendInt(append(w.into, '['), int64(c.Row), 10)
	w.into = append(strconv.AppendInt(append(w.into, ','), int64(c.Col), 10), ']')
}

func (w *resultWriter) result(e *Entry, outcome Outcome) {
	w.raw("{")
	w.member("status", 1, true)
	w.text([]byte(outcome.Status))
	if solution := outcome.Solution; solution == nil {
		w.member("message", 1, false)
		w.text([]byte(outcome.Message))
	} else {
		w.member("answer", 1, false)
		w.into = solution.Answer.Append(w.into)
		w.member("unit", 1, false)
		w.text([]byte(solution.Unit))
		w.proof(e, solution)
	}
	w.lineBreak(0)
	w.raw("}")
}

func (w *resultWriter) proof(e *Entry, solution *solver.Solution) {
	_, isQuery := e.record.file.layout.(scenarioLayout)
	switch {
	case !solution.Listed:
	case solution.Trail == solver.Slides:
		w.member("slides", 1, false)
		w.into = append(AppendRoute(append(w.into, '"'), solution), '"')
	case isQuery:
		w.member("waypoints", 1, false)
		w.path(solution, true)
	default:
		w.member("path", 1, false)
		w.path(solution, false)
	}
	if !isQuery {
		w.drawing(e.Drawing(solution))
	}
}

func (w *resultWriter) path(solution *solver.Solution, turnsOnly bool) {
	w.raw("[")
	at, steps := solution.Route.Start, solution.Route.Steps
	w.cell(at)
	for i, step := range steps[:solution.Cells()-1] {
		if at = at.After(step); !turnsOnly || i == len(steps)-1 || steps[i+1] != step {
			w.raw(",")
			w.cell(at)
		}
	}
	w.raw("]")
}

func (w *resultWriter) drawing(drawing *solver.Grid) {
	if drawing == nil {
		return
	}
	w.member("drawing", 1, false)
	w.raw("[")
	for i, line := range Lines(drawing) {
		if i > 0 {
			w.raw(",")
		}
		w.lineBreak(2)
		// Cells hold no control characters, so only these two can need an escape.
		if len(line) < 32 || bytes.IndexByte(line, '"') >= 0 || bytes.IndexByte(line, '\\') >= 0 || bytes.IndexByte(line, '\t') >= 0 {
			w.text(line)
		} else {
			w.into = append(append(append(w.into, '"'), line...), '"')
		}
	}
	w.lineBreak(1)
	w.raw("]")
}
