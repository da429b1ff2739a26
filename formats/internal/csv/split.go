package csv

import (
	"bytes"

	"github.com/gridmill/gridmill/formats/internal/lex"
)

// isBlank reports whether a line has only empty fields.
func (t *table) isBlank(line []byte) bool {
	isContent := func(r rune) bool { return r != rune(t.separator) && r != '"' && !lex.IsSpace(r) }
	return !bytes.ContainsFunc(line, isContent)
}

// isIgnored reports whether a line is a code fence, the rule of a Markdown table, or a comment.
func (t *table) isIgnored(line []byte) bool {
	switch line[0] {
	case '`':
		return bytes.HasPrefix(line, []byte("```"))
	case '|':
		return t.separator == '|' && lex.HasOnly(line, "|-: ")
	case '#':
		// In a table of one column it may be a grid that begins with a wall.
		return len(t.names) > 1 && !lex.Contains(line, t.separator)
	default:
		return false
	}
}

// rowEnd finds where a row ends, as its quoted fields may hold line breaks. A quote that never closes costs only its own line.
func (t *table) rowEnd(data []byte, firstLine lex.Span, atEOF bool) int {
	start, end := firstLine.Start, firstLine.End
	if !lex.Contains(data[start:end], '"') {
		return end
	}
	for at := start; at < end; at++ {
		if opening, ok := lex.OpeningQuote(data, at, quotes); ok {
			closing, isClosed := lex.ClosingQuote(data, opening)
			switch {
			case !isClosed && !atEOF:
				return len(data)
			case !isClosed:
				return end
			case closing > end && !t.endsField(data, closing+1):
				return end // That quote opens a field of a later row.
			case closing > end:
				end = lex.LineEnd(data, closing)
			}
			at = closing
		}
		at = lex.SeparatorFrom(data[:end], at, t.separator)
	}
	return end
}

func (t *table) endsField(data []byte, at int) bool {
	return at == len(data) || data[at] == t.separator || data[at] <= ' '
}
