package main

import (
	"bufio"
	"bytes"
	"fmt"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline"
	"github.com/gridmill/gridmill/solver"
)

func (s *session) showCommand() *cli.Command {
	return &cli.Command{
		Name:        "show",
		Usage:       "print each puzzle of a file with its solution drawn",
		UsageText:   "gridmill show FILE [options]",
		Description: "Drawings go to standard output and answers to standard error. The FILE - is standard input.\n\nExample:\n  gridmill show puzzles/maze/hedge.txt",
		Flags:       append(readingFlags(), quietFlag()),
		Action:      s.show,
	}
}

func (s *session) show(c *cli.Context) error {
	options, err := s.options(c)
	if err != nil {
		return err
	}
	out, colour, first := bufio.NewWriter(s.stdout), wantsColour(s.stdout), true
	result, err := pipeline.Show(c.Context, options, func(puzzle pipeline.Shown) error {
		if text := drawn(puzzle.Solution, puzzle.Drawing, colour); len(text) > 0 {
			if !first {
				_ = out.WriteByte('\n') // Flush reports any failure
			}
			_, _ = out.Write(text)
			first = false
		}
		err := out.Flush()
		if puzzle.Solution == nil || !c.Bool("quiet") {
			s.sayf("%s", printable(caption(puzzle)))
		}
		return err
	})
	if err != nil {
		return err
	}
	return exitFor(result, false)
}

func caption(puzzle pipeline.Shown) string {
	text := puzzle.ID + ": " + puzzle.Status
	if s := puzzle.Solution; s != nil && s.Solved {
		text = fmt.Sprintf("%s: %s, %s", puzzle.ID, s.Kind, worded(s))
	} else if s != nil {
		text = fmt.Sprintf("%s: %s, unsolvable (-1)", puzzle.ID, s.Kind)
	}
	if puzzle.Verdict != "" {
		text += "; the claim is " + string(puzzle.Verdict)
	}
	if puzzle.Message != "" {
		text += ": " + puzzle.Message
	}
	return text
}

func worded(s *solver.Solution) string {
	if s.Unit == "length" || s.Unit == "cost" {
		return fmt.Sprintf("%s %v", s.Unit, s.Answer)
	}
	return plural(int(s.Answer.Whole), string(s.Unit[:len(s.Unit)-1]))
}

// drawn is a puzzle's drawing, and in words any route that a drawing cannot show.
func drawn(solution *solver.Solution, drawing *solver.Grid, colour bool) (text []byte) {
	if drawing != nil {
		for _, line := range formats.Lines(drawing) {
			if colour {
				line = coloured(line, solution, len(bytes.Runes(line)) > drawing.Cols)
			}
			text = append(append(text, line...), '\n')
		}
	}
	if solution != nil && solution.Listed && solution.Moves > 0 && (drawing == nil || solution.Trail == solver.Slides) {
		text = append(formats.AppendRoute(text, solution), '\n')
	}
	return text
}

// coloured sets off a route's marks, or gives each label a colour by its value.
func coloured(line []byte, solution *solver.Solution, spaced bool) (text []byte) {
	paint := func(code int, piece []byte) { text = fmt.Appendf(text, "\x1b[1;%dm%s\x1b[0m", code, piece) }
	for at := 0; at < len(line); at++ {
		end := at + 1
		for spaced && line[at] != ' ' && end < len(line) && line[end] != ' ' {
			end++
		}
		token := line[at:end]
		if label, err := strconv.Atoi(string(token)); err == nil && solution.Labels != nil {
			paint(31+label%6, token)
		} else if len(token) == 1 && token[0] == solution.Mark() {
			paint(33, token)
		} else {
			text = append(text, token...)
		}
		at = end - 1
	}
	return text
}
