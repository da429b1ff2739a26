// Package flood is breadth-first search on tiles of 8x8 cells, each held in one word. All the frontier's cells in a tile
// take a step together, by a few shifts. A square tile holds several cells of a frontier whichever way that runs.
//
// A Spreader counts the steps from the nearest source. A Breacher finds the route through the fewest walls.
//
// For breadth-first search on a grid, see Lee, "An Algorithm for Path Connections and Its Applications",
// IRE Transactions on Electronic Computers EC-10(3), 1961.
package flood

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A patch is some cells of one tile. Each byte is a row, with the top row in the lowest byte and the leftmost cell in the lowest bit.
type patch uint64

const (
	tileSide = 8

	wholeTile         = ^patch(0)
	leftColumn  patch = 0x0101010101010101
	rightColumn patch = 0x8080808080808080
)

// These move the cells a step, and drop those that leave the tile.

func (p patch) east() patch  { return p &^ rightColumn << 1 }
func (p patch) west() patch  { return p &^ leftColumn >> 1 }
func (p patch) south() patch { return p << 8 }
func (p patch) north() patch { return p >> 8 }

// These give the cells that such a step drops, as they land in the next tile.

func (p patch) overEast() patch  { return p >> 7 & leftColumn }
func (p patch) overWest() patch  { return p & leftColumn << 7 }
func (p patch) overSouth() patch { return p >> 56 }
func (p patch) overNorth() patch { return p << 56 }

// first is the number of the lowest bit. The patch must not be empty.
func (p patch) first() int { return bits.TrailingZeros64(uint64(p)) }

// A tiling numbers a grid's tiles row after row. Each row of tiles ends in at least one column that is off the grid,
// so a step over the left or the right edge lands on no cell.
type tiling struct {
	rows, cols    int // of cells
	stride, count int // of tiles
}

func tilingOf(cells *grid.Bits) tiling {
	stride := cells.Cols/tileSide + 1
	bands := (cells.Rows + tileSide - 1) / tileSide
	return tiling{rows: cells.Rows, cols: cells.Cols, stride: stride, count: bands * stride}
}

// locate returns a cell's tile, and the cell as a patch of it.
func (t tiling) locate(cell grid.Cell) (tile int, alone patch) {
	return cell.Row>>3*t.stride + cell.Col>>3, 1 << (cell.Row&7<<3 | cell.Col&7)
}

// cellAt returns the cell of a bit in a tile.
func (t tiling) cellAt(tile, bit int) grid.Cell {
	band := int(uint32(tile) / uint32(t.stride)) // Dividing 32 bits is several times as quick.
	return grid.Cell{Row: band*tileSide + bit>>3, Col: (tile-band*t.stride)*tileSide + bit&7}
}

// onGrid returns those cells of a tile that the grid has.
func (t tiling) onGrid(tile int) patch {
	corner := t.cellAt(tile, 0)
	height := min(t.rows-corner.Row, tileSide)
	width := min(t.cols-corner.Col, tileSide)
	return wholeTile >> (tileSide * (tileSide - height)) & (leftColumn * (1<<width - 1))
}

// cut returns a layer's patches, one for each tile. It reuses their memory.
func (t tiling) cut(layer *grid.Bits, patches []patch) []patch {
	// The last word of a row may write a whole block past its band, where the next band then writes over it.
	patches = grid.Resize(patches, t.count+tileSide)
	for top := 0; top < layer.Rows; top += tileSide {
		height := min(tileSide, layer.Rows-top)
		words := layer.Words[layer.RowStart(top):]
		band := patches[top/tileSide*t.stride:]
		for word := range layer.Stride {
			block := (*[tileSide]patch)(band[word*tileSide:])
			*block = [tileSide]patch{}
			for row := range height {
				block[row&7] = patch(words[row*layer.Stride+word])
			}
			transposeBytes(block)
		}
	}
	return patches[:t.count]
}

// transposeBytes turns eight rows of 64 cells into eight tiles, by swapping ever smaller squares of bytes.
func transposeBytes(block *[tileSide]patch) {
	const lowFours, lowPairs, lowBytes = 0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff
	a, e := swapHalves(block[0], block[4], 32, lowFours)
	b, f := swapHalves(block[1], block[5], 32, lowFours)
	c, g := swapHalves(block[2], block[6], 32, lowFours)
	d, h := swapHalves(block[3], block[7], 32, lowFours)
	a, c = swapHalves(a, c, 16, lowPairs)
	b, d = swapHalves(b, d, 16, lowPairs)
	e, g = swapHalves(e, g, 16, lowPairs)
	f, h = swapHalves(f, h, 16, lowPairs)
	block[0], block[1] = swapHalves(a, b, 8, lowBytes)
	block[2], block[3] = swapHalves(c, d, 8, lowBytes)
	block[4], block[5] = swapHalves(e, f, 8, lowBytes)
	block[6], block[7] = swapHalves(g, h, 8, lowBytes)
}

// swapHalves trades the high halves of the upper word for the low halves of the lower one.
func swapHalves(upper, lower patch, width uint, lowHalves patch) (_, _ patch) {
	differ := (upper>>width ^ lower) & lowHalves
	return upper ^ differ<<width, lower ^ differ
}
