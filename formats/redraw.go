package formats

import (
	"bytes"
	"slices"
	"strings"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/sheet"
	"github.com/gridmill/gridmill/solver"
)

// Redraw returns the drawing of one record, counted from 1, of a file that gridmill annotated. It needs no options,
// so it returns nothing unless it plainly finds a drawing of so many rows.
func Redraw(source Source, number, rows int) []string {
	reader := NewReader(source, solver.New(nil))
	for batch := reader.Next(); len(batch) > 0; batch = reader.Next() {
		if at := number - batch[0].Number; at < len(batch) {
			if lines := drawingIn(&batch[at]); len(lines) >= rows && rows > 0 && len(lines) <= rows+1 {
				return lines[len(lines)-rows:] // a size line or a header may stand above it
			}
			break
		}
	}
	return nil
}

func drawingIn(record *Record) (lines []string) {
	text := record.Bytes()
	switch record.file.layout.(type) {
	case jsonLayout:
		if !jsonscan.Valid(text, record.file.config.Limits.Depth) {
			return nil
		}
		drawing, _ := lookUp(text, lex.Span{End: len(text)}, "gridmill.drawing")
		for row := range jsonscan.Items(drawing.Of(text)) {
			lines = append(lines, string(jsonscan.Text(row.Of(drawing.Of(text)))))
		}
		return lines
	case tableLayout:
		fields := lex.Fields(nil, text, lex.Span{End: len(text)}, record.file.table.separator, `"`)
		text = fields[len(fields)-1].Text(text)
	}
	cutter := lex.LinesOf(text, 0)
	for line, ok := cutter.Next(); ok; line, ok = cutter.Next() {
		if row := line.Of(text); len(row) > 0 && !record.file.isNote(row) {
			lines = append(lines, string(lex.Unicode(row)))
		}
	}
	return closeUp(lines)
}

func (f *file) isNote(line []byte) bool {
	return bytes.HasPrefix(line, []byte("```")) || sheet.IsProse(bytes.ReplaceAll(line, []byte("o"), []byte(".")), f.alphabet)
}

// closeUp removes the separators between cells of one character.
func closeUp(lines []string) []string {
	for _, separator := range []string{",", ";", "\t", " "} {
		if !slices.ContainsFunc(lines, func(line string) bool { return 2*strings.Count(line, separator)+1 != len(line) }) {
			for i, line := range lines {
				lines[i] = strings.ReplaceAll(line, separator, "")
			}
		}
	}
	return lines
}
