package formats

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// Map is a Moving AI map. All its queries share it, from any goroutine.
type Map struct {
	grid   solver.Grid
	shared solver.Shared
	legend solver.Options
}

// ReadMap reads a map's header and rows.
func ReadMap(data []byte, limits Limits) (*Map, error) {
	data = Decode(data)
	lines, number, size := lex.LinesOf(data, 0), 0, map[string]int{}
	for word := ""; word != "map"; {
		line, ok := lines.Next()
		if number++; !ok || number > 20 {
			return nil, lex.Invalid("it has no header of type, height, width and map")
		}
		if words := bytes.Fields(line.Of(data)); len(words) > 0 {
			word = strings.ToLower(string(words[0]))
			size[word], _ = lex.Int(words[len(words)-1])
		}
	}
	rows, cols := size["height"], size["width"]
	if rows < 1 || cols < 1 {
		return nil, lex.Invalid("its header lacks a height or a width")
	}
	if err := lex.CheckCells(rows, cols, limits.Cells); err != nil {
		return nil, err
	}
	m := &Map{grid: solver.Grid{Cells: make([]byte, 0, len(data))}}
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		row := lex.Trim(data, line).Of(data)
		if number++; len(row) != cols && len(row) > 0 || bytes.ContainsFunc(row, func(r rune) bool { return r > '~' }) {
			return nil, lex.Invalid("its line %d is not a row of %d cells", number, cols)
		}
		m.grid.Cells = append(m.grid.Cells, row...)
	}
	if m.grid.Shape(cols); m.grid.Rows != rows {
		return nil, lex.Invalid("it has %d rows, and its header says %d", m.grid.Rows, rows)
	}
	var legend Settings
	for _, symbols := range [][2]string{{"open", ".GS"}, {"wall", "@OTW"}} {
		for _, token := range symbols[1] {
			if err := legend.AddSymbol(symbols[0], string(token)); err != nil {
				return nil, err
			}
		}
	}
	m.legend = legend.Options
	return m, nil
}

// scenarioLayout is one query of a Moving AI scenario.
type scenarioLayout struct{}

type query struct {
	bucket, mapName, length []byte
	start, goal             solver.Cell
}

func isScenario(text []byte) bool { return versionLineEnd(text) > 0 }

func versionLineEnd(head []byte) int {
	lines := lex.LinesOf(head[:min(len(head), 256)], 0)
	line, _ := lines.Next()
	if version, ok := bytes.CutPrefix(bytes.ToLower(lex.Trim(head, line).Of(head)), []byte("version ")); ok && (string(version) == "1" || string(version) == "1.0") {
		return lines.At
	}
	return 0
}

func (scenarioLayout) read(e *Entry) error {
	const numbersAfterName = 7
	line := lex.Trimmed(e.record.Bytes())
	if len(line) == 0 {
		return lex.Invalid("the scenario is empty")
	}
	words := bytes.Fields(line)
	malformed := func() error {
		return lex.Invalid("%q is not a query: bucket, map, width, height, start x and y, goal x and y, length", lex.Clip(line))
	}
	if len(words) < 2+numbersAfterName {
		return malformed()
	}
	last := words[len(words)-numbersAfterName:]
	var n [numbersAfterName - 1]int
	for i := range n {
		var ok bool
		if n[i], ok = lex.Int(last[i]); !ok {
			return malformed()
		}
	}
	q := query{words[0], bytes.Join(words[1:len(words)-numbersAfterName], []byte(" ")), last[len(n)], solver.Cell{Row: n[3], Col: n[2]}, solver.Cell{Row: n[5], Col: n[4]}}
	e.query, e.Claim = q, q.length
	if length, err := strconv.ParseFloat(string(q.length), 64); err == nil && length == 0 && q.start != q.goal {
		e.Claim = []byte("-1")
	}
	if e.record.file.maps == nil {
		return errors.New("no map can be sought for this scenario")
	}
	m, err := e.record.file.maps(string(q.mapName))
	if err != nil {
		return err
	}
	if n[0] != m.grid.Cols || n[1] != m.grid.Rows {
		return lex.Invalid("the query is for a map %d wide and %d high, but %s is %d wide and %d high", n[0], n[1], q.mapName, m.grid.Cols, m.grid.Rows)
	}
	own := m.legend
	own.Start, own.Goal = solver.At(q.start), solver.At(q.goal)
	e.settle(own)
	e.grid.begin(e.line, nil)
	e.Puzzle.Grid, e.Puzzle.Shared, e.Puzzle.Likely = &m.grid, &m.shared, "octile"
	return nil
}

func (scenarioLayout) annotate(into []byte, e *Entry, outcome Outcome) []byte {
	w, q := resultWriter{into: append(into, '{')}, e.query
	if q.mapName == nil {
		w.member("query", 0, true)
		w.text(lex.Unicode(e.record.Bytes()))
	} else {
		w.member("bucket", 0, true)
		w.numberOrText(q.bucket)
		w.member("map", 0, false)
		w.text(lex.Unicode(q.mapName))
		w.member("start", 0, false)
		w.cell(q.start)
		w.member("goal", 0, false)
		w.cell(q.goal)
		w.member("expected", 0, false)
		w.numberOrText(e.Claim)
	}
	w.member("gridmill", 0, false)
	w.result(e, outcome)
	return append(w.into, "}\n"...)
}
