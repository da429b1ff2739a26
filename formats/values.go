package formats

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// A key is something that a JSON record or a table's row can say of its puzzle.
type key uint8

const (
	noKey key = iota
	gridKey
	kindKey
	nameKey
	idKey
	sideKey
	rowsKey
	colsKey
	startKey
	goalKey
	expectedKey
	rulesKey
	startRowKey
	startColKey
	goalRowKey
	goalColKey
	keyCount
)

// keyNamed tells what a key or a column holds, in any letter case. Of two names for one thing, the lower rank counts.
func keyNamed(name []byte) (k key, rank int) {
	var room [16]byte
	if name = lex.Trimmed(name); len(name) > len(room) {
		return noKey, 0
	}
	lower := room[:len(name)]
	for i, c := range name {
		if lower[i] = c; 'A' <= c && c <= 'Z' {
			lower[i] = c | 0x20
		} else if c == ' ' || c == '-' {
			lower[i] = '_'
		}
	}
	names := [...]struct {
		name string
		key  key
	}{
		{"grid", gridKey}, {"flats", gridKey}, {"matrix", gridKey}, {"maze", gridKey}, {"board", gridKey}, {"map", gridKey},
		{"expected", expectedKey}, {"answer", expectedKey}, {"name", nameKey}, {"id", idKey}, {"kind", kindKey}, {"rules", rulesKey},
		{"start", startKey}, {"goal", goalKey}, {"target", goalKey}, {"end", goalKey}, {"n", sideKey}, {"rows", rowsKey}, {"cols", colsKey},
		{"start_row", startRowKey}, {"start_col", startColKey}, {"goal_row", goalRowKey}, {"goal_col", goalColKey},
		{"target_row", goalRowKey}, {"target_col", goalColKey}, {"end_row", goalRowKey}, {"end_col", goalColKey},
	}
	for i := range names {
		if names[i].name == string(lower) {
			return names[i].key, i
		}
	}
	return noKey, 0
}

// Two keys mean more than their fellows: "flats" names a crossing, and "answer" is the reply in a table of answers.
const flatsRank, answerRank = 1, 7

// A value is a JSON value or a table's cell. It is absent if raw is nil.
type value struct {
	raw       []byte
	isJSON    bool
	rank      int
	firstLine int    // of the record
	before    []byte // the record up to the value
}

func (v value) line() int { return v.firstLine + lex.Breaks(v.before) }

func (v value) text() []byte {
	if v.isJSON {
		return jsonscan.Text(v.raw)
	}
	return v.raw
}

// isEmpty reports whether a value is one of the ways that data libraries write "none".
func (v value) isEmpty() bool {
	if v.isJSON {
		return string(v.raw) == "null" || string(v.raw) == "NaN" || string(v.raw) == `""`
	}
	return len(v.raw) == 0
}

// values are what one record says.
type values struct {
	by      [keyCount]value
	symbols []solver.Symbol
	reply   value
}

func (vs *values) reset() {
	clear(vs.by[:])
	vs.symbols, vs.reply = vs.symbols[:0], value{}
}

// offer takes a value under one of the usual names.
func (vs *values) offer(k key, v value) error {
	if v.rank == answerRank && !v.isEmpty() {
		vs.reply = v
	}
	switch held := &vs.by[k]; {
	case k == noKey || v.isEmpty():
	case held.raw == nil || v.rank < held.rank:
		*held = v
	case v.rank == held.rank && !bytes.Equal(v.raw, held.raw):
		return lex.Invalid("line %d: a key or column stands twice, as %s and as %s; remove one", v.line(), lex.Clip(held.raw), lex.Clip(v.raw))
	}
	return nil
}

// assign takes the value that --field points at, in place of any under the usual names.
func (vs *values) assign(name string, v value) {
	if v.isEmpty() {
		v.raw = nil
	}
	if k, _ := keyNamed([]byte(name)); k != noKey {
		vs.by[k] = v
	} else if role, err := solver.ParseRole(name); err == nil && v.raw != nil {
		vs.symbols = append(vs.symbols, solver.Symbol{Role: role, Token: string(lex.Unicode(v.text()))})
	}
}

// readValues builds the puzzle from what its record says.
func (e *Entry) readValues() error {
	vs, p := &e.values, &e.Puzzle
	e.ID = lex.Unicode(vs.by[idKey].text())
	if e.Name, e.Claim = lex.Unicode(vs.by[nameKey].text()), vs.by[expectedKey].text(); e.Name == nil {
		e.Name = e.ID
	}
	if e.record.file.replies {
		// Here a key called answer is the reply, even beside one called expected.
		e.Claim = vs.reply.text()
		return nil
	}
	own, err := e.ownOptions()
	if err != nil {
		return err
	}
	style := e.settle(own)
	rows, cols, sizeErr := vs.size()
	if vs.by[gridKey].raw == nil {
		if where := e.record.file.fields["grid"]; where != "" && rows == 0 {
			return lex.Invalid("the record has no %q, where --field or gridmill.toml says that its grid is", where)
		}
		p.Rows, p.Cols = rows, cols
		return sizeErr
	}
	if vs.by[gridKey].rank == flatsRank {
		p.Likely = "crossing"
	}
	cols, _ = lex.Int(vs.by[colsKey].text())
	p.Grid, err = e.grid.readValue(vs.by[gridKey], max(cols, 0), style)
	if e.Notes = append(e.Notes, e.grid.sheet.Notes...); err != nil {
		return err
	}
	if rows, _ = lex.Int(vs.by[rowsKey].text()); rows > 0 && rows != p.Grid.Rows || cols > 0 && cols != p.Grid.Cols {
		return lex.Invalid("the record's rows and cols do not fit its grid, which is %dx%d", p.Grid.Rows, p.Grid.Cols)
	}
	if goal := vs.by[goalKey]; style.Alphabet.GridGoal && goal.raw != nil {
		p.GoalGrid, err = e.goal.readValue(goal, p.Grid.Cols, style)
	}
	return err
}

