package jps

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A scope says which of a cell's neighbours a scan is to find.
type scope bool

const (
	allNeighbours   scope = true
	laterNeighbours scope = false // only those after it in reading order
)

// markClear readies the Graph for appendNeighbours.
func (g *Graph) markClear() {
	g.clear.CopyFrom(g.open)
	for word, jumpPoints := range g.jumpPoints.Words {
		g.clear.Words[word] &^= jumpPoints
	}
	g.clearTransposed.TransposeFrom(&g.clear)
}

// appendNeighbours appends the jump points that a cell reaches in one jump.
//
// It scans the cell's row and column, and then walks each diagonal and scans outwards from every cell of it.
// A jump point is left out if a wall or another jump point lies on any of the equally short ways to it, since a way
// through a nearer jump point is as good. So no scan off a diagonal goes further than the one before it:
//
//	x - - - - - - - #
//	| \ - - - - J        J is a neighbour of x. K is not: one of the
//	| | \ - - - - . K    shortest ways to it passes through J.
func (g *Graph) appendNeighbours(found []nodeID, from grid.Cell, wanted scope) []nodeID {
	origin := g.clear.Index(from)
	originTransposed := g.clearTransposed.Index(grid.Cell{Row: from.Col, Col: from.Row})
	rowOffset := g.clear.Stride << 6           // what a step down adds to an index
	colOffset := g.clearTransposed.Stride << 6 // what a step right adds to a transposed index

	// scanLine returns the clearance from a bit of words, up to a limit. If a jump point ends it, that is found.
	// The index and offset give the same cell and direction on the grid that is not transposed.
	scanLine := func(words []uint64, bit, direction, limit, index, offset int) int {
		run := clearance(words, bit, direction, limit)
		if run >= limit {
			return limit
		}
		end := index + (run+1)*offset
		if g.jumpPoints.Bit(end) && (wanted == allNeighbours || index+offset > origin) {
			found = append(found, g.nodeAt(end))
		}
		return run
	}

	clearLeft := scanLine(g.clear.Words, origin, -1, g.open.Cols, origin, -1)
	clearRight := scanLine(g.clear.Words, origin, 1, g.open.Cols, origin, 1)
	for _, down := range [2]int{1, -1} {
		if down < 0 && wanted == laterNeighbours {
			break
		}
		vertical := down * rowOffset
		clearVertically := scanLine(g.clearTransposed.Words, originTransposed, down, g.open.Rows, origin, vertical)
		for right := -1; right <= 1; right += 2 {
			rowLimit := clearRight
			if right < 0 {
				rowLimit = clearLeft
			}
			colLimit := clearVertically
			index, transposed := origin, originTransposed
			for g.canStepDiagonally(index, vertical, right) {
				index += vertical + right
				transposed += right*colOffset + down
				if !g.clear.Bit(index) {
					found = append(found, g.nodeAt(index))
					break
				}
				if rowLimit > 0 {
					rowLimit = scanLine(g.clear.Words, index, right, rowLimit, index, right)
				}
				if colLimit > 0 {
					colLimit = scanLine(g.clearTransposed.Words, transposed, down, colLimit, index, vertical)
				}
			}
		}
	}
	return found
}

// clearance counts the set bits that follow an index in direction 1 or -1. It may stop counting once past the limit.
func clearance(words []uint64, index, direction, limit int) (run int) {
	for at := index + direction; ; at = index + direction*(run+1) {
		var ones, leftInWord int
		if direction > 0 {
			ones = bits.TrailingZeros64(^(words[at>>6] >> (at & 63)))
			leftInWord = 64 - at&63
		} else {
			ones = bits.LeadingZeros64(^(words[at>>6] << (^at & 63)))
			leftInWord = at&63 + 1
		}
		run += ones
		if ones < leftInWord || run >= limit {
			return run
		}
	}
}

// isOneJump reports whether the jump between two cells meets no wall. It may pass over jump points.
func (g *Graph) isOneJump(from, to grid.Cell) bool {
	diagonal, straight := legsOf(from, to)
	index := g.open.Index(from)
	rowOffset := g.open.Stride << 6
	vertical := diagonal.step.Rows() * rowOffset

	// Most walls are thick, so a look at a few cells of the diagonal usually spares walking it.
	const glanceStep = 8
	for steps := glanceStep; steps <= diagonal.count; steps += glanceStep {
		if !g.open.Bit(index + steps*(vertical+diagonal.step.Cols())) {
			return false
		}
	}
	for range diagonal.count {
		if !g.canStepDiagonally(index, vertical, diagonal.step.Cols()) {
			return false
		}
		index += vertical + diagonal.step.Cols()
	}
	for range straight.count {
		index += straight.step.Rows()*rowOffset + straight.step.Cols()
		if !g.open.Bit(index) {
			return false
		}
	}
	return true
}
