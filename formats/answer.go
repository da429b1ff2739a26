package formats

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"text/template"
	"unicode/utf8"

	"github.com/gridmill/gridmill/formats/internal/sheet"
	"github.com/gridmill/gridmill/solver"
)

// AnswerFormat says how answer files are written. The zero AnswerFormat writes numbers.
type AnswerFormat struct {
	name     string
	template *template.Template
}

// ParseAnswerFormat takes number, directions, judge, drawing or a Go template.
func ParseAnswerFormat(text string) (AnswerFormat, error) {
	switch {
	case text == "number":
		return AnswerFormat{}, nil
	case text == "directions" || text == "judge" || text == "drawing":
		return AnswerFormat{name: text}, nil
	case !strings.Contains(text, "{{"):
		return AnswerFormat{}, fmt.Errorf("the answer format cannot be %q; use number, directions, judge, drawing or a template such as '{{.ID}} {{.Answer}}'", text)
	}
	parsed, err := template.New("answer").Parse(text)
	if err == nil {
		// A trial finds a mistyped field now, and not once for every puzzle.
		if trial := parsed.Execute(io.Discard, answerFields{}); trial != nil && strings.Contains(trial.Error(), "can't evaluate field") {
			err = trial
		}
	}
	if err != nil {
		return AnswerFormat{}, fmt.Errorf("%w; the fields are ID, Name, Kind, Status, Answer, Unit, Rows, Cols, Moves, Directions, Path and Drawing", err)
	}
	return AnswerFormat{text, parsed}, nil
}

// String returns the text that the format was parsed from; for numbers it is empty.
func (f AnswerFormat) String() string { return f.name }

// AppendAnswer writes a puzzle's answer and ends the line. In a file of several it takes exactly one line.
func (e *Entry) AppendAnswer(into []byte, format AnswerFormat, id string, outcome Outcome) ([]byte, error) {
	solution, oneLine := outcome.Solution, e.record.Numbered()
	between := "\n"
	if oneLine {
		between = " "
	}
	switch {
	case solution == nil:
		into = append(into, outcome.Status...)
	case format.template != nil:
		var text bytes.Buffer
		if err := format.template.Execute(&text, e.answerFields(id, outcome)); err != nil {
			return into, fmt.Errorf("--answer-format: %w", err)
		}
		into = append(into, strings.NewReplacer("\r\n", between, "\r", between, "\n", between).Replace(strings.TrimSuffix(text.String(), "\n"))...)
	case format.name == "judge" && !solution.Solved:
		into = append(into, "NO"...)
	case format.name == "judge":
		if into = solution.Answer.Append(append(append(into, "YES"...), between...)); hasSteps(solution) {
			into = AppendRoute(append(into, between...), solution)
		}
	case format.name == "drawing" && e.isWorthDrawing(solution):
		into = e.appendDrawing(into, solution, oneLine)
	case format.name != "" && hasSteps(solution):
		into = AppendRoute(into, solution)
	default:
		into = solution.Answer.Append(into)
	}
	return append(into, '\n'), nil
}

func hasSteps(solution *solver.Solution) bool { return solution.Listed && solution.Moves > 0 }

// isWorthDrawing is false where a drawing would show nothing, or could be taken for another form of answer.
func (e *Entry) isWorthDrawing(solution *solver.Solution) bool {
	if solution.Labels != nil {
		return solution.Solved && len(solution.Labels) > 1
	}
	for range solution.Marks() {
		return solution.Moves > 1 && e.Drawing(solution) != nil
	}
	return false
}

func (e *Entry) appendDrawing(into []byte, solution *solver.Solution, oneLine bool) []byte {
	drawing := e.Drawing(solution)
	// Cells are spaced where they could run together into a number, or from one row into the next.
	spaced := solution.Labels != nil
	for _, token := range drawing.All() {
		if spaced = spaced || utf8.RuneCount(token) > 1; spaced || drawing.Narrow() {
			break
		}
	}
	for i, line := range sheet.Rows(drawing, spaced) {
		if i > 0 && !oneLine {
			into = append(into, '\n')
		} else if i > 0 && spaced {
			into = append(into, ' ')
		}
		into = append(into, line...)
	}
	return into
}

// answerFields is what a template sees. The methods do their work only if the template asks.
type answerFields struct {
	ID, Name, Kind, Status, Answer, Unit string
	Rows, Cols, Moves                    int

	entry    *Entry
	solution *solver.Solution
}

func (e *Entry) answerFields(id string, outcome Outcome) answerFields {
	s := outcome.Solution
	return answerFields{id, string(e.Name), string(s.Kind), outcome.Status, s.Answer.String(), string(s.Unit), s.Rows, s.Cols, s.Moves, e, s}
}

func (a answerFields) Directions() string {
	if a.solution == nil || !a.solution.Listed {
		return ""
	}
	return string(AppendRoute(nil, a.solution))
}

func (a answerFields) Path() (cells []solver.Cell) {
	if a.solution == nil || !a.solution.Listed {
		return nil
	}
	for cell := range a.solution.Route.Cells() {
		cells = append(cells, cell)
	}
	return cells[:a.solution.Cells()]
}

func (a answerFields) Drawing() string {
	if a.solution == nil || a.entry.Drawing(a.solution) == nil {
		return ""
	}
	return string(appendLines(nil, &a.entry.drawing, "\n"))
}
