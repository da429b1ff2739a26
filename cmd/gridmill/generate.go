package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gridmill/gridmill/datasets"
	"github.com/gridmill/gridmill/pipeline"
)

func (s *session) generateCommand() *cli.Command {
	return &cli.Command{
		Name:      "generate",
		Usage:     "write a reproducible set of puzzles with their answers",
		UsageText: "gridmill generate KIND -o DIR --count N --size ROWSxCOLS --seed S [options]",
		Description: "The same options give the same bytes on any machine and in any later release.\n\n" +
			"Example:\n  gridmill generate maze -o mazes --count 100 --size 21x41 --seed 7",
		Flags: append(ruleFlags(),
			output.text("out", "", "a new or empty folder, `DIR`", "o"),
			output.text("format", "text", "write `text|json|jsonl|csv`"),
			puzzles.number("count", 10, "", "make `N` puzzles"),
			puzzles.text("size", "", "`ROWSxCOLS`, or one number for a square"),
			puzzles.text("seed", "1", "a whole number `S` that picks the set"),
			puzzles.text("density", "", "the `SHARE` of walls or land, from 0 to 1"),
			puzzles.toggle("solvable", "make only puzzles that can be solved"),
			puzzles.text("min-answer", "0", "make only puzzles whose answer is at least `N`"),
			timeoutFlag(), quietFlag()),
		Action: s.generate,
	}
}

func (s *session) generate(c *cli.Context) error {
	kind, err := onlyArgument(c, "kind")
	if err != nil {
		return err
	}
	recipe, err := recipeOf(c, kind)
	if err != nil {
		return &pipeline.UsageError{Cause: err}
	}
	err = datasets.Generate(c.Context, c.String("out"), recipe)
	return s.done(c, err, "wrote %s with answers to %s", plural(recipe.Count, string(recipe.Kind)+" puzzle"), c.String("out"))
}

func recipeOf(c *cli.Context, kind string) (datasets.Recipe, error) {
	settings, err := settingsOf(c)
	err = errors.Join(err, settings.Set("kind", kind))
	r := datasets.Recipe{
		Kind: settings.Kind, Rules: settings.Rules, Count: c.Int("count"), Format: datasets.Format(c.String("format")),
		Solvable: c.Bool("solvable"), Timeout: c.Duration("timeout"),
	}
	need := func(failure error, flag, form string) {
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("--%s takes %s, not %q", flag, form, c.String(flag)))
		}
	}
	rows, cols, isPair := strings.Cut(strings.ToLower(c.String("size")), "x")
	if !isPair {
		cols = rows
	}
	var failure, other error
	r.Rows, failure = strconv.Atoi(rows)
	r.Cols, other = strconv.Atoi(cols)
	need(errors.Join(failure, other), "size", "a size such as 30 or 15x21")
	if r.Seed, failure = strconv.ParseUint(c.String("seed"), 10, 64); failure != nil {
		var negative int64
		negative, failure = strconv.ParseInt(c.String("seed"), 10, 64)
		r.Seed = uint64(negative)
	}
	need(failure, "seed", "a whole number")
	r.LeastAnswer, failure = strconv.ParseFloat(c.String("min-answer"), 64)
	if need(failure, "min-answer", "a number"); c.String("density") != "" {
		density, failure := strconv.ParseFloat(c.String("density"), 64)
		need(failure, "density", "a share such as 0.3")
		r.Density = &density
	}
	if c.String("out") == "" {
		err = errors.Join(err, errors.New("name a new or empty folder with -o DIR"))
	}
	return r, err
}

func (s *session) examplesCommand() *cli.Command {
	return &cli.Command{
		Name:        "examples",
		Usage:       "write the built-in example puzzles into a new or empty folder",
		UsageText:   "gridmill examples DIR",
		Description: "Example:\n  gridmill examples puzzles",
		Flags:       []cli.Flag{quietFlag()},
		Action: func(c *cli.Context) error {
			dir, err := onlyArgument(c, "folder")
			if err != nil {
				return err
			}
			return s.done(c, datasets.WriteExamples(dir), "wrote the examples to %s; try: gridmill solve %[1]s", dir)
		},
	}
}
