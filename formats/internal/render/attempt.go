package render

import (
	"image"

	"github.com/gridmill/gridmill/solver"
)

const (
	// An attempt's picture is about attemptSide pixels long. On a grid of more than maxAttemptCells a side no step could be made out.
	attemptSide     = 512
	maxAttemptCells = 64
)

// Attempt is a claim on its puzzle. It outlives the solution, and costs far less to make than to draw.
type Attempt struct {
	scene    *still
	legal    []solver.Leg // of the claimed route
	progress solver.Progress
}

// CanDrawAttempt reports whether a puzzle is small enough for NewAttempt.
func CanDrawAttempt(solution *solver.Solution) bool {
	side := max(solution.Rows, solution.Cols)
	return 0 < side && side <= maxAttemptCells
}

// maxDrawnSteps bounds a claimed route that is drawn. A longer one has gone over so small a grid many times.
const maxDrawnSteps = 1 << 16

// NewAttempt copies what a picture needs.
func NewAttempt(solution *solver.Solution, progress solver.Progress) *Attempt {
	attempt := &Attempt{scene: stillOf(solution), progress: progress}
	if progress.LegalSteps <= maxDrawnSteps {
		attempt.legal = distinctLegs(solution.Scene().LegsOf(progress.Cells()))
	}
	return attempt
}

// Picture returns a PNG. The best route is a dotted line, the claimed one is solid, and the wrong step is a cross,
// so that none is known by its colour alone.
func (a *Attempt) Picture() ([]byte, error) {
	size := &solver.Solution{Rows: a.scene.rows, Cols: a.scene.cols}
	cellSize := min(attemptSide/max(size.Rows, size.Cols), maxCellSize)
	crossRadius := max(cellSize/4, 9)
	margin := crossRadius * 2 // A step off the grid is marked here.

	p := painter{canvas: newCanvas(size.Rows, size.Cols, cellSize, margin), solution: size, scene: a.scene}
	p.fill(p.Rect.Inset(margin-1), wallColour)
	p.maxNumber = p.findMaxNumber()
	p.paintCells()
	p.paintThinWalls()
	p.paintLegalPart(a.legal)
	p.dotBestRoute()
	if cellSize >= minNumberedCell {
		p.clearForNumbers()
	}
	p.paintEnds(max(cellSize*3/8, 5))
	p.paintThings()
	if cellSize >= minNumberedCell {
		p.numberCells()
	}
	p.paintStop(a.progress, crossRadius)
	return encodePNG(p.Paletted)
}

func (p *painter) paintLegalPart(legs []solver.Leg) {
	thick := max(p.cellSize/6, 2)
	for _, leg := range legs {
		radius := thick
		if leg.IsJump {
			radius = thick / 2
		}
		p.line(p.centre(leg.From), p.centre(leg.To), radius, routeColour)
		p.disc(p.centre(leg.To), thick, routeColour)
	}
}

func (p *painter) paintStop(progress solver.Progress, radius int) {
	switch {
	case !progress.IsKnown:
		// The claim has no route that can be followed.
	case !progress.Begins:
		p.cross(p.withinPicture(progress.Next), radius)
	case progress.LegalSteps < progress.Steps:
		p.paintWrongStep(progress.Stop, progress.Next, radius)
	default:
		p.ring(p.centre(progress.Stop), radius)
	}
}

// dotBestRoute draws over the claimed route, so that one can see where the two part.
func (p *painter) dotBestRoute() {
	radius := max(p.cellSize/16, 1)
	for leg := range p.scene.Legs() {
		from := p.centre(leg.From)
		way := p.centre(leg.To).Sub(from)
		dots := max(lengthOf(way)/(5*radius), 1)
		for dot := range dots + 1 {
			at := from.Add(way.Mul(dot).Div(dots))
			p.disc(at, radius+1, paperColour)
			p.disc(at, radius, goalColour)
		}
	}
}

// clearForNumbers wipes the routes from the middle of each cell that shows a number.
func (p *painter) clearForNumbers() {
	p.eachCell(func(at solver.Cell) {
		if _, number := p.scene.Look(at); number >= 0 {
			p.disc(p.centre(at), p.cellSize/4, p.colourOf(at))
		}
	})
}

// paintWrongStep puts the cross where the step leads, or on the thin wall that it goes through.
func (p *painter) paintWrongStep(from, to solver.Cell, radius int) {
	end := p.withinPicture(to)
	if p.hasThinWallBetween(from, to) {
		end = p.centre(from).Add(p.centre(to)).Div(2)
	}
	thin := max(p.cellSize/24, 1)
	p.line(p.centre(from), end, thin+1, paperColour)
	p.line(p.centre(from), end, thin, inkColour)
	p.cross(end, radius)
}

func (p *painter) hasThinWallBetween(a, b solver.Cell) bool {
	for before, after := range p.scene.ThinWalls() {
		if before == a && after == b || before == b && after == a {
			return true
		}
	}
	return false
}

// withinPicture returns the centre of a cell, or for one that is off the grid the nearest point of the margin.
func (p *painter) withinPicture(at solver.Cell) image.Point {
	// A claim may name any cell, however far away.
	at.Row = min(max(at.Row, -maxAttemptCells), 2*maxAttemptCells)
	at.Col = min(max(at.Col, -maxAttemptCells), 2*maxAttemptCells)
	centre := p.centre(at)
	room := p.Rect.Inset(p.margin * 3 / 4)
	return image.Pt(min(max(centre.X, room.Min.X), room.Max.X-1), min(max(centre.Y, room.Min.Y), room.Max.Y-1))
}

// cross is black with a pale edge, so that it shows on walls and on floors.
func (c *canvas) cross(centre image.Point, radius int) {
	strokes := func(thickness int, paint colour) {
		for _, arm := range []image.Point{{X: radius, Y: radius}, {X: radius, Y: -radius}} {
			c.line(centre.Sub(arm), centre.Add(arm), thickness, paint)
		}
	}
	thickness := max(radius/4, 2)
	strokes(thickness+2, paperColour)
	strokes(thickness, inkColour)
}

// ring marks the end of a route that took no wrong step.
func (c *canvas) ring(centre image.Point, radius int) {
	c.disc(centre, radius, inkColour)
	c.disc(centre, radius*2/3, paperColour)
}

func lengthOf(way image.Point) int { return max(way.X, -way.X, way.Y, -way.Y) }
