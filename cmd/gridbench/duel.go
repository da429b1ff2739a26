package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridmill/gridmill/cmd/gridbench/internal/baseline"
	"github.com/gridmill/gridmill/cmd/gridbench/internal/sample"
)

// duel is a set that gridmill solves on one worker, from bytes to answers, and that a baseline may solve too.
type duel struct {
	name     string
	set      sample.Set
	format   sample.Format
	flags    string          // for gridmill solve, with blanks between; CORNERS stands for the two ends
	baseline baseline.Puzzle // empty if there is none
}

// arguments spells out the flags for a set of that side.
func arguments(flags string, side int) []string {
	corners := fmt.Sprintf("--start 0,0 --goal %d,%d", side-1, side-1)
	return strings.Fields(strings.ReplaceAll(flags, "CORNERS", corners))
}

// result is the quickest of several runs, and the answers.
type result struct {
	usage
	answers []string
}

// solvable counts the answers that are not -1. A set with few measures little, since no route is traced or replayed.
func (r result) solvable() string {
	count := 0
	for _, answer := range r.answers {
		if answer != "-1" {
			count++
		}
	}
	return strconv.Itoa(count)
}

// printDuels prints a row for each duel, and returns how many times as fast as its baseline gridmill was in each that has one.
func (b *bench) printDuels(firstColumn string, duels []duel) (map[string]float64, error) {
	b.printHeader(firstColumn, "puzzles", "solvable", "gridmill, µs each", "baseline, µs each", "times as fast")
	ratios := map[string]float64{}
	for _, d := range duels {
		d.set = b.sized(d.set)
		ours, theirs, err := b.fight(d)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.name, err)
		}
		var baselineTime, ratio string
		if d.baseline != "" {
			label := fmt.Sprintf("%s (%s)", d.name, describe(d.set))
			ratios[label] = float64(theirs.Processor) / float64(ours.Processor)
			baselineTime = microsecondsEach(theirs.Processor, d.set.Count)
			ratio = roughly(ratios[label])
		}
		b.printRow(d.name, describe(d.set), ours.solvable(), microsecondsEach(ours.Processor, d.set.Count), baselineTime, ratio)
	}
	return ratios, nil
}

func (b *bench) fight(d duel) (ours, theirs result, err error) {
	dir, err := b.save("in", d.set, d.format)
	if err != nil {
		return ours, theirs, err
	}
	ours, err = b.runGridmill(dir, d)
	if err != nil || d.baseline == "" {
		return ours, theirs, err
	}
	theirs, err = b.runBaseline(dir, d.baseline)
	if err != nil {
		return ours, theirs, err
	}
	return ours, theirs, compareAnswers(ours.answers, theirs.answers)
}

func (b *bench) runGridmill(dir string, d duel) (result, error) {
	command := append([]string{b.gridmill, "solve", dir, "-j", "1", "-q"}, arguments(d.flags, d.set.Side)...)
	took, summary, err := b.leastProcessorTime(command...)
	if err != nil {
		return result{}, err
	}
	answers, err := answerColumn(summary)
	if err == nil && len(answers) != d.set.Count {
		err = fmt.Errorf("gridmill answered %d puzzles of %d", len(answers), d.set.Count)
	}
	return result{took, answers}, err
}

func (b *bench) runBaseline(dir string, puzzle baseline.Puzzle) (result, error) {
	took, lines, err := b.leastProcessorTime(b.self, asBaseline, string(puzzle), dir)
	return result{took, strings.Fields(string(lines))}, err
}

func (b *bench) leastProcessorTime(command ...string) (least usage, printed []byte, err error) {
	for run := range b.runs {
		var took usage
		took, printed, err = b.measure(command...)
		if err != nil {
			return usage{}, nil, err
		}
		if run == 0 || took.Processor < least.Processor {
			least = took
		}
	}
	return least, printed, nil
}

func answerColumn(summary []byte) ([]string, error) {
	rows, err := csv.NewReader(bytes.NewReader(summary)).ReadAll()
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 || !slices.Contains(rows[0], "answer") {
		return nil, fmt.Errorf("%.200q is not a summary", summary)
	}
	column := slices.Index(rows[0], "answer")
	var answers []string
	for _, row := range rows[1:] {
		answers = append(answers, row[column])
	}
	return answers, nil
}

// compareAnswers keeps a time from counting unless the work was done right.
func compareAnswers(ours, theirs []string) error {
	if len(ours) != len(theirs) {
		return fmt.Errorf("gridmill gives %d answers, and the baseline %d", len(ours), len(theirs))
	}
	for i := range ours {
		if !isSameNumber(ours[i], theirs[i]) {
			return fmt.Errorf("puzzle %d: gridmill answers %q, and the baseline %q", i+1, ours[i], theirs[i])
		}
	}
	return nil
}

func isSameNumber(a, b string) bool {
	const rounding = 1e-6 // the baseline adds up √2 in floating point
	x, errX := strconv.ParseFloat(a, 64)
	y, errY := strconv.ParseFloat(b, 64)
	return errX == nil && errY == nil && math.Abs(x-y) < rounding
}

// printMean sums up the ratios of a table.
func (b *bench) printMean(ratios map[string]float64) {
	var sumOfLogs float64
	var weakest string
	for label, ratio := range ratios {
		sumOfLogs += math.Log(ratio)
		if weakest == "" || ratio < ratios[weakest] {
			weakest = label
		}
	}
	mean := math.Exp(sumOfLogs / float64(len(ratios)))
	b.printf("\nThe geometric mean is %s. The weakest is %s, at %s.\n", roughly(mean), weakest, roughly(ratios[weakest]))
}
