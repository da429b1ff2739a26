package formats

import (
	"bytes"
	"strconv"
	"unicode"

	"github.com/gridmill/gridmill/solver"
)

// AppendRoute writes a solution's route as a claim would give it: as letters, spaced out if any step is diagonal,
// or as cells for a knight or a loop, which letters cannot describe.
func AppendRoute(into []byte, solution *solver.Solution) []byte {
	if solution.Trail == solver.Leaps || solution.Trail == solver.Loop {
		return appendCells(into, solution)
	}
	steps := solution.Route.Steps
	if len(steps) == 1 && solution.Diagonal == 1 {
		// Alone, DR could as well be two steps.
		return append(append(append(into, [3]string{"up", "", "down"}[steps[0].Rows()+1]...), '-'), [3]string{"left", "", "right"}[steps[0].Cols()+1]...)
	}
	for i, step := range steps {
		if i > 0 && solution.Diagonal > 0 {
			into = append(into, ' ')
		}
		into = append(append(into, [3]string{"U", "", "D"}[step.Rows()+1]...), [3]string{"L", "", "R"}[step.Cols()+1]...)
	}
	return into
}

func appendCells(into []byte, solution *solver.Solution) []byte {
	left := solution.Cells()
	for cell := range solution.Route.Cells() {
		into = strconv.AppendInt(append(into, '('), int64(cell.Row), 10)
		into = append(strconv.AppendInt(append(into, ','), int64(cell.Col), 10), ')')
		if left--; left == 0 {
			break
		}
		into = append(into, ' ')
	}
	return into
}

// parseDirections returns the ways to read a text as steps. A pair such as DR is one diagonal step or two straight
// ones; the reading that the text's spacing suggests comes first.
func parseDirections(text []byte) (readings [][]solver.Step) {
	var joined, single []solver.Step
	words := bytes.FieldsFunc(bytes.ToLower(text), func(r rune) bool {
		return unicode.IsSpace(r) || bytes.ContainsRune([]byte(`,;>"'[]().`), r)
	})
	for _, word := range words {
		steps, ok := stepsOf(word)
		if !ok {
			return nil
		}
		single = append(single, steps...)
		if len(steps) == 2 && steps[0].Rows()*steps[1].Rows() == 0 && steps[0].Cols()*steps[1].Cols() == 0 {
			steps = []solver.Step{solver.StepBy(steps[0].Rows()+steps[1].Rows(), steps[0].Cols()+steps[1].Cols())}
		}
		joined = append(joined, steps...)
	}
	switch {
	case len(single) == 0:
		return nil
	case len(joined) == len(single):
		return [][]solver.Step{single}
	case !bytes.ContainsFunc(bytes.Join(words, nil), func(r rune) bool { return !bytes.ContainsRune([]byte("udlrnswe"), r) }):
		if len(words) == 1 {
			return [][]solver.Step{single, joined}
		}
		return [][]solver.Step{joined, single}
	}
	return [][]solver.Step{joined}
}

// stepsOf reads a run of direction words, or of letters from one of UDLR and NSWE, or of arrows.
func stepsOf(word []byte) (steps []solver.Step, ok bool) {
	ways := [4]solver.Step{solver.StepBy(-1, 0), solver.StepBy(1, 0), solver.StepBy(0, -1), solver.StepBy(0, 1)}
	spellings := [...][4]string{{"up", "down", "left", "right"}, {"north", "south", "west", "east"}, {"u", "d", "l", "r"}, {"n", "s", "w", "e"}, {"↑", "↓", "←", "→"}}
	for _, names := range spellings {
		rest := word
		steps = steps[:0]
		for matched := true; matched; {
			rest, matched = bytes.TrimLeft(rest, "-_"), false
			for i, name := range names {
				if after, found := bytes.CutPrefix(rest, []byte(name)); found {
					rest, steps, matched = after, append(steps, ways[i]), true
					break
				}
			}
		}
		if len(rest) == 0 {
			return steps, true
		}
	}
	return nil, false
}
