package formats

import (
	"bytes"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/sheet"
	"github.com/gridmill/gridmill/solver"
)

// A claimReader reads claims in any form. It compiles its patterns when a claim first needs them.
type claimReader struct {
	surd, cells, integer *regexp.Regexp
	drawing              solver.Grid
	room                 []byte
}

// ReadClaim reads a claimed answer to the puzzle that was just solved. The zero Claim is an unreadable one.
func (e *Entry) ReadClaim(text []byte, solution *solver.Solution) solver.Claim {
	c := &e.claims
	if figure, ok := parseFigure(lex.Trimmed(text)); ok && !hasLeadingZero(lex.Trimmed(text), solution) {
		return solver.Claim{Figure: figure}
	}
	if c.surd == nil {
		c.surd = regexp.MustCompile(`^(?:(\d+)\s*\+\s*)?(\d*)\s*[*·×]?\s*(?:√|\\?sqrt)\s*[({]?2[)}]?(?:\s*\+\s*(\d+))?$`)
		c.cells = regexp.MustCompile(`^[\[(\s]*(?:[\[("']*-?\d+\s*[, ]\s*-?\d+(?:[\])"',;\s→]|->|$)+)+$`)
		c.integer = regexp.MustCompile(`-?\d+`)
	}
	return c.read(lex.Unicode(text), solution, e.solver.Alphabet(e.Puzzle.Options))
}

// hasLeadingZero tells a flattened drawing of digits from a number.
func hasLeadingZero(text []byte, solution *solver.Solution) bool {
	return len(text) > 3 && text[0] == '0' && lex.IsDigit(text[1]) && len(text) == solution.Rows*solution.Cols
}

func (c *claimReader) read(text []byte, solution *solver.Solution, alphabet *solver.Alphabet) solver.Claim {
	text = unfenced(text)
	trimmed := lex.Trimmed(text)
	if len(trimmed) > 1 && trimmed[0] == '{' && jsonscan.Valid(trimmed, 64) {
		return c.read(claimInRecord(trimmed), solution, alphabet)
	}
	if figure, ok := c.figure(trimmed); ok && !hasLeadingZero(trimmed, solution) {
		return solver.Claim{Figure: figure}
	}
	if words := bytes.Fields(trimmed); len(words) > 1 && bytes.EqualFold(words[0], []byte("YES")) {
		claim := solver.Claim{}
		if len(words) > 2 {
			if claim = c.route(bytes.Join(words[2:], []byte(" "))); claim.Steps == nil && claim.Cells == nil {
				return claim
			}
		}
		if count, ok := c.figure(words[1]); ok {
			claim.Figure = count
			return claim
		}
		return solver.Claim{}
	}
	if solution.Labels == nil {
		if claim := c.route(trimmed); claim.Steps != nil || claim.Cells != nil {
			return claim
		}
	}
	if c.readDrawing(text, solution.Rows, solution.Cols, alphabet) {
		return solver.Claim{Drawing: &c.drawing}
	}
	return solver.Claim{}
}

func unfenced(text []byte) []byte {
	trimmed := lex.Trimmed(text)
	if from := bytes.IndexByte(trimmed, '\n'); from > 0 && bytes.HasPrefix(trimmed, []byte("```")) && bytes.HasSuffix(trimmed[from:], []byte("```")) {
		return trimmed[from+1 : len(trimmed)-3]
	}
	return text
}

// claimInRecord finds the claim in an annotated record, or in any record with an answer.
func claimInRecord(record []byte) []byte {
	for _, path := range []string{"gridmill.path", "gridmill.slides", "gridmill.answer", "answer", "expected"} {
		if found, ok := lookUp(record, lex.Span{End: len(record)}, path); ok && found.Len() > 2 || ok && lex.IsDigit(record[found.End-1]) {
			return jsonscan.Text(found.Of(record))
		}
	}
	return nil
}

func parseFigure(text []byte) (solver.Figure, bool) {
	if len(text) == 0 || len(text) > 64 || !lex.IsDigit(text[len(text)-1]) && text[len(text)-1] != '.' {
		return solver.Figure{}, false
	}
	if n, ok := lex.Int(text); ok && bytes.IndexByte(text, ',') < 0 {
		return solver.Figure{Text: strconv.Itoa(n), Value: float64(n), Whole: int64(n), IsWhole: true}, true
	}
	if bytes.ContainsAny(text, "xX_") {
		return solver.Figure{}, false
	}
	value, err := strconv.ParseFloat(string(text), 64)
	return solver.Figure{Text: strconv.FormatFloat(value, 'f', -1, 64), Value: value}, err == nil
}

