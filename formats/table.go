package formats

import (
	"bytes"
	"slices"
	"strings"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/sheet"
	"github.com/gridmill/gridmill/solver"
)

// A table is the header of a CSV file with a puzzle a row.
type table struct {
	separator byte
	header    lex.Span // in the first record
	titles    []int    // the lines above it
	names     []string
	keys      []key
	ranks     []int
}

const answerColumn, drawingColumn = "gridmill_answer", "gridmill_drawing"

// findTable looks in the first lines for a header that names a grid, or a start and a goal.
func (f *file) findTable(head []byte, namedCSV bool) *table {
	const linesSearched = 12
	separators, titles := []byte(",;\t|"), []int(nil)
	lines := lex.LinesOf(head, 0)
	for number := 1; number <= linesSearched; number++ {
		line, ok := lines.Next()
		text := line.Of(head)
		if !ok {
			return nil
		}
		if declared, ok := lex.SeparatorLine(text); ok {
			separators = []byte{declared}
		} else if number == 1 && len(f.fields) == 0 && isGridRow(text) {
			return nil
		}
		for _, separator := range separators {
			if t := f.readHeader(head, line, separator); t != nil && t.fits(head, lines, namedCSV) {
				t.titles = titles
				return t
			}
		}
		if len(bytes.Trim(lex.Trimmed(text), ",;\t")) > 0 {
			titles = append(titles, number)
		}
	}
	return nil
}

// isGridRow spares the usual file, which begins with a row of its grid, the search for a header.
func isGridRow(line []byte) bool {
	return len(line) > 2 && len(bytes.TrimLeft(line[:min(len(line), 16)], "01#.SG")) == 0
}

func (f *file) readHeader(head []byte, line lex.Span, separator byte) *table {
	if line.Len() > 1<<16 || bytes.IndexByte(line.Of(head), separator) < 0 && (separator != ',' || line.Len() > 64) {
		return nil
	}
	if line.Start == 0 && bytes.HasPrefix(line.Of(head), []byte(byteOrder)) {
		line.Start = len(byteOrder)
	}
	t := &table{separator: separator, header: line}
	for _, field := range lex.Fields(nil, head, line, separator, `"`) {
		name := lex.Unicode(lex.Trimmed(field.Text(head)))
		k, rank := keyNamed(name)
		t.names, t.keys, t.ranks = append(t.names, string(name)), append(t.keys, k), append(t.ranks, rank)
	}
	has := func(field string, keys ...key) bool {
		return t.column(f.fields[field]) >= 0 || slices.ContainsFunc(keys, func(k key) bool { return slices.Contains(t.keys, k) })
	}
	if f.replies && has("expected", expectedKey) && has("name", nameKey, idKey) || has("grid", gridKey) || has("start", startKey, startRowKey) && has("goal", goalKey, goalRowKey) {
		return t
	}
	return nil
}

// fits tells a header with the one column "maze" from a title over a grid, by the line below it.
func (t *table) fits(head []byte, below lex.Lines, namedCSV bool) bool {
	if len(slices.DeleteFunc(slices.Clone(t.names), func(name string) bool { return name == "" })) > 1 {
		return true
	}
	line, _ := below.Next()
	if !namedCSV || bytes.ContainsAny(line.Of(head), `"[`) {
		return namedCSV
	}
	fields := lex.Fields(nil, head, line, t.separator, `"`)
	at := slices.IndexFunc(t.names, func(name string) bool { return name != "" })
	return len(fields) == len(t.names) && fields[at].Len() > 1 && !bytes.ContainsAny(fields[at].Of(head), ";\t") &&
		!slices.ContainsFunc(fields[at+1:], func(f lex.Field) bool { return f.Len() > 0 })
}

func (t *table) column(name string) int {
	return slices.IndexFunc(t.names, func(own string) bool { return name != "" && strings.EqualFold(own, name) })
}

func (t *table) isBlank(line []byte) bool {
	return !bytes.ContainsFunc(line, func(r rune) bool { return r != rune(t.separator) && r != '"' && !lex.IsSpace(r) })
}

func (t *table) isAside(line []byte) bool {
	if line[0] != '`' && line[0] != '#' && line[0] != '|' {
		return false
	}
	return bytes.HasPrefix(line, []byte("```")) || t.separator == '|' && len(bytes.Trim(line, "|-: ")) == 0 ||
		len(t.names) > 1 && bytes.IndexByte(line, t.separator) < 0 && line[0] == '#'
}

