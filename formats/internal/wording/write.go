package wording

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gridmill/gridmill/formats/internal/render"
)

// Append writes a puzzle's answer and ends the line.
func (w *Wording) Append(into []byte, z *Puzzle) []byte {
	parts := w.unsolvable.parts
	if z.Solution.Solved {
		parts = w.solved.parts
	} else if !w.statesUnsolvable {
		parts = []part{{role: answer}}
	}
	for i := range parts {
		into = w.appendPart(into, &parts[i], z)
	}
	return append(into, '\n')
}

// Between returns the blank lines that stand between two answers.
func (w *Wording) Between() string { return w.between }

// AppendLabel writes what stands before the status of a puzzle that failed, such as "Case #3: ".
func (w *Wording) AppendLabel(into []byte, z *Puzzle) []byte {
	if w.label == nil {
		return into
	}
	for i := range w.label.parts {
		into = w.appendPart(into, &w.label.parts[i], z)
	}
	return append(into, ' ')
}

var closingMarks = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^\s\pL\pN]*`) })

// labelOf returns the opening of a sentence up to its {case} and the marks after that, or nil if it does not open so.
func labelOf(parts []part) *sentence {
	isOtherThanText := func(p part) bool { return p.role != plainText || strings.Contains(p.text, "\n") }
	at := slices.IndexFunc(parts, isOtherThanText)
	if at < 0 || parts[at].role != caseNumber {
		return nil
	}
	label := slices.Clone(parts[:at+1])
	if at+1 < len(parts) {
		label = append(label, part{text: closingMarks().FindString(parts[at+1].text)})
	}
	return newSentence("", label, cellPattern)
}

func (w *Wording) appendPart(into []byte, p *part, z *Puzzle) []byte {
	solution := z.Solution
	if p.role.isFigure() {
		return append(into, z.figure(p.role)...)
	}
	switch p.role {
	case plainText:
		return append(into, p.text...)
	case plural:
		number := w.appendPart(nil, &part{role: p.by}, z)
		return append(into, p.formFor(number)...)
	case answer:
		return w.appendAnswer(into, solution.Answer)
	case moves:
		return strconv.AppendInt(into, int64(solution.Moves), 10)
	case route:
		if !z.hasSteps() {
			return into
		}
		if w.directions.canName(solution) {
			return w.directions.appendRoute(into, solution.Route.Steps)
		}
		return render.AppendRoute(into, solution)
	case cells:
		return w.appendCells(into, p, z)
	default:
		return append(into, z.repeated(p)...)
	}
}

func (p *part) formFor(number []byte) string {
	if string(number) == "1" {
		return p.text
	}
	return p.many
}

func (z *Puzzle) hasSteps() bool { return z.Solution.Listed && z.Solution.Moves > 0 }

// appendCells gives each cell a line, if the placeholder has one to itself.
func (w *Wording) appendCells(into []byte, p *part, z *Puzzle) []byte {
	if !z.Solution.Listed {
		return into
	}
	between := byte(' ')
	if p.hasOwnLine {
		between = '\n'
	}
	left := z.Solution.Cells() // The last cell of a loop is its first, and is left out.
	for cell := range z.Solution.Route.Cells() {
		into = w.cell.append(into, cell, z.Case)
		left--
		if left == 0 {
			break
		}
		into = append(into, between)
	}
	return into
}
