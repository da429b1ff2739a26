package dijkstra

import "github.com/gridmill/gridmill/solver/internal/grid"

// A field is Dial's copy of the costs, inside a border of walls.
//
// A frontier crosses nearly every row, and in a large grid each row is on a page of its own. So such a grid is stored in
// bands of eight rows, column after column within a band. The frontier then touches an eighth as many pages.
type field struct {
	cells []uint16
	layout

	// A step's length in cells depends on the row within the band, which is in the lowest bits of an index.
	offsets [bandRows][len(compass)]int
	// onward turns an offer into those of the three straight steps that do not lead back. It goes by the offer's lowest bits.
	onward [bandRows << directionBits][4]offer
}

type layout struct {
	stride    int  // columns, with the border
	bandShift uint // a band has 1<<bandShift rows
}

const (
	bandShift = 3
	bandRows  = 1 << bandShift
)

// gainsByBands reports whether a grid is too large for the processor's nearer caches, and has rows far apart.
func gainsByBands(rows, cols int) bool { return min(rows, cols) >= 256 && rows*cols >= 1<<19 }

// A cell that has been offered has this bit. Once it is in a bucket, the direction that entered it replaces its cost.
const seen = 1 << 15

// wallCost is declared here so that the assembly sees it too.
const wallCost = grid.WallCost

func (f *field) isSeen(index int) bool { return f.cells[index]&seen != 0 }

// An offer is the index of a cell, above the compass direction that enters it.
type offer uint32

const (
	directionBits = 3
	directionMask = 1<<directionBits - 1
)

func offerOf(index, direction int) offer { return offer(index<<directionBits + direction) }

func (o offer) index() int { return int(o >> directionBits) }

// indexOf also takes the cells of the border.
func (l layout) indexOf(cell grid.Cell) int {
	row, col := cell.Row+1, cell.Col+1
	band := row >> l.bandShift
	return (band*l.stride+col)<<l.bandShift + row - band<<l.bandShift
}

func (f *field) load(costs *grid.SmallCosts, inBands bool) {
	wanted := layout{stride: costs.Cols + 2}
	if inBands {
		wanted.bandShift = bandShift
	}
	if f.layout != wanted {
		f.layout = wanted
		f.tabulateSteps()
	}
	f.cells = grid.Resize(f.cells, f.indexOf(grid.Cell{Row: costs.Rows, Col: costs.Cols})+1)
	pitch := 1 << f.bandShift
	for _, border := range [...]int{-1, costs.Rows} {
		first := f.indexOf(grid.Cell{Row: border, Col: -1})
		for col := range f.stride {
			f.cells[first+col*pitch] = wallCost
		}
	}
	for row := range costs.Rows {
		first := f.indexOf(grid.Cell{Row: row})
		f.cells[first-pitch] = wallCost
		f.cells[first+costs.Cols*pitch] = wallCost
		if inBands {
			copyIntoBand(f.cells[first:], costs.Row(row))
		} else {
			copy(f.cells[first:], costs.Row(row))
		}
	}
}

func copyIntoBand(band, row []uint16) {
	col := 0
	for ; col+4 <= len(row); col += 4 {
		from, to := row[col:col+4], band[col*bandRows:][:3*bandRows+1]
		to[0], to[bandRows], to[2*bandRows], to[3*bandRows] = from[0], from[1], from[2], from[3]
	}
	for ; col < len(row); col++ {
		band[col*bandRows] = row[col]
	}
}

func (f *field) tabulateSteps() {
	for phase := range bandRows {
		from := grid.Cell{Row: bandRows + phase - 1}
		for direction, step := range compass {
			f.offsets[phase][direction] = f.indexOf(from.After(step)) - f.indexOf(from)
		}
		for entered := range compass {
			onward := f.onward[offerOf(phase, entered)][:0]
			for direction := range grid.StraightSteps {
				if compass[direction] != straightBack(compass[entered]) {
					onward = append(onward, offerOf(f.offsets[phase][direction], direction-entered))
				}
			}
		}
	}
}

// straightBack returns a straight step that is of no use after a step. It leads to the cell that the step left,
// or to one that has had its offer from there.
func straightBack(step grid.Step) grid.Step {
	if step.Rows() != 0 {
		return grid.StepBy(-step.Rows(), 0)
	}
	return step.Back()
}

func (f *field) neighbour(index, direction int) int {
	return index + f.offsets[index%bandRows][direction]
}
