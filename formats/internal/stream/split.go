package stream

import (
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/note"
)

// Cut says where the first record in some data is.
type Cut struct {
	End     int         // of the record, with what stands before its body
	Body    lex.Span    // the puzzle's own text
	Ignored []lex.Span  // titles and comments outside the body
	Notes   []note.Note // on other things outside the body; their lines are counted from 0
	Last    bool
	Block   bool   // textgrid.IsBlock has passed the body
	IsSized bool   // a size line has told where the body ends
	InList  bool   // the file is a list of records, even if this is the only one
	Broken  string // what is wrong with the file at End, if that is already clear
}

// Splitter finds the first record in data, or reports that it needs more. With atEOF it always finds one.
type Splitter interface {
	Split(data []byte, atEOF bool) (Cut, bool)
}

// WholeFile takes the stream for one record.
type WholeFile struct{}

// Split implements Splitter.
func (WholeFile) Split(data []byte, atEOF bool) (Cut, bool) {
	return Cut{End: len(data), Body: lex.Whole(data), Last: true}, atEOF
}

// LineSplitter takes each line for a record.
type LineSplitter struct {
	Skip      int // bytes at the start of the stream that are not to be looked at, such as a header
	IsBlank   func(line []byte) bool
	IsIgnored func(line []byte) bool // it is not asked about blank lines
	// BodyEnd, if set, finds the end of a record that may run over several lines.
	BodyEnd func(data []byte, firstLine lex.Span, atEOF bool) int

	nextLine lex.Span // the first line of the next record, if nothing stands before it and its end has been seen
}

// Split implements Splitter.
func (s *LineSplitter) Split(data []byte, atEOF bool) (Cut, bool) {
	var cut Cut
	cut.Body = s.nextLine
	s.nextLine = lex.Span{}
	if cut.Body.Len() == 0 {
		cut.Body, cut.Ignored = s.skipToRecord(data, s.Skip, nil)
	}
	if s.BodyEnd != nil {
		cut.Body.End = s.BodyEnd(data, cut.Body, atEOF)
	}
	cut.End = lex.AfterBreak(data, cut.Body.End)

	next, ignored := s.skipToRecord(data, cut.End, cut.Ignored)
	// The next line must be whole, or it might yet prove to be a comment.
	if !atEOF && next.End == len(data) {
		return Cut{}, false
	}
	if next.Start == len(data) {
		cut.End = len(data)
		cut.Ignored = ignored
		cut.Last = true
	}
	if next.Start == cut.End {
		s.nextLine.End = next.Len()
	}
	s.Skip = 0
	return cut, true
}

// skipToRecord passes over blank and ignored lines, and adds the latter to a list. It returns the first other line.
func (s *LineSplitter) skipToRecord(data []byte, at int, ignored []lex.Span) (lex.Span, []lex.Span) {
	for at < len(data) {
		line := lex.Span{Start: at, End: lex.LineEnd(data, at)}
		if !s.IsBlank(line.Of(data)) {
			if !s.IsIgnored(line.Of(data)) {
				return line, ignored
			}
			ignored = append(ignored, line)
		}
		at = lex.AfterBreak(data, line.End)
	}
	return lex.Span{Start: at, End: at}, ignored
}
