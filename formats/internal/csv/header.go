package csv

import (
	"bytes"
	"slices"
	"strings"

	"github.com/gridmill/gridmill/formats/internal/charset"
	"github.com/gridmill/gridmill/formats/internal/format"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/note"
	"github.com/gridmill/gridmill/formats/internal/record"
)

const (
	// maxHeaderLine is the last line on which a header is sought.
	maxHeaderLine = 12
	// usualSeparators are tried unless the file declares its own.
	usualSeparators = ",;\t|"
)

// A table is the header of a file with a puzzle a row, and the codec of those rows.
type table struct {
	separator byte
	header    lex.Span    // in the first record
	titles    []note.Note // the lines above it
	names     []record.Name
	chosen    []int // for each of the file's fields, its column or -1
}

// findTable looks for a header in the first lines of a file. It returns nil if there is none.
func findTable(head []byte, file *format.File, isNamedCSV bool) *table {
	separators := []byte(usualSeparators)
	var titles []note.Note
	lines := lex.LinesOf(head, 0)
	for number := 1; number <= maxHeaderLine; number++ {
		span, ok := lines.Next()
		if !ok {
			break
		}
		line := span.Of(head)
		if number == 1 && len(file.Options.Fields) == 0 && isGridRow(line) {
			break
		}
		if declared, ok := lex.DeclaredSeparator(line); ok {
			separators = []byte{declared}
		}
		for _, separator := range separators {
			if len(file.Options.Fields) == 0 && !lex.MayHaveLetter(line) {
				break // Every known name has a letter.
			}
			t := readHeader(head, span, separator)
			if t != nil && t.namesRecords(file) && (file.Replies || t.fitsLineBelow(head, lines, isNamedCSV)) {
				t.titles = titles
				t.chooseColumns(file.Options.Fields)
				t.detach()
				return t
			}
		}
		if !lex.HasOnly(lex.Trimmed(line), ",;\t") {
			titles = append(titles, note.DroppedLine(number, line, note.Title))
		}
	}
	return nil
}

// isGridRow spares the usual file, which begins with a row of its grid, the search for a header.
func isGridRow(line []byte) bool {
	const bytesLookedAt = 16
	return len(line) > 2 && lex.HasOnly(line[:min(len(line), bytesLookedAt)], "01#.SG")
}

// readHeader cuts a line into names, or returns nil if it cannot be a header with that separator.
func readHeader(head []byte, line lex.Span, separator byte) *table {
	const (
		maxLength   = 1 << 16
		maxLoneName = 64
	)
	mayBeLoneName := separator == ',' && line.Len() <= maxLoneName
	if line.Len() > maxLength || (!mayBeLoneName && !lex.Contains(line.Of(head), separator)) {
		return nil
	}
	if line.Start == 0 && bytes.HasPrefix(line.Of(head), []byte(charset.Mark)) {
		line.Start = len(charset.Mark)
	}
	t := &table{separator: separator, header: line}
	fields := lex.AppendFields(nil, head, line, separator, quotes)
	t.names = make([]record.Name, len(fields))
	for i, field := range fields {
		t.names[i] = record.NameOf(charset.ToUTF8(lex.Trimmed(field.Text(head))))
	}
	return t
}

// namesRecords reports whether the header has the columns that a record needs.
func (t *table) namesRecords(file *format.File) bool {
	has := func(key record.Key) bool {
		isNamed := slices.ContainsFunc(t.names, func(name record.Name) bool { return name.Key() == key })
		return isNamed || t.column(file.Options.Fields.Where(key)) >= 0
	}
	switch {
	case has(record.Grid):
		return true
	case (has(record.Start) || has(record.StartRow)) && (has(record.Goal) || has(record.GoalRow)):
		return true
	default:
		return file.Replies && has(record.Expected)
	}
}

// fitsLineBelow tells a header with the one column "maze" from a title over a grid.
func (t *table) fitsLineBelow(head []byte, below lex.Lines, isNamedCSV bool) bool {
	isFilled := func(name record.Name) bool { return len(name.Text) > 0 }
	column := slices.IndexFunc(t.names, isFilled)
	if slices.ContainsFunc(t.names[column+1:], isFilled) {
		return true
	}
	if !isNamedCSV {
		return false
	}
	line, _ := below.Next()
	if bytes.ContainsAny(line.Of(head), `"[`) {
		return true
	}
	fields := lex.AppendFields(nil, head, line, t.separator, quotes)
	if len(fields) != len(t.names) {
		return false
	}
	value := fields[column].Of(head)
	holdsGrid := len(value) > 1 && !bytes.ContainsAny(value, ";\t")
	return holdsGrid && !slices.ContainsFunc(fields[column+1:], func(field lex.Field) bool { return field.Len() > 0 })
}

// column finds a name in any letter case, or returns -1.
func (t *table) column(wanted string) int {
	if wanted == "" {
		return -1
	}
	return slices.IndexFunc(t.names, func(name record.Name) bool { return strings.EqualFold(string(name.Text), wanted) })
}

func (t *table) chooseColumns(fields record.Fields) {
	for _, field := range fields {
		t.chosen = append(t.chosen, t.column(field.Where))
	}
}

// detach copies what the table has of the file's first block, which may be in a borrowed buffer.
func (t *table) detach() {
	for i := range t.names {
		t.names[i].Text = bytes.Clone(t.names[i].Text)
	}
	for i := range t.titles {
		t.titles[i].Text = bytes.Clone(t.titles[i].Text)
	}
}
