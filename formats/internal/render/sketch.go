package render

import "github.com/gridmill/gridmill/solver"

// sketchColours gives the colour of each character that Sketch knows: the default symbols, and the usual mark of a route.
var sketchColours = map[rune]colour{
	'0': paperColour, '.': paperColour, ' ': paperColour,
	'1': wallColour, '#': wallColour,
	'S': startColour, 's': startColour, 'A': startColour, 'a': startColour,
	'G': goalColour, 'g': goalColour, 'E': goalColour, 'e': goalColour, 'B': goalColour, 'b': goalColour,
	'o': routeColour,
}

// Sketch returns a PNG of rows of text, with a square for each character. It reports false if it does not know one.
func Sketch(rows []string) ([]byte, bool) {
	const sketchSide = 400
	cols := 0
	for _, row := range rows {
		cols = max(cols, len(row))
	}
	if cols == 0 {
		return nil, false
	}
	c := newCanvas(len(rows), cols, max(sketchSide/max(cols, len(rows)), 1), 1)
	c.fill(c.Rect, wallColour)
	c.fill(c.Rect.Inset(1), paperColour)
	for r, row := range rows {
		for col, symbol := range row {
			paint, isKnown := sketchColours[symbol]
			if !isKnown {
				return nil, false
			}
			box := c.box(solver.Cell{Row: r, Col: col})
			if paint == routeColour {
				box = box.Inset(c.cellSize / 6)
			}
			c.fill(box, paint)
		}
	}
	file, err := encodePNG(c.Paletted)
	return file, err == nil
}
