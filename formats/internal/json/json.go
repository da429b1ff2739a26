// Package json reads JSON: a bare grid, a record, a list of records, JSON Lines, or records one after another.
package json

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/gridmill/gridmill/formats/internal/charset"
	"github.com/gridmill/gridmill/formats/internal/fault"
	"github.com/gridmill/gridmill/formats/internal/format"
	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/record"
	"github.com/gridmill/gridmill/formats/internal/render"
	"github.com/gridmill/gridmill/solver"
)

// resultName is the key that annotating adds.
var resultName = record.Name{Text: []byte(render.ResultKey)}

// OpenLines takes a file that is named as JSON Lines.
func OpenLines(in *format.Input, ending format.Ending) format.Decoder {
	if ending != format.OwnEnding {
		return nil
	}
	return in.TextDecoder(&splitter{alphabet: in.File.Alphabet, isLines: true}, codec{})
}

// Open takes a file that begins as JSON does, unless its first character is a symbol.
func Open(in *format.Input, ending format.Ending) format.Decoder {
	head, isWhole := in.Head()
	head = bytes.TrimLeftFunc(head, lex.IsSpace)
	if len(head) == 0 || !looksLikeJSON(head, isWhole, ending) || in.File.Alphabet.Knows(head[:1]) {
		return nil
	}
	return in.TextDecoder(&splitter{alphabet: in.File.Alphabet}, codec{})
}

// looksLikeJSON takes records under any name, and a bare grid unless the name says that it is something else.
func looksLikeJSON(head []byte, isWhole bool, ending format.Ending) bool {
	isArray := head[0] == '['
	firstItem := jsonscan.SkipSpace(head, 1)
	switch {
	case head[0] == '{':
		return !isListInBraces(head, firstItem)
	case isArray && jsonscan.IsAt(head, firstItem, '{'):
		return true
	case ending == format.OwnEnding:
		isPythonList := isArray && lex.Contains(head, '\'') && !lex.Contains(head, '"')
		return !isPythonList
	case ending == format.OtherEnding || !isArray:
		return false
	case !jsonscan.IsAt(head, firstItem, '[') && !jsonscan.IsAt(head, firstItem, '"'):
		return false
	default:
		const listOfMatrices = 3
		_, err := jsonscan.Skip(head, 0, listOfMatrices)
		return err == nil || !isWhole
	}
}

// isListInBraces tells a list as C or Mathematica write it from an object, which has a colon after its first key.
func isListInBraces(head []byte, firstItem int) bool {
	firstList, _, _ := bytes.Cut(head[firstItem:], []byte("}"))
	hasItems := jsonscan.IsAt(head, firstItem, '{') || lex.Contains(firstList, ',')
	return hasItems && !bytes.ContainsAny(firstList, ":[")
}

// codec is the codec of a JSON object or a bare grid.
type codec struct{}

// Codec returns that codec, for records that come from elsewhere.
func Codec() format.Codec { return codec{} }

func (codec) Decode(e *format.Entry) error {
	body := e.Record.Text()
	if len(body) == 0 {
		return fault.Line(1).Invalid("the file is empty")
	}
	err := decodeValues(&e.Values, body, e.Record.File.MaxDepth, e.Record.File.Options.Fields)
	if err == nil {
		return nil
	}
	if syntax, ok := errors.AsType[*jsonscan.Error](err); ok {
		return syntaxFault(e.Record, syntax)
	}
	return err
}

// decodeValues checks a record's syntax and adds its values.
func decodeValues(values *record.Values, body []byte, maxDepth int, fields record.Fields) error {
	if body[0] != '{' {
		values.Add(record.BareGrid, record.Value{Form: record.JSON, Raw: body})
		end, err := jsonscan.Skip(body, 0, maxDepth)
		return checkEnd(body, end, err)
	}
	end, err := jsonscan.SkipObject(body, 0, maxDepth, func(key, value lex.Span) { values.AddMember(body, key, value) })
	if err := checkEnd(body, end, err); err != nil {
		return err
	}
	values.ChooseIn(body, fields)
	return nil
}

