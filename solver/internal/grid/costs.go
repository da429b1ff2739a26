package grid

import "math/bits"

// SmallCosts holds what each cell costs to enter, for a grid whose costs are all below WallCost.
type SmallCosts struct {
	Rows, Cols int
	Cells      []uint16 // row after row
	used       uint16   // every bit that some cost has
}

// WallCost stands for a wall among SmallCosts. It is one bit, which no cost has.
const WallCost = 1 << 14

// FitsSmallCosts reports whether a grid may be held as SmallCosts. Their search numbers the cells and a border in 29 bits.
func FitsSmallCosts(rows, cols int) bool { return int64(rows+2)*int64(cols+2) <= 500_000_000 }

// Reset makes room for a grid, reusing the memory. Every cell must then be set.
func (c *SmallCosts) Reset(rows, cols int) {
	*c = SmallCosts{Rows: rows, Cols: cols, Cells: Resize(c.Cells, rows*cols)}
}

// Row returns the cells of one row.
func (c *SmallCosts) Row(row int) []uint16 { return c.Cells[row*c.Cols:][:c.Cols] }

// Set gives a cell a cost that is not negative, and reports whether the cost is small enough.
func (c *SmallCosts) Set(at Cell, cost int64) bool {
	c.Cells[at.Row*c.Cols+at.Col] = uint16(cost)
	c.used |= uint16(cost)
	return cost < WallCost
}

// SetWall makes a cell a wall.
func (c *SmallCosts) SetWall(at Cell) { c.Cells[at.Row*c.Cols+at.Col] = WallCost }

// Bound returns a power of two that is above every cost.
func (c *SmallCosts) Bound() int { return 1 << bits.Len16(c.used) }

// Narrow copies the costs of the open cells, and reports whether they are all small enough.
func (c *SmallCosts) Narrow(open *Bits, costs []int64) bool {
	c.Reset(open.Rows, open.Cols)
	for row := range c.Rows {
		for col, cost := range costs[row*c.Cols:][:c.Cols] {
			at := Cell{Row: row, Col: col}
			if !open.Has(at) {
				c.SetWall(at)
			} else if !c.Set(at, cost) {
				return false
			}
		}
	}
	return true
}
