// Package split cuts a stream into records without reading them, so that workers can do that side by side.
//
// Records cover the stream with no gap: each carries what stands before it, and the last also what follows.
// An annotated file is therefore its annotated records, end to end.
package split

import (
	"github.com/gridmill/gridmill/formats/internal/lex"
)

// Cut is the first record in some data.
type Cut struct {
	End    int
	Body   lex.Span
	Asides []lex.Span // titles and comments outside the body
	Last   bool
	Block  bool   // sheet.IsBlock has passed the body
	Fault  string // what is wrong with the stream here, if that is already clear
}

// Splitter finds the first record in data, or reports that it needs more. With atEOF it always finds one.
type Splitter interface {
	Cut(data []byte, atEOF bool) (Cut, bool)
}

// Whole takes the stream for one record.
type Whole struct{}

// Cut implements Splitter.
func (Whole) Cut(data []byte, atEOF bool) (Cut, bool) {
	return Cut{End: len(data), Body: lex.Span{End: len(data)}, Last: true}, atEOF
}

// Lines takes each line for a record, or each row of a table, whose quoted fields may hold line breaks.
type Lines struct {
	Skip      int  // bytes at the start that are not to be looked at, such as a table's header
	Separator byte // set for a table
	IsBlank   func(line []byte) bool
	IsAside   func(line []byte) bool
}

// Cut implements Splitter.
func (l *Lines) Cut(data []byte, atEOF bool) (Cut, bool) {
	var cut Cut
	cut.Body.Start, cut.Asides = l.pass(data, l.Skip, nil)
	cut.Body.End = l.bodyEnd(data, cut.Body.Start, atEOF)
	cut.End = afterBreak(data, cut.Body.End)
	next, asides := l.pass(data, cut.End, cut.Asides)
	// The line after must be whole, or it might yet prove to be an aside.
	if !atEOF && lineEnd(data, next) == len(data) {
		return cut, false
	}
	if next == len(data) {
		cut.End, cut.Asides, cut.Last = next, asides, true
	}
	l.Skip = 0
	return cut, true
}

func (l *Lines) pass(data []byte, at int, asides []lex.Span) (int, []lex.Span) {
	for at < len(data) {
		line := lex.Span{Start: at, End: lineEnd(data, at)}
		if !l.IsBlank(line.Of(data)) {
			if !l.IsAside(line.Of(data)) {
				break
			}
			asides = append(asides, line)
		}
		at = afterBreak(data, line.End)
	}
	return at, asides
}

// bodyEnd finds where a row ends. A quote that never closes costs only its own line.
func (l *Lines) bodyEnd(data []byte, start int, atEOF bool) int {
	end := lineEnd(data, start)
	for at := start; l.Separator != 0 && at < end; at++ {
		if opening, ok := lex.OpensQuote(data, at, `"`); ok {
			closing, closed := lex.ClosesQuote(data, opening)
			if !closed && !atEOF {
				return len(data)
			}
			if !closed || closing > end && !endsField(data, closing+1, l.Separator) {
				return end
			}
			if at = closing; at > end {
				end = lineEnd(data, at)
			}
		}
		for at < end && data[at] != l.Separator {
			at++
		}
	}
	return end
}

func endsField(data []byte, at int, separator byte) bool {
	return at == len(data) || data[at] == separator || data[at] <= ' '
}

func lineEnd(data []byte, at int) int {
	for at < len(data) && data[at] != '\n' && data[at] != '\r' {
		at++
	}
	return at
}

func afterBreak(data []byte, end int) int {
	lines := lex.LinesOf(data[:min(end+3, len(data))], end)
	lines.Next()
	return lines.At
}
