// Package summary writes and reads the rows of summary.csv, and counts them.
package summary

import (
	"bytes"
	"fmt"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/gridmill/gridmill/solver"
)

// Name is the summary's name in an output folder.
const Name = "summary.csv"

// Header is the summary's first line.
const Header = "id,name,kind,rules,rows,cols,status,answer,unit,path_cells,path_moves,path_length,straight,diagonal," +
	"details,expected,verdict,solve_us,total_us,output,message,fingerprint\n"

// Row is what the summary says of one puzzle.
type Row struct {
	ID, Name    []byte
	Kind        solver.Kind
	Rules       string
	Rows, Cols  int
	Status      Status
	Solution    *solver.Solution // nil unless solved or unsolvable
	Judgement   solver.Judgement
	Total       time.Duration
	Output      string
	Message     string
	Fingerprint uint64
}

// Append writes the row as a line of CSV.
func (r *Row) Append(line []byte) []byte {
	line = append(appendText(line, r.ID), ',')
	line = append(appendText(line, r.Name), ',')
	line = append(append(append(append(line, r.Kind...), ','), r.Rules...), ',')
	if r.Rows > 0 {
		line = appendInt(appendInt(line, r.Rows), r.Cols)
	} else {
		line = append(line, ",,"...)
	}
	line = r.appendSolution(append(append(line, r.Status.String()...), ','))
	line = append(append(append(append(line, r.Judgement.Expected...), ','), r.Judgement.Verdict...), ',')
	if r.Solution != nil {
		line = appendMicroseconds(line, r.Solution.Took)
	}
	line = append(appendMicroseconds(append(line, ','), r.Total), ',')
	line = append(appendText(line, []byte(r.Output)), ',')
	if line = append(appendText(line, []byte(r.Message)), ','); r.Fingerprint != 0 {
		// A letter that no number has keeps a spreadsheet from reading it as one.
		line = strconv.AppendUint(append(line, 'x'), r.Fingerprint, 16)
	}
	return append(line, '\n')
}

func (r *Row) appendSolution(line []byte) []byte {
	s := r.Solution
	if s == nil {
		return append(line, ",,,,,,,,"...)
	}
	line = append(append(append(s.Answer.Append(line), ','), s.Unit...), ',')
	switch s.Trail {
	case solver.NoTrail:
		line = append(line, ",,,,,"...)
	case solver.Leaps:
		line = append(s.AppendLength(appendInt(appendInt(line, s.Cells()), s.Moves)), ",,,"...)
	default:
		line = append(s.AppendLength(appendInt(appendInt(line, s.Cells()), s.Moves)), ',')
		line = appendInt(appendInt(line, s.Straight), s.Diagonal)
	}
	return append(append(line, s.Details...), ',')
}

func appendInt(line []byte, n int) []byte { return append(strconv.AppendInt(line, int64(n), 10), ',') }

func appendMicroseconds(line []byte, d time.Duration) []byte {
	ns := max(d.Nanoseconds(), 1) // a coarse clock must not claim that work was free
	line = strconv.AppendInt(line, ns/1000, 10)
	return append(line, '.', byte('0'+ns/100%10), byte('0'+ns/10%10), byte('0'+ns%10))
}

// appendText writes text from the input as a field that is UTF-8 and that no spreadsheet will run.
func appendText(line, text []byte) []byte {
	plain := true
	for _, c := range text {
		plain = plain && c > ',' && c < utf8.RuneSelf || plain && (c == '#' || c == ' ')
	}
	if len(text) == 0 || plain && !isFormula(text) {
		return append(line, text...)
	}
	if text = Readable(text); isFormula(text) {
		text = append([]byte{'\''}, text...)
	}
	if !bytes.ContainsAny(text, ",\"\r\n") {
		return append(line, text...)
	}
	return append(append(append(line, '"'), bytes.ReplaceAll(text, []byte(`"`), []byte(`""`))...), '"')
}

func isFormula(text []byte) bool {
	switch text[0] {
	case '=', '@', '\t', '\r':
		return true
	case '+', '-':
		_, err := strconv.ParseFloat(string(text), 64)
		return err != nil || text[len(text)-1]-'0' > 9
	}
	return false
}

// Unguarded undoes the apostrophe that keeps a field from being a formula.
func Unguarded(field string) string {
	if len(field) > 1 && field[0] == '\'' && isFormula([]byte(field[1:])) {
		return field[1:]
	}
	return field
}

// Readable writes as %XX each byte that is NUL or no part of UTF-8, so that two file names never become one.
func Readable(text []byte) []byte {
	if utf8.Valid(text) && bytes.IndexByte(text, 0) < 0 {
		return text
	}
	var clean []byte
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r == 0 || r == utf8.RuneError && size == 1 {
			clean = fmt.Appendf(clean, "%%%02X", text[0])
		} else {
			clean = append(clean, text[:size]...)
		}
		text = text[size:]
	}
	return clean
}
