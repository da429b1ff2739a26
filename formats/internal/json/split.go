package json

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/stream"
	"github.com/gridmill/gridmill/formats/internal/textgrid"
	"github.com/gridmill/gridmill/solver"
)

// recordSeparator begins each record of a JSON text sequence (RFC 7464).
const recordSeparator = '\x1e'

// A splitter cuts out the values that follow one another, and the items of a list of records. It matches brackets
// and checks nothing, so that a broken record ends where the next one plainly begins.
type splitter struct {
	alphabet *solver.Alphabet
	isLines  bool // the file is JSON Lines

	begun   bool // a record has been cut
	inList  bool // a list of records is open
	hasList bool // a list of records has been seen
}

// Split implements stream.Splitter.
func (s *splitter) Split(data []byte, atEOF bool) (stream.Cut, bool) {
	// The splitter changes only once the record is sure, since the same data comes again if it is too short.
	state := *s
	start, ignored := state.skipToValue(data, 0, nil)
	end, isClosed := state.valueEnd(data, start)
	state.begun = true
	cut := stream.Cut{End: end, Body: lex.Span{Start: start, End: end}, Ignored: ignored, InList: state.hasList}

	ahead := state
	next, ignored := ahead.skipToValue(data, end, ignored)
	const lookAhead = 4 // enough to tell a value from a comment, a fence or the opening of a list
	if !atEOF && len(withoutOpenings(data[next:])) < lookAhead {
		return stream.Cut{}, false
	}
	// A sound record at the end of an open list is not the last: one that fails follows it.
	listIsCutShort := ahead.inList && isClosed
	switch {
	case start == end && state.inList:
		cut.End = len(data)
		cut.Last = true
		cut.Broken = "the list of records is never closed, so the file may be cut short"
	case next == len(data) && !listIsCutShort:
		cut.End = next
		cut.Ignored = ignored
		cut.Last = true
	}
	*s = state
	return cut, true
}

// withoutOpenings drops the square brackets and white space that a text begins with.
func withoutOpenings(text []byte) []byte {
	at := jsonscan.SkipSpace(text, 0)
	for jsonscan.IsAt(text, at, '[') {
		at = jsonscan.SkipSpace(text, at+1)
	}
	return text[at:]
}

// skipToValue passes over white space, commas, the brackets of a list of records, and ignored lines, which it adds to a list.
func (s *splitter) skipToValue(data []byte, at int, ignored []lex.Span) (int, []lex.Span) {
	for at < len(data) {
		r, size := utf8.DecodeRune(data[at:])
		switch {
		case r == '{':
			return at, ignored
		case lex.IsSpace(r) || r == ',' || r == recordSeparator:
			// It only stands between values.
		case r == ']' && s.inList:
			s.inList = false
		case r == '[':
			if s.inList || !opensList(data, at) {
				return at, ignored
			}
			s.inList = true
			s.hasList = true
		default:
			line := lex.Span{Start: at, End: lex.LineEnd(data, at)}
			if !s.isIgnored(line.Of(data)) {
				return at, ignored
			}
			ignored = append(ignored, line)
			size = line.Len()
		}
		at += size
	}
	return at, ignored
}

// isIgnored reports whether a line is a comment, a code fence, or a title above the first record.
func (s *splitter) isIgnored(line []byte) bool {
	switch {
	case line[0] == '#', bytes.HasPrefix(line, []byte("//")), bytes.HasPrefix(line, []byte("```")):
		return true
	case s.begun, s.inList, bytes.ContainsAny(line, `{}[]"`):
		return false
	default:
		return textgrid.IsProse(line, s.alphabet)
	}
}

// opensList tells a list of records or of matrices from a matrix.
func opensList(data []byte, bracket int) bool {
	item := jsonscan.SkipSpace(data, bracket+1)
	if jsonscan.IsAt(data, item, '[') {
		return jsonscan.IsAt(data, jsonscan.SkipSpace(data, item+1), '[')
	}
	return jsonscan.IsAt(data, item, '{')
}

// valueEnd finds where the value at an offset ends, and whether its brackets closed.
func (s *splitter) valueEnd(data []byte, start int) (end int, isClosed bool) {
	if start == len(data) {
		return start, false
	}
	if data[start] != '{' && data[start] != '[' && !s.inList {
		return lex.LineEnd(data, start), false
	}
	depth := 0
	for at := start; at < len(data); at++ {
		switch data[at] {
		case '"':
			at = stringEnd(data, at)
		case '{':
			depth++
		case '[':
			depth++
			at = skipCells(data, at+1) - 1
		case '}', ']':
			depth--
			if depth < 0 {
				return max(at, start+1), true
			}
			if depth == 0 {
				return s.withStrayText(data, at+1), true
			}
		case ',':
			if depth == 0 {
				return at, true
			}
		case '\n', '\r':
			if s.beginsAnew(data[start:at], data[at+1:]) {
				return start + len(bytes.TrimRight(data[start:at], jsonscan.Space)), false
			}
		}
	}
	return start + len(bytes.TrimRight(data[start:], jsonscan.Space)), false
}

// skipCells passes over the even strings that begin an array, or the one-digit items, perhaps after one byte of white space.
// It passes a line break only if such items follow, since a new record may begin there.
func skipCells(data []byte, at int) int {
	if jsonscan.IsAt(data, at, '"') {
		return jsonscan.SkipEvenStrings(data, at)
	}
	first := jsonscan.SkipSpace(data[:min(at+1, len(data))], at)
	if end := jsonscan.SkipDigits(data, first); end > first {
		return end
	}
	return at
}

// stringEnd returns the offset of a string's last byte. A line break ends a string that was left open.
func stringEnd(data []byte, at int) int {
	for at = jsonscan.SkipPlain(data, at+1); at < len(data); at++ {
		switch c := data[at]; {
		case c > '\\':
			// Most letters are settled by this one comparison.
		case c == '"':
			return at
		case c == '\\' && at+1 < len(data) && data[at+1] >= ' ':
			at++
		case lex.IsBreak(c):
			return at - 1
		}
	}
	return at
}

// beginsAnew reports whether a new record begins at the start of a line, though the one before is still open.
func (s *splitter) beginsAnew(open, rest []byte) bool {
	if !jsonscan.IsAt(rest, 0, '{') && !jsonscan.IsAt(rest, 0, '[') {
		return false
	}
	open = bytes.TrimRight(open, jsonscan.Space)
	awaitsValue := strings.IndexByte("[,:", open[len(open)-1]) >= 0
	if !awaitsValue {
		return true
	}
	// The line could be the value that is due. Only in JSON Lines is a record more likely, and only if it starts like one.
	isOneLine := len(open) > 1 && lex.LineStart(open, len(open)) == 0
	if !s.isLines || !isOneLine {
		return false
	}
	followsListOfStrings := bytes.HasPrefix(open, []byte(`["`))
	return rest[0] == '{' || bytes.HasPrefix(rest, []byte("[[")) || followsListOfStrings
}

// withStrayText keeps stray text on a record's line with that record, so that it cannot shift the records after it.
func (s *splitter) withStrayText(data []byte, end int) int {
	at := end
	for at < len(data) && (data[at] == ' ' || data[at] == '\t' || data[at] == ',') {
		at++
	}
	if s.inList || at == len(data) {
		return end
	}
	const beginsRecordOrComment = "{[#/`" + string(recordSeparator)
	if next, _ := utf8.DecodeRune(data[at:]); lex.IsSpaceOr(next, beginsRecordOrComment) {
		return end
	}
	return lex.LineEnd(data, at)
}
