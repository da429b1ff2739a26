package lex

import (
	"bytes"

	"github.com/gridmill/gridmill/formats/internal/charset"
)

// Field is one field of a delimited line.
type Field struct {
	Span        // without its quotes, with any padding
	Outer  Span // with its quotes
	Quoted bool
}

// AppendFields cuts a line or a record at a separator. It keeps byte positions, which encoding/csv does not give,
// because an annotated file is the input's own bytes, patched.
func AppendFields(into []Field, text []byte, line Span, separator byte, quotes string) []Field {
	text = text[:line.End]
	for start := line.Start; start <= len(text); {
		into = append(into, Field{})
		field := &into[len(into)-1]
		field.find(text, start, separator, quotes)
		start = field.Outer.End + 1
	}
	return into
}

// FieldAt returns the field that begins at an offset, in a text that ends with the field's line.
func FieldAt(text []byte, start int, separator byte, quotes string) (field Field) {
	field.find(text, start, separator, quotes)
	return field
}

func (f *Field) find(text []byte, start int, separator byte, quotes string) {
	inner, isQuoted := quotedAt(text, start, quotes)
	end := start
	if isQuoted {
		end = inner.End
	}
	end = SeparatorFrom(text, end, separator)
	f.Outer = Span{Start: start, End: end}
	// Quotes count only if nothing but padding follows them.
	f.Quoted = isQuoted && IsBlank(text[inner.End+1:end])
	if !f.Quoted {
		inner = Span{Start: start, End: end}
	}
	f.Span = inner
}

// SeparatorFrom returns the offset of the next separator, or the text's length.
func SeparatorFrom(text []byte, at int, separator byte) int {
	const shortField = 4 // a call costs more than a look at so many bytes
	for limit := min(at+shortField, len(text)); at < limit; at++ {
		if text[at] == separator {
			return at
		}
	}
	return indexFrom(text, at, separator)
}

// OpeningQuote returns where the opening quote of the field at an offset is, if it has one.
func OpeningQuote(text []byte, at int, quotes string) (int, bool) {
	for at < len(text) && text[at] == ' ' {
		at++
	}
	if at >= len(text) {
		return at, false
	}
	for i := range len(quotes) {
		if quotes[i] == text[at] {
			return at, true
		}
	}
	return at, false
}

// ClosingQuote returns where the quote opened at an offset closes. A doubled quote does not close it.
func ClosingQuote(text []byte, opening int) (int, bool) {
	quote := text[opening]
	for at := opening + 1; ; at += 2 {
		at = indexFrom(text, at, quote)
		if at == len(text) {
			return at, false
		}
		if at+1 == len(text) || text[at+1] != quote {
			return at, true
		}
	}
}

// quotedAt returns what stands between the quotes of the field at an offset.
func quotedAt(text []byte, at int, quotes string) (Span, bool) {
	opening, ok := OpeningQuote(text, at, quotes)
	if !ok {
		return Span{}, false
	}
	closing, ok := ClosingQuote(text, opening)
	return Span{Start: opening + 1, End: closing}, ok
}

// Text returns the field's content, with doubled quotes made single.
func (f Field) Text(text []byte) []byte {
	content := f.Of(text)
	if f.Quoted && Contains(content, '"') {
		return bytes.ReplaceAll(content, []byte(`""`), []byte(`"`))
	}
	return content
}

// DeclaredSeparator reads the "sep=;" line that tells Excel a file's separator.
func DeclaredSeparator(line []byte) (byte, bool) {
	const prefix = "sep="
	line = bytes.Trim(line, `" `+charset.Mark)
	if len(line) <= len(prefix) || !bytes.EqualFold(line[:len(prefix)], []byte(prefix)) {
		return 0, false
	}
	// A spreadsheet that saves the line again pads it with empty fields.
	rest := line[len(prefix)+1:]
	if !HasOnly(rest, "\",;\t") {
		return 0, false
	}
	return line[len(prefix)], true
}

// HasOnly reports whether a text has no characters but those of a set.
func HasOnly(text []byte, set string) bool { return len(bytes.TrimLeft(text, set)) == 0 }