// tableLayout is one row of a table.
type tableLayout struct{}

func (tableLayout) read(e *Entry) error {
	f, text := e.record.file, e.record.Bytes()
	t := f.table
	if e.record.Number == 1 {
		for _, line := range t.titles {
			e.Notes = append(e.Notes, sheet.Dropped(line, line, "title"))
		}
	}
	if len(text) == 0 {
		return lex.Invalid("the table has a header and no rows")
	}
	e.fields = lex.Fields(e.fields, text, lex.Span{End: len(text)}, t.separator, `"`)
	if slices.ContainsFunc(e.fields[min(len(t.names), len(e.fields)):], func(f lex.Field) bool { return lex.Trim(text, f.Span).Len() > 0 }) {
		return lex.Invalid("the row has %d fields and the header %d; put quotes round a field that holds %q", len(e.fields), len(t.names), t.separator)
	}
	cell := func(column int, verbatim bool) value {
		if column < 0 || column >= len(e.fields) {
			return value{}
		}
		field := e.fields[column]
		v := value{raw: field.Text(text), rank: t.ranks[column], firstLine: e.line, before: text[:field.Start]}
		if !verbatim {
			v.raw = lex.Trimmed(v.raw)
		}
		return v
	}
	e.values.reset()
	// Spaces may be cells, in a grid and in a claim that draws one.
	for column, k := range t.keys {
		if err := e.values.offer(k, cell(column, k == gridKey || k == expectedKey)); err != nil {
			return err
		}
	}
	for _, name := range f.fieldOrder() {
		v := cell(t.column(f.fields[name]), name == "grid" || name == "expected" || name == "open")
		v.rank = 0
		e.values.assign(name, v)
	}
	if claim := &e.values.by[expectedKey]; slices.Contains([]string{"", "NA", "NaN", "nan"}, string(lex.Trimmed(claim.raw))) {
		claim.raw = nil
	}
	return e.readValues()
}

func (tableLayout) annotate(into []byte, e *Entry, outcome Outcome) []byte {
	record := e.record
	t, from := record.file.table, 0
	if record.Number == 1 && len(record.raw) > 0 {
		into = append(into, record.raw[:t.header.Start]...)
		header := lex.Fields(nil, record.raw, t.header, t.separator, `"`)
		into, from = t.appendRow(into, record.raw, header, []byte(answerColumn), []byte(drawingColumn)), t.header.End
	}
	if len(e.fields) == 0 {
		return append(into, record.raw[from:]...)
	}
	answer, drawing := []byte(outcome.Status), []byte(nil)
	if solution := outcome.Solution; solution != nil {
		if answer = solution.Answer.Append(nil); solution.Trail == solver.Slides {
			drawing = AppendRoute(nil, solution)
		} else if grid := e.Drawing(solution); grid != nil {
			drawing = appendLines(nil, grid, "\n")
		}
	}
	into = append(into, record.raw[from:record.body.Start]...)
	return append(t.appendRow(into, record.Bytes(), e.fields, answer, drawing), record.raw[record.body.End:]...)
}

// appendRow copies a row and adds gridmill's two fields, or replaces those of an earlier run.
func (t *table) appendRow(into, text []byte, fields []lex.Field, answer, drawing []byte) []byte {
	for len(fields) > len(t.names) && lex.Trim(text, fields[len(fields)-1].Span).Len() == 0 {
		fields = fields[:len(fields)-1]
	}
	for column := range max(len(t.names), len(fields)) {
		if column < len(t.names) && (t.names[column] == answerColumn || t.names[column] == drawingColumn) {
			continue
		}
		if column < len(fields) {
			into = append(into, fields[column].Outer.Of(text)...)
		}
		into = append(into, t.separator)
	}
	into = append(append(into, answer...), t.separator)
	if !bytes.ContainsAny(drawing, "\n\" "+string(rune(t.separator))) {
		return append(into, drawing...)
	}
	return append(append(append(into, '"'), bytes.ReplaceAll(drawing, []byte(`"`), []byte(`""`))...), '"')
}

func appendLines(into []byte, grid *solver.Grid, between string) []byte {
	for i, line := range Lines(grid) {
		if i > 0 {
			into = append(into, between...)
		}
		into = append(into, line...)
	}
	return into
}
