package picture

import "image/color"

// The colours are from Okabe and Ito's set for colour-blind readers, and every pair that must be told apart
// also differs in lightness or in shape.
const (
	paper uint8 = iota
	ink
	stone // walls
	rule  // the lines between cells
	trail
	startColour
	goalColour
	sea
	shore
	tile
	names     // the first of nameCount colours for regions
	ramp      = names + nameCount
	greys     = ramp + rampSteps
	greySteps = 16

	nameCount = 7
	rampSteps = 64
)

func palette() color.Palette {
	rgb := func(hex uint32) color.RGBA { return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff} }
	var all color.Palette
	for _, hex := range []uint32{
		0xffffff, 0x000000, 0x3b4252, 0xe1e4e8, 0xd55e00, 0x009e73, 0x0072b2, 0xd6ecf8, 0x4d5b3c, 0xf3e3c0,
		0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0x0072b2, 0xcc79a7, 0xd55e00,
	} {
		all = append(all, rgb(hex))
	}
	blend := func(from, to color.RGBA, step, steps int) color.RGBA {
		mix := func(a, b uint8) uint8 { return uint8((int(a)*(steps-step) + int(b)*step) / steps) }
		return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
	}
	// Rounds run from dark blue to pale yellow, so lightness alone gives their order.
	for step := range rampSteps {
		all = append(all, blend(rgb(0x1560a8), rgb(0xfdf3a0), step, rampSteps-1))
	}
	for step := range greySteps {
		all = append(all, blend(rgb(0xffffff), rgb(0x8f9bb0), step, greySteps-1))
	}
	return all
}

// textOn is the colour of writing on a background.
func (c *canvas) textOn(background uint8) uint8 {
	if grey, _ := color.GrayModel.Convert(c.Palette[background]).(color.Gray); grey.Y < 128 {
		return paper
	}
	return ink
}
