// Package lex has the small pieces that every format reads with: lines, white space, fields, numbers and faults.
package lex

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/gridmill/gridmill/solver"
)

// Span is a range of bytes in a text.
type Span struct{ Start, End int }

// Of returns the span's bytes.
func (s Span) Of(text []byte) []byte { return text[s.Start:s.End] }

// Len is the span's length.
func (s Span) Len() int { return s.End - s.Start }

// Lines cuts text at LF, CRLF or CR, and at the CR CR LF that Python's csv module leaves on Windows.
type Lines struct {
	text           []byte
	At             int // where the next line begins
	nextLF, nextCR int // each is sought once, so that a file with only one of them stays linear
}

// LinesOf starts at an offset in the text.
func LinesOf(text []byte, at int) Lines { return Lines{text, at, -1, -1} }

// Next returns the next line without its end.
func (l *Lines) Next() (Span, bool) {
	text, start := l.text, l.At
	if start >= len(text) {
		return Span{start, start}, false
	}
	if l.nextLF < start {
		l.nextLF = indexFrom(text, start, '\n')
	}
	if l.nextCR < start {
		l.nextCR = indexFrom(text, start, '\r')
	}
	end := min(l.nextLF, l.nextCR)
	l.At = min(end+1, len(text))
	if gap := l.nextLF - end; l.nextLF < len(text) && (gap == 1 || gap == 2 && text[end+1] == '\r') {
		l.At = l.nextLF + 1
	}
	return Span{start, end}, true
}

func indexFrom(text []byte, from int, c byte) int {
	if i := bytes.IndexByte(text[from:], c); i >= 0 {
		return from + i
	}
	return len(text)
}

// Breaks counts the line ends in a text.
func Breaks(text []byte) int {
	if bytes.IndexByte(text, '\r') < 0 {
		return bytes.Count(text, []byte{'\n'})
	}
	breaks := 0
	for lines := LinesOf(text, 0); ; breaks++ {
		if line, _ := lines.Next(); line.End == len(text) {
			return breaks
		}
	}
}

// IsSpace reports whether a character is white space, or one of the invisible marks that editors and web pages leave.
func IsSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' ' || '\t' <= r && r <= '\r' || r == 0x1a
	}
	return unicode.IsSpace(r) || IsInvisible(r)
}

// IsInvisible reports whether a character takes no room.
func IsInvisible(r rune) bool { return r == 0xfeff || r == 0x2060 || 0x200b <= r && r <= 0x200f }

// Trim takes the white space off both ends of a span.
func Trim(text []byte, s Span) Span {
	if s.Start < s.End && isGraphic(text[s.Start]) && isGraphic(text[s.End-1]) {
		return s
	}
	s.End = s.Start + len(bytes.TrimRightFunc(s.Of(text), IsSpace))
	s.Start = s.End - len(bytes.TrimLeftFunc(s.Of(text), IsSpace))
	return s
}

func isGraphic(c byte) bool { return c-'!' <= '~'-'!' }

// Trimmed returns text without the white space at its ends.
func Trimmed(text []byte) []byte { return Trim(text, Span{0, len(text)}).Of(text) }

// Unicode returns text as UTF-8. Text that is not is taken for Windows-1252, which Excel and old Notepads write.
func Unicode(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	decoded, _ := charmap.Windows1252.NewDecoder().Bytes(text) // this decoder has a character for every byte
	return decoded
}

// Clip shortens input that is to be quoted in a message.
func Clip(text []byte) string {
	letters := bytes.Runes(Unicode(text))
	if len(letters) > 40 {
		return string(letters[:40]) + "…"
	}
	return string(letters)
}

// Invalid is the fault of a puzzle that cannot be read.
func Invalid(format string, args ...any) *solver.Fault {
	return &solver.Fault{Cause: fmt.Sprintf(format, args...)}
}

// Beyond is the fault of a puzzle that is over a limit.
func Beyond(format string, args ...any) *solver.Fault {
	return &solver.Fault{Cause: fmt.Sprintf(format, args...), Limit: true}
}

// CheckCells refuses a grid over the limit, without multiplying numbers that may be huge.
func CheckCells(rows, cols, limit int) error {
	if cols > 0 && rows > limit/cols {
		return Beyond("a grid of %dx%d has more than %d cells; raise --max-cells", rows, cols, limit)
	}
	return nil
}
