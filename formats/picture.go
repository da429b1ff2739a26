package formats

import (
	"bytes"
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
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, drawn)
	return file.Bytes(), err
}
