package datasets

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridmill/gridmill/datasets/internal/sketch"
)

// Format is how a set is written: text, json, jsonl or csv.
type Format string

const text, jsonFiles, jsonLines, csvFiles Format = "text", "json", "jsonl", "csv"

func (f Format) ending() string {
	return map[Format]string{text: ".txt", jsonFiles: ".json", jsonLines: ".jsonl", csvFiles: ".csv"}[f]
}

// render writes a grid. For JSON that is the value alone, which is a puzzle too.
func (f Format) render(sheet *sketch.Sheet) []byte {
	open, before, between, after, next, closing := "", "", "", "\n", "", ""
	switch {
	case f == csvFiles:
		between = ","
	case f == text && sheet.IsSpaced():
		between = " "
	case f != text && sheet.IsSpaced():
		open, before, between, after, next, closing = "[", "[", ",", "]", ",", "]"
	case f != text:
		open, before, after, next, closing = "[", `"`, `"`, ",", "]"
	}
	if f == jsonFiles {
		before, closing = "\n    "+before, "\n  ]"
	}
	grid := []byte(open)
	for row := range sheet.Rows {
		grid = append(grid, before...)
		for col := range sheet.Cols {
			if grid = sheet.Token(grid, row, col); col < sheet.Cols-1 {
				grid = append(grid, between...)
			}
		}
		if grid = append(grid, after...); row < sheet.Rows-1 {
			grid = append(grid, next...)
		}
	}
	return append(grid, closing...)
}

// A setWriter writes a file a puzzle, or a line a puzzle into one file.
type setWriter struct {
	*generator
	file  *os.File
	lines *bufio.Writer
}

func newSetWriter(g *generator) *setWriter { return &setWriter{generator: g} }

func (w *setWriter) add(name string, puzzle made) (err error) {
	switch w.Format {
	case jsonFiles:
		return w.writeFile(name+".json", fmt.Appendf(nil, "{\n  \"name\": %q,\n  \"grid\": %s,\n  \"expected\": %s\n}\n", name, puzzle.text, puzzle.answer))
	case jsonLines:
		if w.file == nil {
			w.written = append(w.written, filepath.Join(w.dir, string(w.Kind)+".jsonl"))
			if w.file, err = os.Create(w.written[len(w.written)-1]); err != nil {
				return err
			}
			w.lines = bufio.NewWriter(w.file)
		}
		_, err = fmt.Fprintf(w.lines, "{\"name\":%q,\"grid\":%s,\"expected\":%s}\n", name, puzzle.text, puzzle.answer)
		return err
	default:
		return errors.Join(w.writeFile(name+w.Format.ending(), puzzle.text), w.writeFile(name+".ans", []byte(puzzle.answer+"\n")))
	}
}

func (w *setWriter) close() error {
	if w.file == nil {
		return nil
	}
	return errors.Join(w.lines.Flush(), w.file.Close())
}

// settings is the set's gridmill.toml. It opens with the command that makes the set again.
func (g *generator) settings() []byte {
	var file bytes.Buffer
	fmt.Fprintf(&file, "# gridmill generate %s --count %d --size %dx%d --seed %d --format %s", g.Kind, g.Count, g.Rows, g.Cols, g.Seed, g.Format)
	if g.Density != nil {
		fmt.Fprintf(&file, " --density %v", *g.Density)
	}
	if g.Solvable {
		file.WriteString(" --solvable")
	}
	if g.LeastAnswer > 0 {
		fmt.Fprintf(&file, " --min-answer %v", g.LeastAnswer)
	}
	rules := strings.Fields(g.Rules.String())
	for _, rule := range rules {
		file.WriteString(" --" + strings.Replace(rule, "=", " ", 1))
	}
	fmt.Fprintf(&file, "\nkind = %q\n", g.Kind)
	for _, rule := range rules {
		if name, value, _ := strings.Cut(rule, "="); name == "moves" {
			fmt.Fprintf(&file, "%s = %s\n", name, value)
		} else {
			fmt.Fprintf(&file, "%s = %q\n", name, value)
		}
	}
	return file.Bytes()
}
