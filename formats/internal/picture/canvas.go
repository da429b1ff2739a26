package picture

import (
	"image"
	"strconv"

	"golang.org/x/image/font/basicfont"

	"github.com/gridmill/gridmill/solver"
)

// A canvas is a paletted image with a margin round a grid of square cells.
type canvas struct {
	*image.Paletted
	cell, margin int // in pixels
}

func (c *canvas) box(at solver.Cell) image.Rectangle {
	x, y := c.margin+at.Col*c.cell, c.margin+at.Row*c.cell
	return image.Rect(x, y, x+c.cell, y+c.cell)
}

func (c *canvas) centre(at solver.Cell) image.Point {
	return c.box(at).Min.Add(image.Pt(c.cell/2, c.cell/2))
}

func (c *canvas) fill(area image.Rectangle, colour uint8) {
	area = area.Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Pix[c.PixOffset(area.Min.X, y):][:area.Dx()]
		for x := range row {
			row[x] = colour
		}
	}
}

func (c *canvas) square(centre image.Point, radius int, colour uint8) {
	c.fill(image.Rect(centre.X-radius, centre.Y-radius, centre.X+radius+1, centre.Y+radius+1), colour)
}

func (c *canvas) disc(centre image.Point, radius int, colour uint8) {
	for dy, half := radius, 0; dy >= 0; dy-- {
		for (half+1)*(half+1)+dy*dy <= radius*radius+radius {
			half++
		}
		c.fill(image.Rect(centre.X-half, centre.Y-dy, centre.X+half+1, centre.Y-dy+1), colour)
		c.fill(image.Rect(centre.X-half, centre.Y+dy, centre.X+half+1, centre.Y+dy+1), colour)
	}
}

func (c *canvas) line(from, to image.Point, radius int, colour uint8) {
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y, 1)
	for i := range steps + 1 {
		c.disc(from.Add(way.Mul(i).Div(steps)), radius, colour)
	}
}

// number writes a number centred on a point, as large as fits a width, or not at all if it does not fit.
func (c *canvas) number(centre image.Point, n int64, room int, colour uint8) {
	face, digits := basicfont.Face7x13, strconv.FormatInt(n, 10)
	const digitTop, digitHeight = 2, 9 // the rows of a glyph that digits use
	zoom := min(room/(face.Advance*max(len(digits), 2)), room/(digitHeight+3), 4)
	if zoom == 0 && face.Advance*len(digits) <= room && digitHeight < room {
		zoom = 1
	}
	origin := centre.Sub(image.Pt(zoom*(face.Advance*len(digits)-1)/2, zoom*digitHeight/2))
	for i, digit := range digits {
		top := int(digit-' ')*(face.Ascent+face.Descent) + digitTop
		for pixel := range face.Width * digitHeight {
			x, y := pixel%face.Width, pixel/face.Width
			if _, _, _, alpha := face.Mask.At(x, top+y).RGBA(); alpha > 0 {
				corner := origin.Add(image.Pt(i*face.Advance+x, y).Mul(zoom))
				c.fill(image.Rectangle{corner, corner.Add(image.Pt(zoom, zoom))}, colour)
			}
		}
	}
}
