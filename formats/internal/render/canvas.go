package render

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	"golang.org/x/image/font/basicfont"

	"github.com/gridmill/gridmill/solver"
)

// A canvas is a paletted image with a margin round a grid of square cells.
type canvas struct {
	*image.Paletted
	cellSize, margin int // in pixels
}

func newCanvas(rows, cols, cellSize, margin int) *canvas {
	bounds := image.Rect(0, 0, cols*cellSize+2*margin, rows*cellSize+2*margin)
	return &canvas{Paletted: image.NewPaletted(bounds, palette()), cellSize: cellSize, margin: margin}
}

func (c *canvas) box(at solver.Cell) image.Rectangle {
	x := c.margin + at.Col*c.cellSize
	y := c.margin + at.Row*c.cellSize
	return image.Rect(x, y, x+c.cellSize, y+c.cellSize)
}

func (c *canvas) centre(at solver.Cell) image.Point {
	return c.box(at).Min.Add(image.Pt(c.cellSize/2, c.cellSize/2))
}

func (c *canvas) fill(area image.Rectangle, paint colour) {
	area = area.Intersect(c.Rect)
	if area.Empty() {
		return
	}
	paintRun(c.topRow(area), paint)
	c.repeatTopRow(area)
}

// topRow returns the first row of pixels in an area of the canvas.
func (c *canvas) topRow(area image.Rectangle) []uint8 {
	return c.Pix[area.Min.Y*c.Stride+area.Min.X:][:area.Dx()]
}

func (c *canvas) repeatTopRow(area image.Rectangle) {
	top := c.topRow(area)
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(c.Pix[y*c.Stride+area.Min.X:], top)
	}
}

func paintRun(pixels []uint8, paint colour) {
	for x := range pixels {
		pixels[x] = uint8(paint)
	}
}

func (c *canvas) square(centre image.Point, radius int, paint colour) {
	c.fill(image.Rect(centre.X-radius, centre.Y-radius, centre.X+radius+1, centre.Y+radius+1), paint)
}

// disc fills a pair of rows at a time, from the top and the bottom inwards.
func (c *canvas) disc(centre image.Point, radius int, paint colour) {
	limit := radius*radius + radius // the square of radius + ½, rounded down
	dx := 0
	for dy := radius; dy >= 0; dy-- {
		for (dx+1)*(dx+1)+dy*dy <= limit {
			dx++
		}
		c.fill(image.Rect(centre.X-dx, centre.Y-dy, centre.X+dx+1, centre.Y-dy+1), paint)
		c.fill(image.Rect(centre.X-dx, centre.Y+dy, centre.X+dx+1, centre.Y+dy+1), paint)
	}
}

// line paints all that a disc covers on its way from one point to another. Along a row or a column, that is a bar with round ends.
func (c *canvas) line(from, to image.Point, radius int, paint colour) {
	bar := image.Rectangle{Min: from, Max: to}.Canon()
	switch {
	case from.Y == to.Y:
		c.fill(image.Rect(bar.Min.X, from.Y-radius, bar.Max.X, from.Y+radius+1), paint)
	case from.X == to.X:
		c.fill(image.Rect(from.X-radius, bar.Min.Y, from.X+radius+1, bar.Max.Y), paint)
	default:
		c.dragDisc(from, to, radius, paint)
	}
	c.disc(from, radius, paint)
	c.disc(to, radius, paint)
}

func (c *canvas) dragDisc(from, to image.Point, radius int, paint colour) {
	delta := to.Sub(from)
	steps := max(delta.X, -delta.X, delta.Y, -delta.Y, 1)
	for i := range steps + 1 {
		c.disc(from.Add(delta.Mul(i).Div(steps)), radius, paint)
	}
}

// The rows of a glyph that digits use. Letters are set as digits are, and their tails hang below.
const (
	digitTop    = 2
	digitHeight = 9
)

func (c *canvas) number(at solver.Cell, n int64, paint colour) {
	c.write(at, strconv.FormatInt(n, 10), paint)
}

// write puts a text in a cell, as large as fits, or not at all if it does not fit or is not ASCII.
func (c *canvas) write(at solver.Cell, text string, paint colour) {
	const maxZoom = 4
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return
	}
	advance := basicfont.Face7x13.Advance
	room := c.cellSize * 3 / 4
	// One digit is sized as two are, and has some room above and below, unless it would not be written at all.
	zoom := min(room/(advance*max(len(text), 2)), room/(digitHeight+3), maxZoom)
	if zoom == 0 && advance*len(text) <= room && digitHeight < room {
		zoom = 1
	}
	corner := c.centre(at).Sub(image.Pt(zoom*(advance*len(text)-1)/2, zoom*digitHeight/2))
	for _, letter := range text {
		c.glyph(corner, letter, zoom, paint)
		corner.X += zoom * advance
	}
}

func (c *canvas) glyph(corner image.Point, letter rune, zoom int, paint colour) {
	face := basicfont.Face7x13
	// The face's mask has its glyphs one below another, from the space on.
	top := int(letter-' ')*(face.Ascent+face.Descent) + digitTop
	dot := image.Rect(0, 0, zoom, zoom).Add(corner)
	for y := range face.Ascent + face.Descent - digitTop {
		for x := range face.Width {
			if _, _, _, alpha := face.Mask.At(x, top+y).RGBA(); alpha > 0 {
				c.fill(dot.Add(image.Pt(x*zoom, y*zoom)), paint)
			}
		}
	}
}

// legibleOn returns the colour for writing on what has been painted at a point.
func (c *canvas) legibleOn(at image.Point) colour {
	const midGrey = 128
	if grey, _ := color.GrayModel.Convert(c.At(at.X, at.Y)).(color.Gray); grey.Y < midGrey {
		return paperColour
	}
	return inkColour
}
