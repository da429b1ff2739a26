package lex

import "bytes"

// Field is one field of a delimited line.
type Field struct {
	Span        // without its quotes, with any padding
	Outer  Span // with them
	Quoted bool
}

// Fields cuts a line or a record at a separator. It keeps byte positions, which encoding/csv does not give,
// because an annotated file is the input's own bytes, patched.
func Fields(into []Field, text []byte, line Span, separator byte, quotes string) []Field {
	text = text[:line.End]
	for at := line.Start; ; {
		field := Field{Span: Span{at, at}}
		if inner, ok := quoted(text, at, quotes); ok {
			field.Span, field.Quoted = inner, true
		}
		end := field.End
		for end < len(text) && text[end] != separator {
			end++
		}
		if !field.Quoted || Trim(text, Span{field.End + 1, end}).Len() > 0 {
			field.Span, field.Quoted = Span{at, end}, false
		}
		field.Outer = Span{at, end}
		if into = append(into, field); end == len(text) {
			return into
		}
		at = end + 1
	}
}

// OpensQuote returns where a field's opening quote is, if it has one.
func OpensQuote(text []byte, at int, quotes string) (int, bool) {
	for at < len(text) && text[at] == ' ' {
		at++
	}
	if at < len(text) {
		for i := range len(quotes) {
			if quotes[i] == text[at] {
				return at, true
			}
		}
	}
	return at, false
}

// ClosesQuote returns where the quote opened at an offset closes. A doubled quote does not close it.
func ClosesQuote(text []byte, opening int) (int, bool) {
	for at := opening + 1; ; at += 2 {
		if at = indexFrom(text, at, text[opening]); at == len(text) {
			return at, false
		}
		if at+1 == len(text) || text[at+1] != text[opening] {
			return at, true
		}
	}
}

func quoted(text []byte, at int, quotes string) (Span, bool) {
	opening, ok := OpensQuote(text, at, quotes)
	if !ok {
		return Span{}, false
	}
	closing, ok := ClosesQuote(text, opening)
	return Span{opening + 1, closing}, ok
}

// Text returns the field's content, with doubled quotes made single.
func (f Field) Text(text []byte) []byte {
	content := f.Of(text)
	if f.Quoted && bytes.IndexByte(content, '"') >= 0 {
		return bytes.ReplaceAll(content, []byte(`""`), []byte(`"`))
	}
	return content
}

// SeparatorLine reads the "sep=;" line that tells Excel a file's separator.
func SeparatorLine(line []byte) (byte, bool) {
	line = bytes.Trim(line, "\" \ufeff")
	if len(line) >= 5 && bytes.EqualFold(line[:4], []byte("sep=")) && len(bytes.Trim(line[5:], "\",;\t")) == 0 {
		return line[4], true
	}
	return 0, false
}
