// Package lex has the small pieces that every text format reads with: lines, white space, fields and numbers.
package lex

import "bytes"

// Span is a range of bytes in a text.
type Span struct{ Start, End int }

// Whole returns the span of all of a text.
func Whole(text []byte) Span { return Span{End: len(text)} }

// Of returns the span's bytes.
func (s Span) Of(text []byte) []byte { return text[s.Start:s.End] }

// Len is the span's length.
func (s Span) Len() int { return s.End - s.Start }

// Lines cuts text at LF, CRLF or CR, and at the CR CR LF that Python's csv module leaves on Windows.
type Lines struct {
	At   int // where the next line begins
	text []byte
}

// LinesOf starts at an offset in the text.
func LinesOf(text []byte, at int) Lines { return Lines{At: at, text: text} }

// Next returns the next line without its end.
func (l *Lines) Next() (Span, bool) {
	start := l.At
	if start >= len(l.text) {
		return Span{Start: start, End: start}, false
	}
	end := LineEnd(l.text, start)
	l.At = AfterBreak(l.text, end)
	return Span{Start: start, End: end}, true
}

// AfterBreak returns where the next line begins, given where one ends.
func AfterBreak(text []byte, end int) int {
	rest := text[end:]
	switch {
	case len(rest) == 0:
		return end
	case bytes.HasPrefix(rest, []byte("\r\n")):
		return end + len("\r\n")
	case bytes.HasPrefix(rest, []byte("\r\r\n")):
		return end + len("\r\r\n")
	default:
		return end + 1
	}
}

// indexFrom returns the first offset of a byte, or the text's length.
func indexFrom(text []byte, from int, c byte) int {
	if i := bytes.IndexByte(text[from:], c); i >= 0 {
		return from + i
	}
	return len(text)
}

// Contains reports whether a text holds a byte.
func Contains(text []byte, c byte) bool { return bytes.IndexByte(text, c) >= 0 }

// IsBreak reports whether a byte is part of a line end.
func IsBreak(c byte) bool { return c == '\n' || c == '\r' }

// LineStart returns where the line that holds an offset begins.
func LineStart(text []byte, at int) int {
	for at > 0 && !IsBreak(text[at-1]) {
		at--
	}
	return at
}

// LineEnd returns where the line that holds an offset ends.
func LineEnd(text []byte, at int) int {
	// Each line end is sought only within a window, or the one that a file does not use would cost all of it for each line.
	const window = 2048
	for at < len(text) {
		limit := min(at+window, len(text))
		end := indexFrom(text[:limit], at, '\n')
		end = indexFrom(text[:end], at, '\r')
		if end < limit {
			return end
		}
		at = limit
	}
	return at
}

// Breaks counts the line ends in a text.
func Breaks(text []byte) int {
	if len(text) <= shortText {
		return breaksInShort(text)
	}
	if !Contains(text, '\r') {
		return bytes.Count(text, []byte{'\n'})
	}
	return breaksOfAnyKind(text)
}

// shortText is the length up to which a look at each byte costs less than two calls.
const shortText = 12

func breaksInShort(text []byte) (breaks int) {
	for _, c := range text {
		if c == '\r' {
			return breaksOfAnyKind(text)
		}
		if c == '\n' {
			breaks++
		}
	}
	return breaks
}

func breaksOfAnyKind(text []byte) int {
	lines := LinesOf(text, 0)
	for breaks := 0; ; breaks++ {
		line, _ := lines.Next()
		if line.End == len(text) {
			return breaks
		}
	}
}
