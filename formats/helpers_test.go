package formats

import (
	"bytes"
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/gridmill/gridmill/solver"
)

// A reading is what came of one record.
type reading struct {
	grid, answer, message, annotated string
}

// configOf takes flags without their dashes, such as "kind=maze header symbol:wall=X field:grid=a.b".
func configOf(tb testing.TB, flags string) *Config {
	tb.Helper()
	config := &Config{Limits: Limits{Cells: 1 << 16, Bytes: 1 << 20, Depth: 64}}
	for flag := range strings.FieldsSeq(flags) {
		var err error
		name, value, _ := strings.Cut(flag, "=")
		switch table, key, _ := strings.Cut(name, ":"); table {
		case "header":
			config.Flags.Header = true
		case "symbol":
			err = config.Flags.AddSymbol(key, value)
		case "field":
			err = config.Flags.SetField(key, value)
		default:
			err = config.Flags.Set(name, value)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return config
}

// eachSolved reads and solves a file, and hands on each entry with its solution or its error.
func eachSolved(name string, from io.Reader, config *Config, buffer []byte, visit func(*Entry, *solver.Solver, *solver.Solution, error)) {
	s := solver.New(nil)
	maps := func(string) (*Map, error) {
		return ReadMap([]byte("type octile\nheight 2\nwidth 3\nmap\n.T.\nG.S\n"), config.Limits)
	}
	reader, e := NewReader(Source{Name: name, Reader: from, Config: config, Buffer: buffer, Maps: maps}, s), NewEntry(s)
	for batch := reader.Next(); len(batch) > 0; batch = reader.Next() {
		for i := range batch {
			var solution *solver.Solution
			err := e.Read(&batch[i])
			if err == nil {
				solution, err = s.Solve(context.Background(), &e.Puzzle, 2*time.Second)
			}
			visit(e, s, solution, err)
		}
	}
}

func readAll(name, text string, config *Config, buffer []byte) (all []reading) {
	eachSolved(name, strings.NewReader(text), config, buffer, func(e *Entry, _ *solver.Solver, solution *solver.Solution, err error) {
		r, outcome := reading{answer: "invalid", message: strings.Join(e.Notes, "; ")}, Outcome{Solution: solution, Status: "solved"}
		if err != nil {
			r.message, outcome.Status = e.Explain(err), "invalid"
		} else {
			r.answer = solution.Answer.String()
		}
		if e.Puzzle.Grid != nil {
			r.grid = string(appendLines(nil, e.Puzzle.Grid, "/"))
		}
		r.annotated = string(e.Annotate(nil, outcome))
		all = append(all, r)
	})
	return all
}

func joined(all []reading, part func(reading) string, between string) string {
	var text bytes.Buffer
	for i, r := range all {
		if i > 0 {
			text.WriteString(between)
		}
		text.WriteString(part(r))
	}
	return text.String()
}
