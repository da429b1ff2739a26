package formats

import (
	"bytes"
	"image"
	"image/png"

	"github.com/gridmill/gridmill/formats/internal/picture"
	"github.com/gridmill/gridmill/solver"
)

// Picture returns a PNG of a puzzle with its route, loop, rounds or regions, or nil for a board that is too large to draw.
func Picture(solution *solver.Solution) ([]byte, error) {
	drawn := picture.Draw(solution)
	if drawn == nil {
		return nil, nil
	}
	return encode(drawn)
}

// Sketch returns a PNG of a route that was drawn in text, if its symbols are the default ones for walls and land.
func Sketch(lines []string) ([]byte, bool) {
	drawn := picture.Sketch(lines)
	if drawn == nil {
		return nil, false
	}
	file, err := encode(drawn)
	return file, err == nil
}

func encode(drawn image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, drawn)
	return file.Bytes(), err
}
