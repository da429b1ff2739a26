package textgrid

import (
	"slices"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// Patch appends the text with the solution drawn in it, and nothing else changed. It may use scratch.
func (p *Parser) Patch(into []byte, solution *solver.Solution, scratch *solver.Grid) []byte {
	scene := solution.Scene()
	switch {
	case solution.Labels != nil:
		if patched, ok := p.labelClean(into, solution); ok {
			return patched
		}
		return p.labelAny(into, scene)
	case p.cellPitch > 0:
		return p.markClean(into, scene)
	default:
		scene.Draw(scratch)
		mark := scene.Mark()
		into = slices.Grow(into, len(p.text))
		return p.replaceCells(into, scratch.All(), func(token []byte) bool { return len(token) == 1 && token[0] == mark })
	}
}

// labelAny draws labels in a grid of any form.
func (p *Parser) labelAny(into []byte, scene solver.Scene) []byte {
	if p.dialect.layout != delimited {
		return p.replaceRows(into, scene.LabelTokens())
	}
	into = slices.Grow(into, len(p.text)+measure(scene.LabelTokens()).bytes)
	return p.replaceCells(into, scene.LabelTokens(), func([]byte) bool { return true })
}

// markClean is the fast path: in a clean grid, a cell's offset follows from its row and column.
func (p *Parser) markClean(into []byte, scene solver.Scene) []byte {
	origin := len(into) + p.even.first.Start
	rowPitch := p.even.pitch
	mark := scene.Mark()
	into = append(into, p.text...)
	for cell := range scene.Marks() {
		into[origin+cell.Row*rowPitch+cell.Col*p.cellPitch] = mark
	}
	return into
}

// replaceCells puts some of a drawing's tokens in their cells. Short rows are filled out where a route runs past their end.
func (p *Parser) replaceCells(into []byte, drawing cellTokens, isWanted func(token []byte) bool) []byte {
	var cells []lex.Span
	copied := 0  // bytes of the text
	written := 0 // cells that the row has, with those added to it
	for at, token := range drawing {
		row := p.row(at.Row)
		if at.Col == 0 {
			cells = p.cellsOf(row)[p.leadingFields:]
			written = len(cells)
		}
		if !isWanted(token) {
			continue
		}
		if at.Col < len(cells) {
			into = append(into, p.text[copied:cells[at.Col].Start]...)
			copied = cells[at.Col].End
		} else {
			into = append(into, p.text[copied:row.End]...)
			copied = row.End
			into = appendSpaces(into, at.Col-written)
			written = at.Col + 1
		}
		into = append(into, token...)
	}
	return append(into, p.text[copied:]...)
}

// replaceRows writes each row anew, since labels past 9 need wider columns. The output can be many times
// the text, so its room is made once.
func (p *Parser) replaceRows(into []byte, drawing cellTokens) []byte {
	isSpaced := p.dialect.layout == spaced
	room := measure(drawing)
	into = slices.Grow(into, len(p.text)+room.alignedBytes(isSpaced))
	copied := 0
	alignedRows(drawing, room, isSpaced, func(i int, drawn []byte) bool {
		row := p.row(i)
		cells := p.cellsOf(row)[p.leadingFields:]
		if len(cells) == 0 {
			cells = append(cells, row.Span) // It is a row of spaces that were stripped.
		}
		into = append(into, p.text[copied:cells[0].Start]...)
		into = append(into, drawn...)
		copied = cells[len(cells)-1].End
		return true
	})
	return append(into, p.text[copied:]...)
}
