package split

import (
	"bytes"
	"unicode/utf8"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/sheet"
	"github.com/gridmill/gridmill/solver"
)

// JSON cuts out the values that follow one another, and the items of a list of records. It matches brackets
// and checks nothing, so that a broken record ends where the next one plainly begins.
type JSON struct {
	Alphabet *solver.Alphabet
	Lines    bool // the file is JSON Lines
	Listed   bool // a list of records has been seen

	inList, begun bool
}

// Cut implements Splitter.
func (j *JSON) Cut(data []byte, atEOF bool) (Cut, bool) {
	state := *j
	var cut Cut
	cut.Body.Start, cut.Asides = state.pass(data, 0, nil)
	end, closed := state.valueEnd(data, cut.Body.Start)
	cut.Body.End, cut.End = end, end
	state.begun = true
	ahead := state
	next, asides := ahead.pass(data, end, cut.Asides)
	if !atEOF && len(bytes.TrimLeft(data[next:], "[ \t\r\n")) < 4 {
		return cut, false
	}
	switch {
	case cut.Body.Len() == 0 && state.inList:
		cut.End, cut.Last, cut.Fault = len(data), true, "the list of records is never closed, so the file may be cut short"
	case next == len(data) && (!ahead.inList || !closed):
		cut.End, cut.Asides, cut.Last = next, asides, true
	}
	*j = state
	return cut, true
}

// pass moves to the next value, over white space, commas, the brackets of a list of records, and asides.
func (j *JSON) pass(data []byte, at int, asides []lex.Span) (int, []lex.Span) {
	for at < len(data) {
		r, size := utf8.DecodeRune(data[at:])
		switch {
		case r == '{':
			return at, asides
		case lex.IsSpace(r) || r == ',' || r == 0x1e:
		case r == ']' && j.inList:
			j.inList = false
		case r == '[':
			if j.inList || !opensList(data, at) {
				return at, asides
			}
			j.inList, j.Listed = true, true
		default:
			line := lex.Span{Start: at, End: lineEnd(data, at)}
			if !j.isAside(line.Of(data)) {
				return at, asides
			}
			asides, size = append(asides, line), line.Len()
		}
		at += size
	}
	return at, asides
}

func (j *JSON) isAside(line []byte) bool {
	return line[0] == '#' || bytes.HasPrefix(line, []byte("//")) || bytes.HasPrefix(line, []byte("```")) ||
		!j.begun && !j.inList && !bytes.ContainsAny(line, `{}[]"`) && sheet.IsProse(line, j.Alphabet)
}

// opensList tells a list of records or of matrices from a matrix.
func opensList(data []byte, at int) bool {
	if at = jsonscan.SkipSpace(data, at+1); at < len(data) && data[at] == '[' {
		at = jsonscan.SkipSpace(data, at+1)
		return at < len(data) && data[at] == '['
	}
	return at < len(data) && data[at] == '{'
}

// valueEnd finds where the value at an offset ends, and whether its brackets closed.
func (j *JSON) valueEnd(data []byte, start int) (end int, closed bool) {
	if start == len(data) {
		return start, false
	}
	if data[start] != '{' && data[start] != '[' && !j.inList {
		return lineEnd(data, start), false
	}
	for at, depth := start, 0; at < len(data); at++ {
		switch data[at] {
		case '"':
			at = stringEnd(data, at)
		case '{':
			depth++
		case '[':
			depth, at = depth+1, jsonscan.SkipDigits(data, jsonscan.SkipSpace(data[:min(at+2, len(data))], at+1))-1
			if data[at] == '\n' || data[at] == '\r' {
				at--
			}
		case '}', ']':
			if depth--; depth < 0 {
				return max(at, start+1), true
			} else if depth == 0 {
				return j.withJunk(data, at+1), true
			}
		case ',':
			if depth == 0 {
				return at, true
			}
		case '\n', '\r':
			if j.beginsAnew(data[start:at], data[at+1:]) {
				return start + len(bytes.TrimRight(data[start:at], " \t\r\n")), false
			}
		}
	}
	return start + len(bytes.TrimRight(data[start:], " \t\r\n")), false
}

// stringEnd returns the offset of a string's last byte. A line break ends a string that was left open.
func stringEnd(data []byte, at int) int {
	for at = jsonscan.SkipPlain(data, at+1); at < len(data); at++ {
		switch c := data[at]; {
		case c > '\\':
		case c == '"':
			return at
		case c == '\\' && at+1 < len(data) && data[at+1] >= ' ':
			at++
		case c == '\n' || c == '\r':
			return at - 1
		}
	}
	return at
}

// beginsAnew reports whether a new record begins at the start of a line, though the one before is still open.
func (j *JSON) beginsAnew(record, rest []byte) bool {
	if len(rest) == 0 || rest[0] != '{' && rest[0] != '[' {
		return false
	}
	record = bytes.TrimRight(record, " \t\r\n")
	if bytes.IndexByte([]byte("[,:"), record[len(record)-1]) < 0 {
		return true
	}
	oneLine := !bytes.ContainsAny(record, "\r\n") && len(record) > 1
	return j.Lines && oneLine && (rest[0] == '{' || bytes.HasPrefix(rest, []byte("[[")) || rest[0] == record[0] && record[1] == '"')
}

// withJunk keeps stray text on a record's line with that record, so that it cannot shift the records after it.
func (j *JSON) withJunk(data []byte, end int) int {
	at := end
	for at < len(data) && (data[at] == ' ' || data[at] == '\t' || data[at] == ',') {
		at++
	}
	if r, _ := utf8.DecodeRune(data[at:]); j.inList || at == len(data) || lex.IsSpace(r) || bytes.ContainsRune([]byte("{[#/`\x1e"), r) {
		return end
	}
	return lineEnd(data, at)
}
