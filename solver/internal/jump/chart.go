// Package jump finds shortest routes with steps of 1 and √2 by jump point search.
//
// A shortest route need only turn at the corners of walls. So the search goes from corner to corner, finding the
// next ones by scanning bit rows and their transpose a word at a time. On a map with many queries the jumps are
// found once, and distances from a few landmarks sharpen the estimate.
package jump

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// Lengths are whole numbers. The ratio of these two is so close to √2 that any two routes of under
// a billion steps compare as their true lengths do.
const straight, diagonal = 1311738121, 1855077841

// Chart is a grid with its corners found. After Draw and perhaps Survey, any number of searches may share it.
type Chart struct {
	open    *grid.Bits
	moves   grid.Moves
	corners grid.Bits
	plain   grid.Bits // open cells that are no corners
	turned  grid.Bits // plain, transposed
	rank    []int32   // by word: the corners before it
	points  []point

	survey
}

type point struct{ row, col int32 }

func (p point) cell() grid.Cell { return grid.Cell{Row: int(p.row), Col: int(p.col)} }

// A link is a jump to a corner: diagonal steps first, then straight ones.
type link struct {
	length int64
	to     int32
}

// Draw finds the corners of a grid under a rule of eight moves.
func (c *Chart) Draw(open *grid.Bits, moves grid.Moves) {
	c.open, c.moves, c.points, c.survey = open, moves, c.points[:0], survey{}
	c.corners.Reset(open.Rows, open.Cols)
	c.plain.Reset(open.Rows, open.Cols)
	c.rank = grid.Resize(c.rank, len(open.Words))
	for r := range open.Rows {
		for i := range open.Stride {
			at := open.RowStart(r) + i
			corners := open.Words[at] & c.turnsAt(at)
			c.corners.Words[at], c.plain.Words[at], c.rank[at] = corners, open.Words[at]&^corners, int32(len(c.points))
			for ; corners != 0; corners &= corners - 1 {
				c.points = append(c.points, point{int32(r), int32(i<<6 + bits.TrailingZeros64(corners))})
			}
		}
	}
	c.turned.TransposeFrom(&c.plain)
}

// turnsAt marks the cells of a word where a route may have to turn. If diagonals need both sides open, that is
// across the diagonal from a wall's corner; otherwise it is beside the end of a wall.
func (c *Chart) turnsAt(at int) (turns uint64) {
	words, stride := c.open.Words, c.open.Stride
	sides := func(at int) (left, right uint64) {
		return words[at]<<1 | words[at-1]>>63, words[at]>>1 | words[at+1]<<63
	}
	left, right := sides(at)
	for _, row := range [2]int{at - stride, at + stride} {
		farLeft, farRight := sides(row)
		if c.moves == grid.EightBothOpen {
			turns |= words[row] & (left&^farLeft | right&^farRight)
		} else {
			turns |= farLeft&^(left&words[row]) | farRight&^(right&words[row])
		}
	}
	return turns
}

// cornerAt returns the number of the corner with that bit index, if it is one.
func (c *Chart) cornerAt(index int) (int32, bool) {
	word, bit := c.corners.Words[index>>6], uint64(1)<<(index&63)
	return c.rank[index>>6] + int32(bits.OnesCount64(word&(bit-1))), word&bit != 0
}

// clearance counts the set bits that follow an index in one direction. It may stop counting once past the limit.
func clearance(words []uint64, index, direction, limit int) (run int) {
	for at := index + direction; ; at = index + direction*(run+1) {
		var found, room int
		if direction > 0 {
			found, room = bits.TrailingZeros64(^(words[at>>6] >> (at & 63))), 64-at&63
		} else {
			found, room = bits.LeadingZeros64(^(words[at>>6] << (^at & 63))), at&63+1
		}
		if run += found; found < room || run >= limit {
			return run
		}
	}
}

// jumps appends the corners that a cell reaches directly. A corner with a wall or another corner anywhere among
// the equally short ways to it is left out, since a way through a nearer corner is as good; so each scan
// off a diagonal is cut to the shortest one before it.
func (c *Chart) jumps(links []link, from grid.Cell) []link {
	index, across := c.plain.Index(from), c.turned.Index(grid.Cell{Row: from.Col, Col: from.Row})
	row, column := c.plain.Stride<<6, c.turned.Stride<<6
	scan := func(words []uint64, at, direction, limit, index, offset int, base int64) int {
		run := clearance(words, at, direction, limit)
		if run >= limit {
			return limit
		}
		if corner, ok := c.cornerAt(index + (run+1)*offset); ok {
			links = append(links, link{base + int64(run+1)*straight, corner})
		}
		return run
	}
	var level, upright [3]int // by direction + 1: how far a scan may go
	for _, d := range [2]int{-1, 1} {
		level[d+1] = scan(c.plain.Words, index, d, c.open.Cols, index, d, 0)
		upright[d+1] = scan(c.turned.Words, across, d, c.open.Rows, index, d*row, 0)
	}
	for _, d := range [4][2]int{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		down, right := d[0], d[1]
		wide, tall := level[right+1], upright[down+1]
		for at, turned, length := index, across, int64(diagonal); c.canSlant(at, down*row, right); length += diagonal {
			at, turned = at+down*row+right, turned+right*column+down
			if !c.plain.Bit(at) {
				corner, _ := c.cornerAt(at)
				links = append(links, link{length, corner})
				break
			}
			if wide > 0 {
				wide = scan(c.plain.Words, at, right, wide, at, right, length)
			}
			if tall > 0 {
				tall = scan(c.turned.Words, turned, down, tall, at, down*row, length)
			}
		}
	}
	return links
}

func (c *Chart) canSlant(index, down, right int) bool {
	return c.open.Bit(index+down+right) && c.moves.Squeezes(c.open.Bit(index+down), c.open.Bit(index+right))
}

// between is the length from one cell to another where nothing is in the way.
func between(a, b point) int64 {
	rows, cols := int64(max(a.row-b.row, b.row-a.row)), int64(max(a.col-b.col, b.col-a.col))
	return max(rows, cols)*straight + min(rows, cols)*(diagonal-straight)
}
