package record

import (
	"bytes"
	"strconv"

	"github.com/gridmill/gridmill/formats/internal/fault"
	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/textgrid"
	"github.com/gridmill/gridmill/solver"
)

// Form says how a Value is held.
type Form uint8

// The forms.
const (
	Absent    Form = iota
	JSON           // Raw is JSON that has been checked
	Text           // Raw is the text itself
	TableCell      // as Text, but a claim of NA or NaN is none
	Page           // Raw is lines of the file, which hold a grid and perhaps titles
	Number         // Int holds it
	Decoded        // Grid holds it
)

// Value is one thing that a record holds. The zero Value is absent.
type Value struct {
	Form   Form
	Page   PageStyle // for a Page
	Raw    []byte
	Offset int // where it stands in the record's text
	Int    int
	Grid   *DecodedGrid
}

// PageStyle is what a format knows of a Page.
type PageStyle struct {
	CSV         bool           // as in textgrid.Style
	Block       bool           // as in textgrid.Style
	AmongOthers bool           // blank lines set it apart from other puzzles
	Stated      textgrid.Shape // as in textgrid.Style; it also holds for a string
	Line        int            // where the Page begins, if that is outside its record
}

// DecodedGrid is a grid that its format has already cut into cells, and has checked against the limit on cells.
type DecodedGrid struct {
	Tokens   solver.Grid
	Symbols  []solver.Symbol // what the format says that its tokens mean
	Suggests solver.Kind     // the kind, if no option names one
	Shared   *solver.Shared  // set if the grid never changes, and records on any goroutine share it
}

// NumberOf returns the Value of a whole number.
func NumberOf(n int) Value { return Value{Form: Number, Int: n} }

func (v *Value) isSet() bool { return v.Form != Absent }

func (v *Value) isJSONString() bool { return v.Form == JSON && v.Raw[0] == '"' }

// isString reports whether a value may be words.
func (v *Value) isString() bool { return v.Form == Text || v.Form == TableCell || v.isJSONString() }

// text returns what a string says, or any other value as it is written. It is nil for an absent value.
func (v *Value) text() []byte {
	switch v.Form {
	case JSON:
		return jsonscan.Text(v.Raw)
	case Number:
		return strconv.AppendInt(nil, int64(v.Int), 10)
	default:
		return v.Raw
	}
}

func (v *Value) wholeNumber() (int, bool) {
	switch v.Form {
	case Absent:
		return 0, false
	case Number:
		return v.Int, true
	default:
		return lex.Int(v.text())
	}
}

// isNone reports whether a value is absent, or is one of the ways that data libraries write "none".
func (v *Value) isNone() bool {
	switch v.Form {
	case Absent:
		return true
	case JSON:
		return string(v.Raw) == "null" || string(v.Raw) == "NaN" || string(v.Raw) == `""`
	case Text, TableCell:
		return len(v.Raw) == 0
	default:
		return false
	}
}

// isMissingInTable reports whether a table's cell is blank, or is what R or pandas write for a missing one.
func (v *Value) isMissingInTable() bool {
	if v.Form != TableCell {
		return false
	}
	word := lex.Trimmed(v.Raw)
	return len(word) == 0 || string(word) == "NA" || string(word) == "NaN" || string(word) == "nan"
}

// Named is a value under its name.
type Named struct {
	Name  Name
	Value Value
}

// Chosen is the value that a Field points at. It is absent if the record has nothing there.
type Chosen struct {
	Field *Field
	Value Value
}

// Values is all that one record holds: what a format decodes, and a Builder builds a puzzle from.
type Values struct {
	Named  []Named // in the record's order, those with Unknown names included
	Chosen []Chosen

	text []byte // the record's own, or nil if it is not text
	line int    // where that begins
	keys knownKeys
}

// Reset empties the values for the record whose text begins on a line. It keeps their memory.
func (vs *Values) Reset(text []byte, line int) {
	vs.Named = vs.Named[:0]
	vs.Chosen = vs.Chosen[:0]
	vs.text = text
	vs.line = line
}

// Add adds a value under its name.
func (vs *Values) Add(name Name, value Value) {
	*vs.New(name) = value
}

// New adds an absent value under a name, to be filled in where it stands.
func (vs *Values) New(name Name) *Value {
	vs.Named = append(vs.Named, Named{})
	added := &vs.Named[len(vs.Named)-1]
	added.Name = name
	return &added.Value
}

// AddMember adds a member of an object of checked JSON.
func (vs *Values) AddMember(object []byte, key, value lex.Span) {
	added := vs.New(vs.keys.nameOf(key.Of(object), len(vs.Named)))
	added.Form = JSON
	added.Raw = value.Of(object)
	added.Offset = value.Start
}

// Choose adds the value that a field points at. It takes the place of any under the usual names.
func (vs *Values) Choose(field *Field, value Value) {
	vs.Chosen = append(vs.Chosen, Chosen{Field: field, Value: value})
}

// ChooseIn adds what each field points at in the record, which is an object of checked JSON.
func (vs *Values) ChooseIn(object []byte, fields Fields) {
	for i := range fields {
		var value Value
		if span, ok := jsonscan.Find(object, fields[i].Where); ok {
			value = Value{Form: JSON, Raw: span.Of(object), Offset: span.Start}
		}
		vs.Choose(&fields[i], value)
	}
}

// Find returns the last value whose name is spelled exactly so, or an absent one.
func (vs *Values) Find(name Name) Value {
	for i := len(vs.Named) - 1; i >= 0; i-- {
		if bytes.Equal(vs.Named[i].Name.Text, name.Text) {
			return vs.Named[i].Value
		}
	}
	return Value{}
}

// lineOf returns the line where a value begins.
func (vs *Values) lineOf(v *Value) int { return vs.line + lex.Breaks(vs.text[:v.Offset]) }

// placeOf returns where a value is. An absent one is nowhere.
func (vs *Values) placeOf(v *Value) fault.Place {
	if !v.isSet() {
		return fault.Place{}
	}
	return fault.Line(vs.lineOf(v))
}
