// Package picture draws a solved puzzle. It paints what a Solution says of each cell, and does not know the kind.
package picture

import (
	"image"
	"slices"

	"github.com/gridmill/gridmill/solver"
)

const (
	// A picture is about fullSide pixels long, within these bounds on the size of a cell.
	fullSide, largestCell = 1200, 64
	// largestBoard is the longest side drawn of a board that has no grid.
	largestBoard = 2000
	// From these sizes in pixels, cells have lines between them and numbers in them.
	ruledCell, numberedCell = 8, 12
)

// Draw returns nil for a board without edges, or one given by a size too large to draw.
func Draw(s *solver.Solution) image.Image {
	side := max(s.Rows, s.Cols)
	if side == 0 || !s.HasGrid() && side > largestBoard {
		return nil
	}
	cell := min(max(fullSide/side, 1), largestCell)
	if s.Trail == solver.Leaps {
		cell = max(cell, min(3*fullSide/side, 2*numberedCell))
	}
	c := &canvas{cell: cell, margin: max(cell/4, markerRadius(cell, side)-cell/2+3)}
	c.Paletted = image.NewPaletted(image.Rect(0, 0, s.Cols*cell+2*c.margin, s.Rows*cell+2*c.margin), palette())
	frame := c.Rect.Inset(c.margin - 1)
	c.fill(frame, stone)
	p := painter{c, s, 1}
	p.scale()
	p.cells()
	p.route(side)
	if cell >= numberedCell {
		p.numbers()
	}
	return c.Paletted
}

// markerRadius keeps the start and goal visible on a grid whose cells are single pixels.
func markerRadius(cell, side int) int { return max(cell*3/8, cell*side/120) }

type painter struct {
	*canvas
	s    *solver.Solution
	most int64 // the largest label or cost
}

func (p *painter) each(visit func(at solver.Cell)) {
	for r := range p.s.Rows {
		for c := range p.s.Cols {
			visit(solver.Cell{Row: r, Col: c})
		}
	}
}

func (p *painter) scale() {
	if p.s.Labels != nil {
		p.most = max(int64(slices.Max(p.s.Labels)), 1)
		return
	}
	p.each(func(at solver.Cell) {
		_, number := p.s.Ground(at)
		p.most = max(p.most, number)
	})
}

// look gives a cell's colour and the number to write in it, or -1.
func (p *painter) look(at solver.Cell) (colour uint8, number int64) {
	s := p.s
	solid, number := s.Ground(at)
	_, _, hasEnds := s.Ends()
	share := func(n int64, steps int) uint8 { return uint8(float64(n) / float64(p.most) * float64(steps-1)) }
	if s.Labels != nil {
		number = int64(s.Labels[at.Row*s.Cols+at.Col])
	}
	switch {
	case s.Labels != nil && number >= 0 && s.LabelsAreNames():
		return names + uint8(number%nameCount), number
	case s.Labels != nil && number >= 0:
		return ramp + share(number, rampSteps), number
	case s.LabelsAreNames():
		return paper, -1
	case solid && s.IsLand():
		return shore, -1
	case solid:
		return stone, -1
	case s.IsLand():
		return sea, -1
	case number > 0 && !hasEnds:
		return tile, number
	case number >= 0 && hasEnds:
		return greys + share(number, greySteps), number
	}
	return paper, -1
}

func (p *painter) cells() {
	p.each(func(at solver.Cell) {
		colour, _ := p.look(at)
		box := p.box(at)
		if p.cell >= ruledCell && colour != stone && colour != shore {
			p.fill(box, rule)
			box.Max = box.Max.Sub(image.Pt(1, 1))
		}
		p.fill(box, colour)
	})
}

func (p *painter) numbers() {
	p.each(func(at solver.Cell) {
		if _, number := p.look(at); number >= 0 {
			centre := p.centre(at)
			p.number(centre, number, p.cell*3/4, p.textOn(p.ColorIndexAt(centre.X, centre.Y)))
		}
	})
}

// route draws the route, then a disc for the start and a square for the goal.
func (p *painter) route(side int) {
	s, marker := p.s, markerRadius(p.cell, side)
	thickness := max(p.cell/6, p.cell*side/800)
	if s.Trail == solver.Leaps {
		thickness = max(p.cell/24, p.cell*side/1600)
	}
	at := s.Route.Start
	for _, step := range s.Route.Steps {
		if s.Trail != solver.Slides {
			p.line(p.centre(at), p.centre(at.After(step)), thickness, trail)
		}
		at = at.After(step)
	}
	if s.Trail == solver.Leaps {
		for cell := range s.Route.Cells() {
			p.disc(p.centre(cell), p.cell*3/8, trail)
		}
	}
	if start, goal, ok := s.Ends(); ok {
		p.square(p.centre(goal), marker+1, paper)
		p.square(p.centre(goal), marker, goalColour)
		p.disc(p.centre(start), marker+1, paper)
		p.disc(p.centre(start), marker, startColour)
	}
	if move := int64(0); s.Trail == solver.Leaps && p.cell >= numberedCell {
		for cell := range s.Route.Cells() {
			p.number(p.centre(cell), move, p.cell*3/4, paper)
			move++
		}
	}
}
