package formats

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/sheet"
	"github.com/gridmill/gridmill/solver"
)

// A gridReader reads a grid in any of the ways that a file or a record can hold one.
type gridReader struct {
	sheet sheet.Sheet
	built solver.Grid
	text  []byte
	room  []byte

	// position words where a cell of the last grid stands. It is bound once, so that a record costs no allocation.
	position, inText, inRecord func(solver.Cell) string

	line int    // where the grid's value begins
	list []byte // that value, if it is a JSON array of rows
}

func (g *gridReader) readText(text []byte, line int, style sheet.Style) (*solver.Grid, error) {
	if g.inText == nil {
		g.inText = func(cell solver.Cell) string {
			line, column := g.sheet.Position(cell)
			return fmt.Sprintf("line %d, column %d", line, column)
		}
	}
	g.position = g.inText
	err := g.sheet.Read(text, line, style)
	return g.sheet.Grid, err
}

func (g *gridReader) begin(line int, list []byte) {
	if g.inRecord == nil {
		g.inRecord = func(cell solver.Cell) string {
			return fmt.Sprintf("line %d, grid row %d, column %d", g.lineOfRow(cell.Row), cell.Row+1, cell.Col+1)
		}
	}
	g.position, g.line, g.list = g.inRecord, line, list
	g.sheet.Notes = g.sheet.Notes[:0]
}

func (g *gridReader) lineOfRow(row int) int {
	for item := range jsonscan.Items(g.list) {
		if row--; row < 0 {
			return g.line + lex.Breaks(g.list[:item.Start])
		}
	}
	return g.line
}

// readValue reads a matrix, a list of strings or a string. A flattened grid has so many columns, or is square.
func (g *gridReader) readValue(v value, cols int, style sheet.Style) (*solver.Grid, error) {
	switch {
	case !v.isJSON || v.raw[0] == '"':
		return g.readString(v.text(), v.line(), cols, style)
	case v.raw[0] != '[':
		return nil, lex.Invalid("line %d: the grid is %s, not a matrix, a list of strings or a string", v.line(), lex.Clip(v.raw))
	}
	g.begin(v.line(), v.raw)
	switch v.raw[jsonscan.SkipSpace(v.raw, 1)] {
	case ']':
		return nil, lex.Invalid("line %d: the grid is empty", g.line)
	case '"':
		return g.readStrings(v.raw, style)
	case '[':
		return g.readMatrix(v.raw, style)
	}
	g.built.Reset()
	if _, err := g.readRow(v.raw, 0, 0, style); err != nil {
		return nil, err
	}
	g.list = nil
	return g.unflatten(&g.built, cols, style)
}

