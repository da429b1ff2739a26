package main

import (
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/gridmill/gridmill/formats"
)

// A section makes the flags under one heading of the help. Each can also be set as GRIDMILL_ and its name.
type section string

const puzzles, input, limits, output, running section = "Puzzles", "Input", "Limits", "Output", "Running"

func variable(name string) []string {
	return []string{"GRIDMILL_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))}
}

func (s section) text(name, value, usage string, aliases ...string) cli.Flag {
	return &cli.StringFlag{Name: name, Aliases: aliases, Value: value, Usage: usage, Category: string(s), EnvVars: variable(name)}
}

func (s section) list(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, Category: string(s), EnvVars: variable(name), KeepSpace: true}
}

func (s section) toggle(name, usage string, aliases ...string) cli.Flag {
	return &cli.BoolFlag{Name: name, Aliases: aliases, Usage: usage, Category: string(s), EnvVars: variable(name), DisableDefaultText: true}
}

func (s section) number(name string, value int, shown, usage string, aliases ...string) cli.Flag {
	return &cli.IntFlag{Name: name, Aliases: aliases, Value: value, DefaultText: shown, Base: 10, Usage: usage, Category: string(s), EnvVars: variable(name)}
}

func (s section) duration(name string, value time.Duration, usage string) cli.Flag {
	return &cli.DurationFlag{Name: name, Value: value, Usage: usage, Category: string(s), EnvVars: variable(name)}
}

func ruleFlags() []cli.Flag {
	return []cli.Flag{
		puzzles.text("moves", "", "neighbours of a cell: `4|8`"),
		puzzles.text("diagonals", "", "what a diagonal step needs of the cells beside it: `always|one-open|both-open`"),
		puzzles.text("measure", "", "the answer of regions: `count|largest|perimeter|shapes`"),
		puzzles.text("blank", "", "where the blank of tiles ends: `first|last`"),
	}
}

func timeoutFlag() cli.Flag {
	return limits.duration("timeout", time.Minute, "give one puzzle a time `D`, such as 90s; 0 is no limit")
}

// readingFlags say how to read and solve a puzzle.
func readingFlags() []cli.Flag {
	defaults := formats.DefaultLimits()
	return append(ruleFlags(),
		puzzles.text("kind", "", "the `KIND` of puzzle; see gridmill kinds", "k"),
		puzzles.text("start", "", "the start, as zero-based `R,C`"),
		puzzles.text("goal", "", "the goal, as zero-based `R,C`"),
		puzzles.list("symbol", "give a token a role: `ROLE=TOKEN`"),
		puzzles.list("field", "where a record or table keeps grid, name, kind, expected or a role: `NAME=PATH`"),
		puzzles.toggle("header", "the first line is a header, even if it could be a row"),
		timeoutFlag(),
		limits.number("max-cells", defaults.Cells, "", "refuse a grid of more than `N` cells"),
		limits.number("max-bytes", defaults.Bytes, "", "refuse a record of more than `N` bytes, unpacked"),
		limits.number("max-depth", defaults.Depth, "", "refuse JSON nested more than `N` deep"),
	)
}

func quietFlag() cli.Flag { return running.toggle("quiet", "print problems only", "q") }

func reportingFlags() []cli.Flag {
	return []cli.Flag{
		running.text("metrics", "", "write Prometheus metrics to `FILE`"),
		quietFlag(),
	}
}

// folderFlags are for a run over many files.
func folderFlags() []cli.Flag {
	return append(reportingFlags(),
		input.list("include", "take only files whose relative path matches `GLOB`"),
		input.list("exclude", "leave out files and folders whose relative path matches `GLOB`"),
		input.duration("min-age", 0, "leave files changed less than `D` ago for the next run"),
		input.toggle("allow-empty", "finding no puzzle file is not an error"),
		output.text("out", "", "the output folder, `OUT`: new, empty or gridmill's own", "o"),
		running.number("workers", 0, "the cores that may be used", "solve `N` puzzles at a time", "j"),
	)
}

func writingFlags() []cli.Flag {
	return []cli.Flag{
		output.text("write", "grids", "a `LIST` of grids, answers, png; or none"),
		output.text("answer-format", "number", "write answers as `F`: number, directions, judge, drawing, or a Go template"),
		output.toggle("force", "solve again what an earlier run finished"),
		output.toggle("prune", "remove gridmill's outputs of inputs that are gone"),
	}
}
