package render

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"testing"

	"github.com/gridmill/gridmill/solver"
)

func TestALineIsWhatADraggedDiscCovers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		from := image.Pt(random.IntN(30)-5, random.IntN(30)-5)
		to := from.Add(image.Pt(random.IntN(3)-1, random.IntN(3)-1).Mul(random.IntN(20)))
		radius := random.IntN(6)
		got, want := newCanvas(4, 4, 5, 0), newCanvas(4, 4, 5, 0)
		got.line(from, to, radius, routeColour)
		want.dragDisc(from, to, radius, routeColour)
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Fatalf("the line from %v to %v with radius %d differs", from, to, radius)
		}
	}
}

func TestCellsArePaintedAsPixelByPixel(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	surfaces := []solver.Surface{solver.Wall, solver.Land, solver.Water, solver.Tile}
	for range 200 {
		scene := &still{rows: 1 + random.IntN(5), cols: 1 + random.IntN(5)}
		for range scene.rows * scene.cols {
			scene.looks = append(scene.looks, look{surface: surfaces[random.IntN(len(surfaces))]})
		}
		size := &solver.Solution{Rows: scene.rows, Cols: scene.cols}
		p := painter{canvas: newCanvas(scene.rows, scene.cols, 1+random.IntN(12), random.IntN(3)), solution: size, scene: scene}
		p.paintCells()
		want := image.NewPaletted(p.Rect, p.Palette)
		p.eachCell(func(at solver.Cell) { paintPlainly(want, p.box(at), p.colourOf(at)) })
		if !bytes.Equal(p.Pix, want.Pix) {
			t.Fatalf("%dx%d cells of %d pixels differ", scene.rows, scene.cols, p.cellSize)
		}
	}
}

func paintPlainly(picture *image.Paletted, box image.Rectangle, ground colour) {
	isRuled := box.Dx() >= minRuledCell && ground != wallColour && ground != landColour
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			picture.SetColorIndex(x, y, uint8(ground))
			if isRuled && (x == box.Max.X-1 || y == box.Max.Y-1) {
				picture.SetColorIndex(x, y, uint8(ruleColour))
			}
		}
	}
}

func TestAPNGDecodesToItsPixels(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, size := range []image.Point{{1, 1}, {1, 50}, {50, 1}, {33, 40}, {70_000, 6}, {2000, 1500}} {
		picture := image.NewPaletted(image.Rectangle{Max: size}, palette())
		for at := range picture.Pix {
			picture.Pix[at] = uint8(random.IntN(len(picture.Palette)))
			if at/size.X%5 > 2 {
				picture.Pix[at] = picture.Pix[at-size.X]
			}
		}
		file, err := encodePNG(picture)
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatalf("%v: %v", size, err)
		}
		got, ok := decoded.(*image.Paletted)
		if !ok || got.Rect != picture.Rect || !bytes.Equal(got.Pix, picture.Pix) || !bytes.Equal(paletteBytes(got.Palette), paletteBytes(palette())) {
			t.Errorf("%v: the picture has changed", size)
		}
	}
}
