package main

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/gridmill/gridmill/pipeline"
)

func (s *session) solveCommand() *cli.Command {
	return &cli.Command{
		Name:      "solve",
		Usage:     "solve every puzzle under some files and folders",
		UsageText: "gridmill solve PATH... [-o OUT] [options]",
		Description: "Writes OUT/summary.csv and the annotated grids. Without -o it prints the summary and writes nothing.\n" +
			"The PATH - is standard input.\n\nExample:\n  gridmill solve puzzles -o out --write grids,answers",
		Flags:  slices.Concat(readingFlags(), folderFlags(), writingFlags(), []cli.Flag{running.text("shard", "", "do part `I/N`, from 0; I may be auto")}),
		Action: func(c *cli.Context) error { return s.solve(c, false) },
	}
}

func (s *session) verifyCommand() *cli.Command {
	return &cli.Command{
		Name:      "verify",
		Usage:     "judge claimed answers",
		UsageText: "gridmill verify PATH... [--answers FROM] [-o OUT] [options]",
		Description: "Claims come from the records, or from .ans and .out files beside the puzzles, or else only from FROM.\n\n" +
			"Example:\n  gridmill verify puzzles --answers replies.jsonl",
		Flags: slices.Concat(readingFlags(), folderFlags(), []cli.Flag{
			input.text("answers", "", "take claims `FROM` a folder of answer files, an output folder, or a JSON Lines or CSV file"),
		}),
		Action: func(c *cli.Context) error { return s.solve(c, true) },
	}
}

func (s *session) solve(c *cli.Context, verify bool) error {
	options, err := s.options(c)
	if err != nil {
		return err
	}
	cores, relax := tuneRuntime()
	defer relax()
	options.Verify, options.Workers = verify, cmp.Or(options.Workers, cores)
	var summary bytes.Buffer
	asTable := options.Out == "" && isTerminal(s.stdout)
	if asTable {
		options.Stdout = &summary
	}
	bar := progressBar{to: s.stderr}
	if isTerminal(s.stderr) && !c.Bool("quiet") {
		options.Progress = bar.show
	}
	result, err := pipeline.Solve(c.Context, options)
	if bar.clear(); asTable && err == nil && summary.Len() > 0 {
		err = printTable(s.stdout, &summary)
	}
	return s.close(c, result, err, verify)
}

func (s *session) mergeCommand() *cli.Command {
	return &cli.Command{
		Name:        "merge",
		Usage:       "join the shards under an output folder",
		UsageText:   "gridmill merge OUT [options]",
		Description: "Example:\n  gridmill solve puzzles -o out --shard 0/2\n  gridmill solve puzzles -o out --shard 1/2\n  gridmill merge out",
		Flags:       reportingFlags(),
		Action: func(c *cli.Context) error {
			out, err := onlyArgument(c, "output folder")
			if err != nil {
				return err
			}
			result, err := pipeline.Merge(c.Context, pipeline.Options{Out: out, Metrics: c.String("metrics")})
			return s.close(c, result, err, false)
		},
	}
}

func (s *session) reportCommand() *cli.Command {
	return &cli.Command{
		Name:        "report",
		Usage:       "write a page about a finished run",
		UsageText:   "gridmill report OUT",
		Description: "Writes OUT/report.html, which needs no network.\n\nExample:\n  gridmill solve puzzles -o out --write grids,png\n  gridmill report out",
		Flags:       []cli.Flag{quietFlag()},
		Action: func(c *cli.Context) error {
			out, err := onlyArgument(c, "output folder")
			if err != nil {
				return err
			}
			path, err := pipeline.Report(c.Context, out)
			return s.done(c, err, "wrote %s", path)
		},
	}
}
