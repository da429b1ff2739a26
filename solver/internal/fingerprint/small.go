package fingerprint

import (
	"math"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// The functions in this file give the hashes of bits.go for a small grid, whose rows go four to a word.

const smallSide = 16

// smallRows is a grid of at most smallSide each way.
type smallRows [smallSide]uint16

func isSmall(cells *grid.Bits) bool { return cells.Rows <= smallSide && cells.Cols <= smallSide }

// hashSmall is hashBits for one small layer.
func hashSmall(cells *grid.Bits, hashes *viewHashes) {
	var upright, turned smallRows
	for row, word := range cells.Words[cells.RowStart(0):][:cells.Rows] { // a row is one word
		upright[row&(smallSide-1)] = uint16(word)
	}
	turned.transposeFrom(&upright)
	height := min(cells.Rows, cells.Cols)
	width := max(cells.Rows, cells.Cols)
	samples := sampleSmall(&upright, &turned, height, width)

	// Only the landscape views are candidates.
	first, last := view(0), viewCount-1
	if cells.Rows > cells.Cols {
		first = transposed
	}
	if cells.Cols > cells.Rows {
		last = transposed - 1
	}
	least := uint16(math.MaxUint16)
	for _, sample := range samples[first : last+1] {
		least = min(least, sample)
	}
	var candidates uint8
	for v := first; v <= last; v++ {
		if samples[v] == least {
			candidates |= 1 << v
		}
	}
	for ; candidates != 0; candidates &= candidates - 1 {
		v := view(bits.TrailingZeros8(candidates))
		source := &upright
		if v.is(transposed) {
			source = &turned
		}
		hashes[v] = source.hash(v, height, width)
	}
}

// sampleSmall is sampleViews for all the views at once. A word holds one row of each of the four that are not mirrored.
func sampleSmall(upright, turned *smallRows, height, width int) (samples [viewCount]uint16) {
	const firstOfEachRow = 0x0001_0001_0001_0001
	var fromLeft, fromRight uint64
	for col := range width {
		near := sampledRow(col, height) & (smallSide - 1)
		far := (height - 1 - near) & (smallSide - 1)
		rows := fourRows(upright[near], upright[far], turned[near], turned[far])
		fromLeft = fromLeft<<1 | rows>>(col&63)&firstOfEachRow
		fromRight = fromRight<<1 | rows>>((width-1-col)&63)&firstOfEachRow
	}
	for v := view(0); v < viewCount; v += upsideDown {
		samples[v] = uint16(fromLeft)
		samples[v|mirrored] = uint16(fromRight)
		fromLeft >>= smallSide
		fromRight >>= smallSide
	}
	return samples
}

func fourRows(a, b, c, d uint16) uint64 {
	return uint64(a) | uint64(b)<<smallSide | uint64(c)<<(2*smallSide) | uint64(d)<<(3*smallSide)
}

// hash is hashRows for a first layer.
func (s *smallRows) hash(v view, height, width int) uint64 {
	row, down := 0, 1
	if v.is(upsideDown) {
		row, down = height-1, -1
	}
	hash := uint64(1)
	for range height {
		cells := s[row&(smallSide-1)]
		if v.is(mirrored) {
			cells = bits.Reverse16(cells) >> ((smallSide - width) & (smallSide - 1))
		}
		hash = mix(hash, mix(rowSeed, uint64(cells)))
		row += down
	}
	return hash | 1
}

// transposeFrom swaps the top right quarter with the bottom left one, then does the same within each quarter, and so on.
func (s *smallRows) transposeFrom(other *smallRows) {
	a, c := swapBetween(other.word(0), other.word(8), 8, 0x00ff_00ff_00ff_00ff)
	b, d := swapBetween(other.word(4), other.word(12), 8, 0x00ff_00ff_00ff_00ff)
	a, b = swapBetween(a, b, 4, 0x0f0f_0f0f_0f0f_0f0f)
	c, d = swapBetween(c, d, 4, 0x0f0f_0f0f_0f0f_0f0f)
	for i, word := range [...]uint64{a, b, c, d} {
		word = swapWithin(word, 2*smallSide-2, 0x0000_0000_cccc_cccc)
		word = swapWithin(word, smallSide-1, 0x0000_aaaa_0000_aaaa)
		rows := (*[4]uint16)(s[4*i:])
		rows[0], rows[1], rows[2], rows[3] = uint16(word), uint16(word>>smallSide), uint16(word>>(2*smallSide)), uint16(word>>(3*smallSide))
	}
}

func (s *smallRows) word(row int) uint64 { return fourRows(s[row], s[row+1], s[row+2], s[row+3]) }

// swapBetween trades the right halves of squares in the upper rows for their left halves in the lower ones.
func swapBetween(upper, lower uint64, width uint, leftHalves uint64) (_, _ uint64) {
	differ := (upper>>width ^ lower) & leftHalves
	return upper ^ differ<<width, lower ^ differ
}

// swapWithin trades some bits for those that lie a distance above them.
func swapWithin(word uint64, distance uint, some uint64) uint64 {
	differ := (word>>distance ^ word) & some
	return word ^ differ ^ differ<<distance
}