// figure reads a number, an exact length, or a word for no solution.
func (c *claimReader) figure(text []byte) (solver.Figure, bool) {
	if len(text) > 64 {
		return solver.Figure{}, false
	}
	word := strings.ToLower(strings.Trim(string(text), `."'`))
	if slices.Contains([]string{"no", "infeasible", "impossible", "unsolvable", "unreachable", "no solution", "no path"}, word) {
		return parseFigure([]byte("-1"))
	}
	if parts := c.surd.FindSubmatch(text); parts != nil {
		straight, _ := lex.Int(parts[1])
		more, _ := lex.Int(parts[3])
		diagonal, ok := lex.Int(parts[2])
		if !ok {
			diagonal = 1
		}
		value := float64(straight+more) + float64(diagonal)*math.Sqrt2
		return solver.Figure{Text: strconv.FormatFloat(value, 'f', 8, 64), Value: value}, true
	}
	// A lone pair is a decimal comma. As a route it could only be a start that is its own goal.
	return parseFigure(bytes.Replace(text, []byte(","), []byte("."), 1))
}

func (c *claimReader) route(text []byte) (claim solver.Claim) {
	if !c.cells.Match(text) {
		return solver.Claim{Steps: parseDirections(text)}
	}
	numbers := c.integer.FindAll(text, -1)
	for ; len(numbers) > 1; numbers = numbers[2:] {
		row, isRow := lex.Int(numbers[0])
		col, isCol := lex.Int(numbers[1])
		if !isRow || !isCol {
			return solver.Claim{}
		}
		claim.Cells = append(claim.Cells, solver.Cell{Row: row, Col: col})
	}
	return claim
}

// readDrawing reads a grid of a known size whose marks may be anything: as lines, flattened, or as a list.
func (c *claimReader) readDrawing(text []byte, rows, cols int, alphabet *solver.Alphabet) bool {
	if rows == 0 || rows > len(text) || cols > len(text) {
		return false
	}
	lines := drawnLines(text)
	if len(lines) == rows+1 {
		if size, ok := lex.Ints(nil, lines[0]); ok && len(size) > 0 && size[0] == rows {
			lines = lines[1:]
		}
	}
	width := cols
	if len(lines) == 1 {
		width = rows * cols
	} else if len(lines) != rows {
		return false
	}
	c.drawing.Reset()
	known := 0
	for _, line := range lines {
		cells := drawnCells(line, width)
		if len(cells) != width {
			return false
		}
		for _, cell := range cells {
			if cell = sheet.Token(alphabet, cell, &c.room); cell[0] != ' ' && alphabet.Knows(cell) || lex.IsDigit(cell[0]) {
				known++
			}
			c.drawing.Add(cell)
		}
	}
	c.drawing.Shape(cols)
	// A sentence that happens to be as long as the grid is no drawing.
	return len(lines) > 1 || !sheet.IsProse(lines[0], alphabet) || 2*known > width
}

func drawnLines(text []byte) (lines [][]byte) {
	if list := lex.Trimmed(text); len(list) > 1 && list[0] == '[' {
		if !jsonscan.Valid(list, 2) {
			list = bytes.ReplaceAll(list, []byte("'"), []byte(`"`))
		}
		if jsonscan.Valid(list, 2) {
			for item := range jsonscan.Items(list) {
				lines = append(lines, drawnRow(item.Of(list)))
			}
			return lines
		}
	}
	cutter := lex.LinesOf(text, 0)
	for line, ok := cutter.Next(); ok; line, ok = cutter.Next() {
		if line.Len() > 0 {
			lines = append(lines, line.Of(text))
		}
	}
	return lines
}

// drawnRow turns a row of a JSON drawing into a line of text.
func drawnRow(row []byte) []byte {
	if row[0] != '[' {
		return jsonscan.Text(row)
	}
	var cells [][]byte
	for item := range jsonscan.Items(row) {
		cells = append(cells, jsonscan.Text(item.Of(row)))
	}
	return bytes.Join(cells, []byte("\t"))
}

// drawnCells tries each way to cut a line until one gives the width. Spaces lost from its end are put back.
func drawnCells(line []byte, width int) [][]byte {
	letters := bytes.Split(line, nil)
	if len(letters) == width {
		return letters
	}
	for _, separator := range []string{"\t", ";", ","} {
		if cells := bytes.Split(line, []byte(separator)); len(cells) == width && width > 1 {
			for i, cell := range cells {
				if cells[i] = bytes.Trim(cell, `" `); len(cells[i]) == 0 {
					cells[i] = []byte(" ")
				}
			}
			return cells
		}
	}
	if words := bytes.Fields(line); len(words) == width {
		return words
	}
	if trimmed := bytes.Split(lex.Trimmed(line), nil); len(trimmed) == width {
		return trimmed
	}
	if len(letters) < width && (width < 2*len(letters) || len(letters) == 1) && bytes.ContainsAny(line, " #") {
		return append(letters, slices.Repeat([][]byte{{' '}}, width-len(letters))...)
	}
	return nil
}
