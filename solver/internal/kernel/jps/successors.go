package jps

import "github.com/gridmill/gridmill/solver/internal/grid"

// A successor is a jump point where a jump is forced to stop.
type successor struct {
	node    nodeID
	arrival headings // that of the jump's last step alone
}

// headingsAfter gives the headings in which a route goes on from a jump point, given that of its last step.
// Any other cell is reached as soon by a route that takes a diagonal step earlier.
func (g *Graph) headingsAfter(at grid.Cell, arrival headings) headings {
	isWall := func(h headings) bool { return !g.open.Has(at.After(h.step())) }
	onwards := arrival
	for _, side := range [2]int{-1, 1} {
		slant, square, behind := arrival.turned(side), arrival.turned(2*side), arrival.turned(3*side)
		switch {
		case arrival&diagonalHeadings != 0:
			onwards |= slant
			if isWall(behind) {
				onwards |= square
			}
		case g.moves == grid.EightBothOpen:
			if isWall(behind) {
				onwards |= slant | square
			}
		case isWall(square):
			onwards |= slant
		}
	}
	return onwards
}

// appendSuccessors appends the ends of the jumps that leave a cell in any of some headings.
func (g *Graph) appendSuccessors(found []successor, from grid.Cell, wanted headings) []successor {
	index := g.open.Index(from)
	for ; wanted != 0; wanted &= wanted - 1 {
		heading := wanted & -wanted
		down, right := heading.step().Rows(), heading.step().Cols()
		switch {
		case down == 0:
			found = g.appendIfOpen(found, index+right*g.rowLanes.run(index, right), heading)
		case right == 0:
			run := g.colLanes.run(g.transposed.Index(grid.TransposeCell(from)), down)
			found = g.appendIfOpen(found, index+down*run*g.open.Stride<<6, heading)
		default:
			found = g.appendOffDiagonal(found, from, down, right)
		}
	}
	return found
}

// appendOffDiagonal walks a diagonal, and runs along the row and the column from each of its cells.
// The cell where such a run begins is no node, as the jump goes on to where the run stops.
func (g *Graph) appendOffDiagonal(found []successor, from grid.Cell, down, right int) []successor {
	index := g.open.Index(from)
	transposed := g.transposed.Index(grid.TransposeCell(from))
	vertical := down * g.open.Stride << 6
	transposedStep := right*g.transposed.Stride<<6 + down
	alongRow, alongCol := headingOf(0, right), headingOf(down, 0)
	cutsCorners := g.moves != grid.EightBothOpen
	for g.canStepDiagonally(index, vertical, right) {
		index += vertical + right
		transposed += transposedStep
		if cutsCorners && g.roundsCorner(index, vertical, right) {
			return g.appendIfOpen(found, index, headingOf(down, right))
		}
		found = g.appendIfOpen(found, index+right*g.rowLanes.run(index, right), alongRow)
		found = g.appendIfOpen(found, index+vertical*g.colLanes.run(transposed, down), alongCol)
	}
	return found
}

// roundsCorner reports whether the diagonal step to a cell has passed a wall behind which a route may turn.
func (g *Graph) roundsCorner(index, vertical, horizontal int) bool {
	pastWallInRow := !g.open.Bit(index-horizontal) && g.open.Bit(index-horizontal+vertical)
	pastWallInCol := !g.open.Bit(index-vertical) && g.open.Bit(index-vertical+horizontal)
	return pastWallInRow || pastWallInCol
}

// appendIfOpen appends the cell where a run stopped, unless that is a wall.
func (g *Graph) appendIfOpen(found []successor, index int, arrival headings) []successor {
	if !g.jumpPoints.Bit(index) {
		return found
	}
	return append(found, successor{node: g.nodeAt(index), arrival: arrival})
}
