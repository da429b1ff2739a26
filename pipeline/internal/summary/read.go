package summary

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
)

// Line is a row that was read back. It is valid until the next.
type Line struct {
	columns map[string]int
	fields  []string
}

// Get returns a column's value as it was before it was guarded, or "" if there is no such column.
func (l Line) Get(column string) string {
	if i, ok := l.columns[column]; ok {
		return Unguarded(l.fields[i])
	}
	return ""
}

// IsProblem reports whether a row failed, or disputes its claim.
func (l Line) IsProblem() bool {
	names := StatusNames()
	return slices.Contains(names[Invalid:], l.Get("status")) || l.Get("verdict") != "" && l.Get("verdict") != "correct"
}

// Lines reads a summary, header first. After an error it yields no more.
func Lines(from io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		reader := csv.NewReader(from)
		reader.ReuseRecord = true
		line := Line{columns: map[string]int{}}
		names, err := reader.Read()
		for i, name := range names {
			line.columns[strings.TrimPrefix(name, "\ufeff")] = i
		}
		if _, ok := line.columns["status"]; !ok {
			yield(line, errors.New("it has no status column, so it is not gridmill's summary"))
			return
		}
		for err == nil {
			if line.fields, err = reader.Read(); errors.Is(err, io.EOF) || !yield(line, err) {
				return
			}
		}
	}
}