func (g *gridReader) readString(text []byte, line, cols int, style sheet.Style) (*solver.Grid, error) {
	g.begin(line, nil)
	trimmed := lex.Trimmed(text)
	if len(trimmed) > 0 && trimmed[0] == '[' && jsonscan.Valid(trimmed, 2) && !style.Alphabet.Knows(trimmed[:1]) {
		return g.readValue(value{raw: trimmed, isJSON: true, firstLine: line}, cols, style)
	}
	if bytes.Contains(text, []byte(`\n`)) && !style.Alphabet.Knows([]byte(`\`)) {
		text = bytes.ReplaceAll(text, []byte(`\n`), []byte("\n"))
	}
	style.OnlyRows = !bytes.ContainsAny(text, "\r\n") && !bytes.ContainsRune(trimmed, '[')
	if err := g.sheet.Read(text, 1, style); err != nil {
		return nil, within(err, line, "line")
	}
	for i, note := range g.sheet.Notes {
		g.sheet.Notes[i] = "in the grid's text, " + note
	}
	if grid := g.sheet.Grid; grid.Rows == 1 && (style.OnlyRows || !g.sheet.OneLine() && !bytes.Contains(text, []byte("[["))) {
		return g.unflatten(grid, cols, style)
	}
	return g.sheet.Grid, nil
}

// within moves a fault that counts the lines of a value to the line of the file where that value is.
func within(err error, line int, unit string) error {
	fault, ok := err.(*solver.Fault) //nolint:errorlint // sheet returns it bare
	if ok && !fault.Limit {
		if rest, counted := bytes.CutPrefix([]byte(fault.Cause), []byte("line ")); counted {
			return lex.Invalid("line %d, grid %s %s", line, unit, rest)
		}
	}
	return err
}

func (g *gridReader) unflatten(flat *solver.Grid, cols int, style sheet.Style) (*solver.Grid, error) {
	cells := len(flat.Cells)
	if cols == 0 {
		cols = squareSide(cells)
	}
	if cols == 0 || cells%cols != 0 {
		return nil, lex.Invalid("line %d: the grid is one run of %d cells, which is not a square or does not fill its rows; give cols, or break it into rows", g.line, cells)
	}
	flat.Shape(cols)
	return flat, lex.CheckCells(flat.Rows, flat.Cols, style.MaxCells)
}

func (g *gridReader) readStrings(list []byte, style sheet.Style) (*solver.Grid, error) {
	g.text = g.text[:0]
	row := 0
	for item := range jsonscan.Items(list) {
		if row++; list[item.Start] != '"' {
			return nil, lex.Invalid("line %d, grid row %d: %s is not a string, as the rows above it are", g.lineOfRow(row-1), row, lex.Clip(item.Of(list)))
		}
		text := jsonscan.Text(item.Of(list))
		if len(text) != item.Len()-2 {
			text = bytes.TrimRight(text, "\r\n")
		}
		g.text = append(append(g.text, text...), '\n')
	}
	style.OnlyRows = true
	if err := g.sheet.Read(g.text, 1, style); err != nil {
		return nil, within(err, g.line, "row")
	}
	return g.sheet.Grid, nil
}

func (g *gridReader) readMatrix(list []byte, style sheet.Style) (*solver.Grid, error) {
	g.built.Reset()
	cols := 0
	for at, row := jsonscan.SkipSpace(list, 1), 0; at < len(list)-1; row++ {
		if list[at] != '[' {
			return nil, lex.Invalid("line %d, grid row %d: it is not a list, as the rows above it are", g.lineOfRow(row), row+1)
		}
		end, err := g.readRow(list, at, row, style)
		if err != nil {
			return nil, err
		}
		width := len(g.built.Cells) - row*cols
		if row == 0 {
			cols = width
		}
		if width == 0 {
			return nil, lex.Invalid("line %d, grid row %d: the row is empty", g.lineOfRow(row), row+1)
		}
		if width != cols {
			return nil, lex.Invalid("line %d, grid row %d: the row has %d cells where the first has %d", g.lineOfRow(row), row+1, width, cols)
		}
		if err := lex.CheckCells(row+1, cols, style.MaxCells); err != nil {
			return nil, err
		}
		at = jsonscan.SkipSpace(list, jsonscan.SkipSpace(list, end)+1)
	}
	g.built.Shape(cols)
	return &g.built, nil
}

// readRow adds the items of the array at an offset, and returns where the array ends.
func (g *gridReader) readRow(list []byte, at, row int, style sheet.Style) (int, error) {
	first := len(g.built.Cells)
	for at = jsonscan.SkipSpace(list, at+1); list[at] != ']'; {
		g.built.Cells, at = jsonscan.AppendDigits(g.built.Cells, list, at)
		at = jsonscan.SkipSpace(list, at)
		end, err := jsonscan.Skip(list, at, 0)
		token := jsonscan.Text(list[at:end])
		if len(token) > 1 && !style.Alphabet.Knows(token) {
			token = lex.Trimmed(token)
		}
		if err != nil || len(token) == 0 || slices.Equal(list[at:end], []byte("null")) {
			return 0, lex.Invalid("%s: the cell is empty, null or a list", g.inRecord(solver.Cell{Row: row, Col: len(g.built.Cells) - first}))
		}
		g.built.Add(sheet.Token(style.Alphabet, token, &g.room))
		if at = jsonscan.SkipSpace(list, end); list[at] == ',' {
			at = jsonscan.SkipSpace(list, at+1)
		}
	}
	return at + 1, nil
}
