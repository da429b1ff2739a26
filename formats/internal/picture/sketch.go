package picture

import (
	"image"
	"strings"

	"github.com/gridmill/gridmill/solver"
)

// Sketch paints lines of text a square a character. It returns nil if any is not a default symbol or the usual mark.
func Sketch(lines []string) image.Image {
	const sketchSide = 400
	cols := 0
	for _, line := range lines {
		if cols = max(cols, len(line)); strings.Trim(line, "01#. oSAGEBsageb") != "" {
			return nil
		}
	}
	if cols == 0 {
		return nil
	}
	c := &canvas{cell: max(sketchSide/max(cols, len(lines)), 1), margin: 1}
	c.Paletted = image.NewPaletted(image.Rect(0, 0, cols*c.cell+2, len(lines)*c.cell+2), palette())
	c.fill(c.Rect, stone)
	c.fill(c.Rect.Inset(1), paper)
	for row, line := range lines {
		for col := range len(line) {
			box := c.box(solver.Cell{Row: row, Col: col})
			switch line[col] {
			case '#', '1':
				c.fill(box, stone)
			case 'o':
				c.fill(box.Inset(c.cell/6), trail)
			case 'S', 's', 'A', 'a':
				c.fill(box, startColour)
			case 'G', 'g', 'E', 'e', 'B', 'b':
				c.fill(box, goalColour)
			}
		}
	}
	return c.Paletted
}
