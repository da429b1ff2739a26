package record

import (
	"bytes"
	"cmp"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// A mask is a matrix in which exactly one cell is set. Sets for machine learning give an end so.
type mask struct {
	shape
	cell solver.Cell
}

// goalNames show that a mask is the goal's.
var goalNames = wordSetOf("goal target end destination exit")

// parseMask takes the innermost lists for the rows, so that an axis for one channel round them does no harm.
// Two numbers are a row and a column, however they are nested.
func parseMask(value *Value) (m mask, ok bool) {
	if !lex.Contains(value.Raw, '[') {
		return mask{}, false // This spares most strings their unescaping.
	}
	text := lex.Trimmed(value.text())
	if !bytes.HasPrefix(text, []byte("[")) || !bytes.HasPrefix(lex.Trimmed(text[1:]), []byte("[")) {
		return mask{}, false
	}
	set := 0
	for row := range bytes.SplitSeq(text, []byte("]")) {
		cols := 0
		for word := range bytes.FieldsFuncSeq(row, func(r rune) bool { return lex.IsSpaceOr(r, ",[") }) {
			isSet, isCell := parseFlag(word)
			if isSet {
				set++
				m.cell = solver.Cell{Row: m.rows, Col: cols}
			}
			if !isCell || set > 1 {
				return mask{}, false
			}
			cols++
		}
		if cols == 0 {
			continue
		}
		if m.rows > 0 && cols != m.cols {
			return mask{}, false
		}
		m.rows++
		m.cols = cols
	}
	return m, set == 1 && m.rows*m.cols > 2
}

// parseFlag reads a cell of a mask, which is a truth value or a whole number.
func parseFlag(word []byte) (isSet, ok bool) {
	switch string(word) {
	case "0", "false", "False":
		return false, true
	case "true", "True":
		return true, true
	}
	number, ok := lex.Int(word)
	return number != 0, ok
}

func isMaskOf(value *Value, grid *solver.Grid) bool {
	m, ok := parseMask(value)
	return ok && m.fits(grid)
}

// checkMasks refuses an end that was read from a mask of another size than the grid's.
func (k *keyed) checkMasks(rows, cols int, flags *solver.Options) error {
	if !k.has(Start) && !k.has(Goal) {
		return nil
	}
	size := shape{rows: rows, cols: cols}
	return cmp.Or(k.checkMask(startKeys, flags.Start, size), k.checkMask(goalKeys, flags.Goal, size))
}

func (k *keyed) checkMask(keys end, flag solver.Place, size shape) error {
	value := k.get(keys.whole)
	m, ok := parseMask(value)
	if !ok || flag != (solver.Place{}) || m.shape == size {
		return nil
	}
	return k.values.placeOf(value).Invalid("the %s is a matrix of %dx%d with one cell set, but that is not the grid's size", keys.name, m.rows, m.cols)
}
