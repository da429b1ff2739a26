package main

import (
	"fmt"

	"github.com/gridmill/gridmill/cmd/gridbench/internal/baseline"
	"github.com/gridmill/gridmill/cmd/gridbench/internal/sample"
)

// Every format holds the same small crossings, so that reading is most of the work.
// Those with a file or a member for each grid hold the first tenth.
var (
	manyRecords = setOf(100_000, 12, sample.Noise(0.25))
	manyFiles   = setOf(10_000, 12, sample.Noise(0.25))
)

var formatDuels = []duel{
	{name: "JSON Lines, strings", set: manyRecords, format: sample.JSONStrings},
	{name: "JSON Lines, matrices", set: manyRecords, format: sample.JSONMatrix},
	{name: "JSON Lines, gzipped", set: manyRecords, format: sample.Gzipped(sample.JSONStrings)},
	{name: "JSON Lines through jq", set: manyRecords, format: sample.JSONStrings, flags: "--records {grid}"},
	{name: "a CSV table", set: manyRecords, format: sample.CSVTable},
	{name: "text, blank lines between", set: manyRecords, format: sample.Text},
	{name: "text under size lines", set: manyRecords, format: sample.SizedText},
	{name: "Python lists", set: manyRecords, format: sample.PythonLists},
	{name: "Parquet", set: manyRecords, format: sample.Parquet},
	{name: "`.npy`", set: manyRecords, format: sample.NumPy},
	{name: "`.npz`", set: manyRecords, format: sample.Zipped("set.npz", sample.NumPy)},
	{name: "text files", set: manyFiles, format: sample.TextFiles},
	{name: "CSV files", set: manyFiles, format: sample.CSVFiles},
	{name: "PNG files", set: manyFiles, format: sample.Pictures},
	{name: "text files in a `.zip`", set: manyFiles, format: sample.Zipped("set.zip", sample.TextFiles)},
	{name: "text files in a `.tar.gz`", set: manyFiles, format: sample.Gzipped(sample.Tar)},
}

// printFormats runs the baseline once, as it reads only text, and holds each format's answers against it.
func printFormats(b *bench) error {
	whole := b.sized(manyRecords)
	dir, err := b.save("in", whole, sample.Text)
	if err != nil {
		return err
	}
	theirs, err := b.runBaseline(dir, baseline.Crossing)
	if err != nil {
		return err
	}
	b.printHeader("format", "puzzles", "µs each", "peak MB")
	b.printRow("the baseline, on text", describe(whole), microsecondsEach(theirs.Processor, whole.Count), megabytes(theirs.usage))
	for _, d := range formatDuels {
		d.set = b.sized(d.set)
		ours, _, err := b.fight(d)
		if err == nil {
			err = compareAnswers(ours.answers, theirs.answers[:d.set.Count])
		}
		if err != nil {
			return fmt.Errorf("%s: %w", d.name, err)
		}
		b.printRow(d.name, describe(d.set), microsecondsEach(ours.Processor, d.set.Count), megabytes(ours.usage))
	}
	return nil
}
