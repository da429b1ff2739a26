package fingerprint

import "github.com/gridmill/gridmill/solver/internal/grid"

// hashColumns is hashRows for the grid's transpose, which it never builds. It takes 64 columns at a time, and turns
// each block of them as it comes. A mirror costs nothing here, since it only takes the rows from the bottom up.
func hashColumns(cells *grid.Bits, v view, hash uint64) uint64 {
	strips := (cells.Cols + 63) >> 6
	for i := range strips {
		strip := countedFrom(v.is(upsideDown), i, strips)
		var room [64]uint64
		hashes := room[:min(64, cells.Cols-strip<<6)]
		hashStrip(hashes, cells, strip, v.is(mirrored))
		for j := range hashes {
			hash = mix(hash, hashes[countedFrom(v.is(upsideDown), j, len(hashes))])
		}
	}
	return hash | 1
}

// countedFrom returns the index of the nth of count items, counting from the first or from the last.
func countedFrom(last bool, n, count int) int {
	if last {
		return count - 1 - n
	}
	return n
}

// hashStrip hashes each column of one word of the rows, as hashRow would if it were a row.
func hashStrip(hashes []uint64, cells *grid.Bits, strip int, upwards bool) {
	grid.Fill(hashes, rowSeed)
	at, step := cells.RowStart(0)+strip, cells.Stride
	if upwards {
		at, step = cells.RowStart(cells.Rows-1)+strip, -cells.Stride
	}
	words := cells.Words
	for rowsLeft := cells.Rows; rowsLeft > 0; rowsLeft -= 64 {
		var block [64]uint64
		for i := range min(64, rowsLeft) {
			block[i&63] = words[at]
			at += step
		}
		grid.Transpose(&block)
		for i, hash := range hashes {
			hashes[i] = mix(hash, block[i&63])
		}
	}
}