// checkEnd passes on the error of a scan, or refuses what follows the value that it found.
func checkEnd(body []byte, end int, err error) error {
	if err != nil || end == len(body) {
		return err
	}
	return &jsonscan.Error{Offset: end, Cause: fmt.Sprintf("bad JSON: %q follows the record", fault.Clip(body[end:]))}
}

func syntaxFault(r *format.Record, syntax *jsonscan.Error) error {
	offset := r.Body.Start + syntax.Offset
	before := charset.TrimMark(r.Raw[lex.LineStart(r.Raw, offset):offset])
	place := fault.Place{Line: r.LineAt(offset), Column: utf8.RuneCount(before) + 1}
	if syntax.TooDeep {
		return place.OverLimit("the JSON is nested more than %d deep; raise --max-depth", r.File.MaxDepth)
	}
	return place.Invalid("%s", syntax.Cause)
}

func (codec) Annotate(into []byte, e *format.Entry, outcome render.Outcome) []byte {
	r := e.Record
	body := r.Text()
	into = slices.Grow(into, len(r.Raw)+roomForResult(outcome.Solution))
	w := render.JSONWriter{Out: into, Indent: indentOf(body)}
	w.Copy(charset.TrimMark(r.Before()))
	earlier := e.Values.Find(resultName)
	switch {
	case len(r.Raw) == 0 && r.Err != nil:
		// None of the record's text was kept, so its result stands alone.
		w.Raw("\n{")
		w.Key(render.ResultKey, true)
		w.Result(outcome, &e.Drawing)
		w.Raw("}")
	case !e.Decoded:
		w.Copy(body)
	case body[0] != '{':
		w.Raw(`{"grid":`)
		w.Copy(body)
		w.Key(render.ResultKey, false)
		w.Result(outcome, &e.Drawing)
		w.Raw("}")
	case earlier.Form != record.Absent:
		w.Copy(body[:earlier.Offset])
		w.Result(outcome, &e.Drawing)
		w.Copy(body[earlier.Offset+len(earlier.Raw):])
	default:
		members := bytes.TrimRight(body[:len(body)-1], jsonscan.Space)
		w.Copy(members)
		w.Key(render.ResultKey, len(e.Values.Named) == 0)
		w.Result(outcome, &e.Drawing)
		w.Copy(body[len(members):])
	}
	w.Copy(r.After())
	return w.Out
}

// roomForResult bounds the bytes of a long route and its drawing. Growing a buffer to that bit by bit takes five times as much.
func roomForResult(solution *solver.Solution) int {
	const longRoute = 1 << 16
	if solution == nil || !solution.Listed || len(solution.Route.Steps) < longRoute {
		return 0
	}
	perStep := len(fmt.Sprintf("[%d,%d],", solution.Rows, solution.Cols))
	room := (len(solution.Route.Steps) + longRoute) * perStep
	if solution.Cols > 0 && solution.Rows < room/solution.Cols {
		room += solution.Rows * (solution.Cols + len(`"",`))
	}
	return room
}

// indentOf returns the line break and indentation before the first key of a record that is written a key a line.
func indentOf(body []byte) []byte {
	if len(body) < 2 || body[0] != '{' || !lex.IsBreak(body[1]) {
		return nil
	}
	return body[1:jsonscan.SkipSpace(body, 1)]
}

func (codec) Drawing(r *format.Record) (rows []string) {
	body := r.Text()
	if !jsonscan.Valid(body, r.File.MaxDepth) {
		return nil
	}
	span, _ := jsonscan.Find(body, render.ResultKey+".drawing")
	drawing := span.Of(body)
	for row := range jsonscan.Items(drawing) {
		rows = append(rows, string(jsonscan.Text(row.Of(drawing))))
	}
	return rows
}
