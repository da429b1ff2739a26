package main

import (
	"bytes"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/gridmill/gridmill/pipeline"
	"github.com/gridmill/gridmill/solver"
)

func (s *session) kindsCommand() *cli.Command {
	return &cli.Command{
		Name:        "kinds",
		Usage:       "list the kinds of puzzle, with their rules, symbols and an example each",
		UsageText:   "gridmill kinds",
		Description: "Example:\n  gridmill kinds",
		Action:      s.kinds,
	}
}

// kinds solves each example as it prints it, so that none can be out of date.
func (s *session) kinds(c *cli.Context) error {
	var text bytes.Buffer
	for _, kind := range solver.Kinds() {
		fmt.Fprintf(&text, "%s\n  %s\n  symbols: %s\n", kind.Kind, kind.Question, kind.Symbols)
		if rules := kind.Defaults.String(); rules != "" {
			fmt.Fprintf(&text, "  rules: %s\n", rules)
		}
		options := pipeline.Options{Paths: []string{"-"}, Stdin: bytes.NewReader([]byte(kind.Example))}
		options.Settings.Kind = kind.Kind
		_, err := pipeline.Show(c.Context, options, func(puzzle pipeline.Shown) error {
			before, after := bytes.Split([]byte(kind.Example), []byte("\n")), drawn(puzzle.Solution, puzzle.Drawing, wantsColour(s.stdout))
			fmt.Fprintf(&text, "  example: %s\n", worded(puzzle.Solution))
			for i, line := range bytes.Split(bytes.TrimSuffix(after, []byte("\n")), []byte("\n")) {
				fmt.Fprintf(&text, "    %-*s    %s\n", len(before[0]), before[min(i, len(before)-1)], line)
			}
			return text.WriteByte('\n')
		})
		if err != nil {
			return err
		}
	}
	return s.print(string(bytes.TrimSuffix(text.Bytes(), []byte("\n"))))
}
