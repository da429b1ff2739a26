package jps

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// Graph is a grid with its jump points found. After Build or BuildShared, any number of searches may use it at once.
type Graph struct {
	open  *grid.Bits
	moves grid.Moves

	jumpPoints  grid.Bits
	nodesBefore []int32 // by word: how many jump points come before it
	coords      []coord // by node

	// An online search uses these.
	transposed         grid.Bits // the open cells, with columns as rows
	rowLanes, colLanes lanes
	cachesSuccessors   bool

	// A search of stored jumps uses these.
	clear           grid.Bits // the open cells that are not jump points, where a scan goes on
	clearTransposed grid.Bits
	turnRules
	preprocessed
}

// A nodeID is the number of a jump point, counted in reading order.
type nodeID = int32

// Build readies a grid for one query, under a rule of eight moves. It reuses the Graph's memory.
// The Graph keeps the grid, which must not change.
func (g *Graph) Build(open *grid.Bits, moves grid.Moves, watch *halt.Watch) error {
	if err := g.findJumpPoints(open, moves, watch); err != nil {
		return err
	}
	return g.markLanes(watch)
}

func (g *Graph) findJumpPoints(open *grid.Bits, moves grid.Moves, watch *halt.Watch) error {
	g.open = open
	g.moves = moves
	count, err := g.markJumpPoints(watch)
	if err != nil {
		return err
	}
	return g.listJumpPoints(count, watch)
}

// markLanes readies an online search. A grid without jump points is never searched, and so needs none.
func (g *Graph) markLanes(watch *halt.Watch) error {
	if len(g.coords) == 0 {
		return nil
	}
	if err := g.rowLanes.mark(g.open, g.moves, watch); err != nil {
		return err
	}
	g.transposed.TransposeFrom(g.open)
	return g.colLanes.mark(&g.transposed, g.moves, watch)
}

// markJumpPoints marks the jump points, and counts them.
func (g *Graph) markJumpPoints(watch *halt.Watch) (count int, err error) {
	open := g.open
	g.jumpPoints.Reset(open.Rows, open.Cols)
	g.nodesBefore = grid.Resize(g.nodesBefore, len(open.Words))
	for word := open.RowStart(0); word < open.RowStart(open.Rows); word++ {
		if err := watch.Every(word); err != nil {
			return 0, err
		}
		jumpPoints := open.Words[word] & g.besideCorners(word)
		g.jumpPoints.Words[word] = jumpPoints
		g.nodesBefore[word] = int32(count)
		count += bits.OnesCount64(jumpPoints)
	}
	return count, nil
}

func (g *Graph) listJumpPoints(count int, watch *halt.Watch) error {
	const rowsPerCheck = 64
	g.coords = grid.Resize(g.coords, count)[:0]
	for row := range g.open.Rows {
		if err := watch.EveryNth(row, rowsPerCheck); err != nil {
			return err
		}
		for i, cells := range g.jumpPoints.Row(row) {
			for ; cells != 0; cells &= cells - 1 {
				col := i<<6 + bits.TrailingZeros64(cells)
				g.coords = append(g.coords, coord{row: int32(row), col: int32(col)})
			}
		}
	}
	return nil
}

// besideCorners marks the cells of a word where a route may have to turn. These are the patterns, in any of the four
// diagonal directions, where x is the cell:
//
//	both sides must be open:   # .        otherwise:   . #    . ?
//	                           . x                     ? x    # x
func (g *Graph) besideCorners(word int) (cells uint64) {
	words := g.open.Words
	stride := g.open.Stride
	left, right := openLeftAndRight(words, word)
	for _, other := range [2]int{word - stride, word + stride} {
		vertical := words[other]
		diagonalLeft, diagonalRight := openLeftAndRight(words, other)
		if g.moves == grid.EightBothOpen {
			cells |= vertical & (left&^diagonalLeft | right&^diagonalRight)
		} else {
			cells |= diagonalLeft&^(left&vertical) | diagonalRight&^(right&vertical)
		}
	}
	return cells
}

// openLeftAndRight marks the cells of a word whose left neighbour is open, and those whose right one is.
func openLeftAndRight(words []uint64, word int) (left, right uint64) {
	left = words[word]<<1 | words[word-1]>>63
	right = words[word]>>1 | words[word+1]<<63
	return left, right
}

// nodeAt returns the node of the jump point with that index.
func (g *Graph) nodeAt(index int) nodeID {
	earlierInWord := g.jumpPoints.Words[index>>6] & (1<<(index&63) - 1)
	return g.nodesBefore[index>>6] + int32(bits.OnesCount64(earlierInWord))
}

// canStepDiagonally reports whether the rule allows the step that adds both offsets to a cell's index.
//
// It has no branch. The rules of eight moves need 0, 1 and 2 open sides, in that order, and a wall ahead makes the product 0.
func (g *Graph) canStepDiagonally(index, vertical, horizontal int) bool {
	words := g.open.Words
	isOpen := func(index int) uint64 { return words[index>>6] >> (index & 63) & 1 }
	sidesNeeded := uint64(g.moves - grid.Eight)
	return isOpen(index+vertical+horizontal)*(1+isOpen(index+vertical)+isOpen(index+horizontal)) > sidesNeeded
}
