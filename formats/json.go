package formats

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
)

// jsonLayout is a JSON record or a bare grid.
type jsonLayout struct{}

// A jsonObject is what annotating must know of the record that was read.
type jsonObject struct {
	wellFormed bool
	members    int
	earlier    lex.Span // the value of a gridmill key from an earlier run
}

func (jsonLayout) read(e *Entry) error {
	text, f := e.record.Bytes(), e.record.file
	if len(text) == 0 {
		return lex.Invalid("line 1: the file is empty")
	}
	e.values.reset()
	at := func(v lex.Span) value {
		return value{raw: v.Of(text), isJSON: true, firstLine: e.line, before: text[:v.Start]}
	}
	var end int
	var err, twice error
	if text[0] == '{' {
		end, err = jsonscan.Object(text, 0, f.config.Limits.Depth, func(quoted, span lex.Span) {
			name, v := jsonscan.Text(quoted.Of(text)), at(span)
			if e.object.members++; string(name) == "gridmill" {
				e.object.earlier = span
			}
			var k key
			if k, v.rank = keyNamed(name); twice == nil {
				twice = e.values.offer(k, v)
			}
		})
	} else {
		end, err = jsonscan.Skip(text, 0, f.config.Limits.Depth)
		e.values.by[gridKey] = at(lex.Span{End: len(text)})
	}
	if err == nil && end < len(text) {
		err = &jsonscan.Error{Offset: end, Cause: "bad JSON: " + strconv.Quote(lex.Clip(text[end:])) + " follows the record"}
	}
	if syntax, ok := errors.AsType[*jsonscan.Error](err); ok {
		return e.syntaxFault(syntax)
	}
	if e.object.wellFormed = true; twice != nil {
		return twice
	}
	for _, name := range f.fieldOrder() {
		if text[0] == '{' {
			span, _ := lookUp(text, lex.Span{End: len(text)}, f.fields[name])
			v := at(span)
			if span.Len() == 0 {
				v.raw = nil
			}
			e.values.assign(name, v)
		}
	}
	return e.readValues()
}

// fieldOrder lists the fields that are set, in a fixed order.
func (f *file) fieldOrder() (names []string) {
	if len(f.fields) == 0 {
		return nil
	}
	for _, name := range FieldNames() {
		if f.fields[name] != "" {
			names = append(names, name)
		}
	}
	return names
}

func (e *Entry) syntaxFault(syntax *jsonscan.Error) error {
	before := e.record.raw[:e.record.body.Start+syntax.Offset]
	line := e.record.line + lex.Breaks(before)
	column := 1 + utf8.RuneCount(bytes.TrimPrefix(before[bytes.LastIndexAny(before, "\r\n")+1:], []byte(byteOrder)))
	if syntax.TooDeep {
		return lex.Beyond("line %d, column %d: the JSON is nested more than %d deep; raise --max-depth", line, column, e.record.file.config.Limits.Depth)
	}
	return lex.Invalid("line %d, column %d: %s", line, column, syntax.Cause)
}

// lookUp follows a dotted path of keys, in any letter case, and of indexes. A key may itself hold dots.
func lookUp(text []byte, within lex.Span, path string) (found lex.Span, ok bool) {
	container, exact := within.Of(text), false
	visit := func(name []byte, v lex.Span) {
		if exact || len(name) > len(path) || !strings.EqualFold(string(name), path[:len(name)]) {
			return
		}
		inner, matches := lex.Span{Start: within.Start + v.Start, End: within.Start + v.End}, len(name) == len(path)
		if !matches && path[len(name)] == '.' {
			inner, matches = lookUp(text, inner, path[len(name)+1:])
		}
		if matches {
			found, ok, exact = inner, true, string(name) == path[:len(name)]
		}
	}
	switch container[0] {
	case '{':
		jsonscan.Members(container, visit)
	case '[':
		index := 0
		for item := range jsonscan.Items(container) {
			visit([]byte(strconv.Itoa(index)), item)
			index++
		}
	}
	return found, ok
}

func (jsonLayout) annotate(into []byte, e *Entry, outcome Outcome) []byte {
	record := e.record
	text := record.Bytes()
	into = append(into, bytes.TrimPrefix(record.raw[:record.body.Start], []byte(byteOrder))...)
	w := resultWriter{into: into, indent: indentOf(record)}
	switch earlier := e.object.earlier; {
	case len(text) == 0 && record.fault != nil && len(record.raw) == 0:
		w.raw("\n{\"gridmill\":")
		w.result(e, outcome)
		w.raw("}")
	case !e.object.wellFormed:
		w.into = append(w.into, text...)
	case text[0] != '{':
		w.raw(`{"grid":`)
		w.into = append(w.into, text...)
		w.raw(`,"gridmill":`)
		w.result(e, outcome)
		w.raw("}")
	case earlier.Len() > 0:
		w.into = append(w.into, text[:earlier.Start]...)
		w.result(e, outcome)
		w.into = append(w.into, text[earlier.End:]...)
	default:
		members := bytes.TrimRight(text[:len(text)-1], " \t\r\n")
		w.into = append(w.into, members...)
		w.member("gridmill", 0, e.object.members == 0)
		w.result(e, outcome)
		w.into = append(w.into, text[len(members):]...)
	}
	return append(w.into, record.raw[record.body.End:]...)
}

// indentOf returns the line break and indentation before the first key of a record that is written a key a line.
func indentOf(record *Record) []byte {
	text := record.Bytes()
	if len(text) < 2 || text[0] != '{' || text[1] != '\n' && text[1] != '\r' {
		return nil
	}
	return text[1:jsonscan.SkipSpace(text, 1)]
}
