package wording

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/gridmill/gridmill/solver"
)

// A cellForm is the text round the two numbers of a cell.
type cellForm struct {
	before, middle, after string
	isColFirst            bool
	finder, wholeLine     *regexp.Regexp
}

var cellTemplate = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([^{}\n\d]*)\{(row|col)\}([^{}\n\d]+)\{(row|col)\}([^{}\n\d]*)$`)
})

// WithCell sets how {cells} writes each cell.
func (w Wording) WithCell(text string) (*Wording, error) {
	found := cellTemplate().FindStringSubmatch(strings.ToValidUTF8(text, "?"))
	if found == nil || found[2] == found[4] {
		return nil, fmt.Errorf(`cell must have {row} and {col} once each, with text between them, as in "({row}, {col})"; not %q`, text)
	}
	form := &cellForm{before: found[1], middle: found[3], after: found[5], isColFirst: found[2] == "col"}
	form.finder = regexp.MustCompile(`(?i)` + form.patternWith(`(-?\d+)`))
	form.wholeLine = regexp.MustCompile(`(?i)^` + form.pattern() + `$`)
	w.cell = form
	w.solved = newSentence(w.solved.source, w.solved.parts, form.pattern())
	return &w, nil
}

// pattern matches one cell, and has no group.
func (f *cellForm) pattern() string {
	if f == nil {
		return cellPattern
	}
	return f.patternWith(`-?\d+`)
}

func (f *cellForm) patternWith(number string) string {
	var pieces []string
	addText := func(text string) {
		for _, r := range strings.Join(strings.Fields(text), "") {
			pieces = append(pieces, regexp.QuoteMeta(string(r)))
		}
	}
	addText(f.before)
	pieces = append(pieces, number)
	if strings.TrimSpace(f.middle) == "" {
		pieces = append(pieces, " ") // Nothing else parts the numbers.
	}
	addText(f.middle)
	pieces = append(pieces, number)
	addText(f.after)
	return strings.Join(pieces, ` *`)
}

func (f *cellForm) isLine(line []byte) bool {
	if f == nil {
		return cellLine().Match(line)
	}
	return f.wholeLine.Match(line)
}

func (f *cellForm) append(into []byte, cell solver.Cell, c Case) []byte {
	if f == nil {
		return c.AppendCell(into, cell)
	}
	first, second := c.ToNumbers(cell)
	if f.isColFirst {
		first, second = second, first
	}
	return fmt.Appendf(into, "%s%d%s%d%s", f.before, first, f.middle, second, f.after)
}

// read returns nil if a number is too large.
func (f *cellForm) read(text []byte, c Case) (cells []solver.Cell) {
	if f == nil {
		return c.ReadCells(text)
	}
	for _, found := range f.finder.FindAllSubmatch(text, -1) {
		row, rowErr := strconv.ParseInt(string(found[1]), 10, strconv.IntSize-1)
		col, colErr := strconv.ParseInt(string(found[2]), 10, strconv.IntSize-1)
		if rowErr != nil || colErr != nil {
			return nil
		}
		if f.isColFirst {
			row, col = col, row
		}
		cells = append(cells, c.FromNumbers(int(row), int(col)))
	}
	return cells
}