// ownOptions reads the record's options, except those that a flag overrules.
func (e *Entry) ownOptions() (own solver.Options, err error) {
	vs, config := &e.values, e.record.file.config
	own.Symbols = vs.symbols
	if v := vs.by[kindKey]; v.raw != nil && config.Flags.Kind == "" {
		if own.Kind, err = e.solver.ParseKind(string(v.text())); err != nil {
			return own, lex.Invalid("line %d: %v, or overrule it with --kind", v.line(), err)
		}
	}
	if v := vs.by[rulesKey]; v.raw != nil {
		if own.Rules, err = parseRules(v); err != nil {
			return own, lex.Invalid("line %d: %v", v.line(), err)
		}
	}
	if e.solver.Alphabet(solver.Options{Kind: cmp.Or(config.Flags.Kind, own.Kind, config.Folder.Kind)}).GridGoal {
		return own, nil
	}
	if config.Flags.Start == (solver.Place{}) {
		if own.Start, err = vs.place("start", startKey, startRowKey, startColKey); err != nil {
			return own, err
		}
	}
	if config.Flags.Goal == (solver.Place{}) {
		own.Goal, err = vs.place("goal", goalKey, goalRowKey, goalColKey)
	}
	return own, err
}

func (vs *values) place(what string, whole, rowKey, colKey key) (place solver.Place, err error) {
	v, row, col := vs.by[whole], vs.by[rowKey], vs.by[colKey]
	switch {
	case v.raw != nil:
		place, err = parsePlace(what, v.text())
	case row.raw != nil || col.raw != nil:
		r, isRow := lex.Int(row.text())
		c, isCol := lex.Int(col.text())
		if place, v = solver.At(solver.Cell{Row: r, Col: c}), row; !isRow || !isCol {
			err = fmt.Errorf("%s_row and %[1]s_col must be whole numbers, not %q and %q", what, lex.Clip(row.text()), lex.Clip(col.text()))
		}
	}
	if err != nil && v.raw != nil {
		return place, lex.Invalid("line %d: %v", v.line(), err)
	} else if err != nil {
		return place, lex.Invalid("%v", err)
	}
	return place, nil
}

// parsePlace reads a row and a column, or the one symbol that marks a cell.
func parsePlace(what string, text []byte) (solver.Place, error) {
	var room [2]int
	if pair, ok := lex.Ints(room[:0], text); ok && len(pair) == 2 {
		return solver.At(solver.Cell{Row: pair[0], Col: pair[1]}), nil
	}
	if len(text) > 1 && text[0] == '{' && jsonscan.Valid(text, 1) {
		found, cell := 0, map[string]int{}
		jsonscan.Members(text, func(name []byte, v lex.Span) {
			if n, ok := lex.Int(v.Of(text)); ok && (bytes.EqualFold(name, []byte("row")) || bytes.EqualFold(name, []byte("col"))) {
				found, cell[strings.ToLower(string(name))] = found+1, n
			}
		})
		if found == 2 && len(cell) == 2 {
			return solver.At(solver.Cell{Row: cell["row"], Col: cell["col"]}), nil
		}
	}
	if text = lex.Unicode(text); len(text) == 1 || len(text) > 0 && !bytes.ContainsAny(text, ",;([{ ") {
		return solver.Place{Token: string(text)}, nil
	}
	return solver.Place{}, fmt.Errorf("the %s %q is neither a row and a column, such as 0,4, nor a symbol", what, lex.Clip(text))
}

// size reads the size of a board that has no grid. It is 0 if none is given.
func (vs *values) size() (rows, cols int, err error) {
	var sides [3]int
	for i, name := range [3]string{"n", "rows", "cols"} {
		if v := vs.by[sideKey+key(i)]; v.raw != nil {
			if sides[i], _ = lex.Int(v.text()); sides[i] < 1 {
				return 0, 0, lex.Invalid("line %d: %s must be a whole number from 1, not %s", v.line(), name, lex.Clip(v.raw))
			}
		}
	}
	if rows, cols = cmp.Or(sides[1], sides[0]), cmp.Or(sides[2], sides[0]); (rows == 0) != (cols == 0) {
		return 0, 0, lex.Invalid("a board needs both rows and cols, or n")
	}
	return rows, cols, nil
}

// parseRules reads an object of rules, or pairs as the summary writes them.
func parseRules(v value) (rules solver.Rules, err error) {
	set := func(name, text []byte) {
		if n, isWhole := lex.Int(text); isWhole {
			text = fmt.Append(nil, n)
		}
		if err == nil && string(text) != "null" {
			err = rules.Set(strings.ToLower(string(name)), string(text))
		}
	}
	text := lex.Trimmed(v.text())
	if len(text) > 0 && text[0] == '{' && jsonscan.Valid(text, 2) {
		jsonscan.Members(text, func(name []byte, v lex.Span) { set(name, jsonscan.Text(v.Of(text))) })
		return rules, err
	}
	words := bytes.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(`{}'":=,; `, r) })
	for ; len(words) > 0; words = words[min(2, len(words)):] {
		set(words[0], words[min(1, len(words)-1)])
	}
	return rules, err
}
