package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridmill/gridmill/cmd/gridbench/internal/sample"
)

// step is a command on every core. In it, IN is the folder of inputs and OUT one that the first step finds missing.
type step struct {
	name    string
	command string
	added   int // so many puzzles are first added to the input
}

// story is steps that follow each other on one set.
type story struct {
	set    sample.Set
	format sample.Format
	steps  []step
}

var stories = []story{
	{setOf(1, 12, sample.Noise(0.25)), sample.TextFiles, []step{
		{name: "start-up: one tiny grid, printed", command: "solve IN"},
	}},
	{setOf(1000, 300, sample.Noise(0.25)), sample.TextFiles, []step{
		{name: "files, printed", command: "solve IN"},
		{name: "annotated into a folder", command: "solve IN -o OUT"},
		{name: "with `--prove`", command: "solve IN --prove"},
	}},
	{setOf(20_000, 30, sample.Noise(0.1)), sample.TextFiles, []step{
		{name: "files, annotated into a folder", command: "solve IN -o OUT"},
		{name: "again, unchanged", command: "solve IN -o OUT"},
		{name: "printed", command: "solve IN"},
		{name: "with their drawings judged as claims", command: "verify IN --answers OUT/grids"},
	}},
	{setOf(200, 101, sample.Noise(0.25)), sample.TextFiles, []step{
		{name: "files, drawn as PNGs", command: "solve IN -o OUT --write png"},
	}},
	{setOf(200, 301, sample.Noise(0.5)), sample.TextFiles, []step{
		{name: "`regions`, labelled into a folder", command: "solve IN -o OUT -k regions"},
	}},
	{setOf(1_000_000, 12, sample.Noise(0.25)), sample.JSONStrings, []step{
		{name: "JSON Lines, annotated into a folder", command: "solve IN -o OUT"},
		{name: "again, grown by 10 records", command: "solve IN -o OUT", added: 10},
		{name: "`report` on that", command: "report OUT"},
	}},
}

func printOutputs(b *bench) error {
	b.printHeader("puzzles", "run", "seconds", "processor seconds", "peak MB")
	for _, s := range stories {
		s.set = b.sized(s.set)
		quickest := make([]usage, len(s.steps))
		for run := range b.runs {
			took, err := b.tell(s)
			if err != nil {
				return err
			}
			for i := range took {
				if run == 0 || took[i].Elapsed < quickest[i].Elapsed {
					quickest[i] = took[i]
				}
			}
		}
		puzzles := describe(s.set)
		for i, took := range quickest {
			b.printRow(puzzles, s.steps[i].name, roughly(took.Elapsed.Seconds()), roughly(took.Processor.Seconds()), megabytes(took))
			puzzles = ""
		}
	}
	return nil
}

// tell runs a story's steps once, from fresh folders.
func (b *bench) tell(s story) ([]usage, error) {
	out := filepath.Join(b.scratch, "out")
	if err := os.RemoveAll(out); err != nil {
		return nil, err
	}
	var in string
	var usages []usage
	for i, next := range s.steps {
		var err error
		if i == 0 || next.added > 0 {
			s.set.Count += next.added
			in, err = b.save("in", s.set, s.format)
		}
		if err != nil {
			return nil, err
		}
		command := []string{b.gridmill}
		for word := range strings.FieldsSeq(next.command) {
			command = append(command, strings.NewReplacer("IN", in, "OUT", out).Replace(word))
		}
		took, _, err := b.measure(command...)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", next.name, err)
		}
		usages = append(usages, took)
	}
	return usages, nil
}
