package solver

import (
	"math/bits"

	"github.com/zeebo/xxh3"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A square has eight views. In view v, bit 0 mirrors the columns, bit 1 the rows, and bit 2 swaps them beforehand.
type views [8]uint64

// Fingerprint returns a hash of the puzzle last solved that is the same however it is turned, mirrored or spelled,
// and whichever of its ends is the start. Ends that are only the default corners are no part of it.
func (s *Solver) Fingerprint() uint64 {
	b := &s.board
	var all views
	switch {
	case b.puzzle.Shared != nil && b.cells == &b.puzzle.Shared.open:
		all = b.puzzle.Shared.views(b)
	case b.kind.reading.Numeric:
		all = b.numberViews()
	case b.cells != nil:
		all = b.bitViews(b.cells)
	}
	if b.sources.Rows > 0 {
		for v, hash := range b.bitViews(&b.sources) {
			all[v] += scramble(hash)
		}
	}
	least, hasEnds := ^uint64(0), (b.kind.trail == Walk || b.kind.trail == Leaps) && (b.hasStart() || b.hasGoal())
	for v, hash := range all {
		if v&4 != 0 && b.rows < b.cols || v&4 == 0 && b.rows > b.cols {
			continue // only views that lie the long way across are compared
		}
		if hasEnds {
			hash += b.placeIn(v, b.start) + b.placeIn(v, b.goal)
		}
		least = min(least, scramble(hash))
	}
	rules := uint64(b.rules.Moves) + xxh3.HashString(string(b.rules.Diagonals)) + xxh3.HashString(string(b.rules.Measure))
	return least ^ scramble(xxh3.HashString(string(b.kind.name))+rules+scramble(uint64(min(b.rows, b.cols)))+uint64(max(b.rows, b.cols)))
}

// placeIn hashes where a cell appears in a view.
func (b *board) placeIn(view int, c Cell) uint64 {
	rows, cols := b.rows, b.cols
	if rows == 0 { // a board without edges has no places, only the way from one end to the other
		c, rows, cols = Cell{Row: b.goal.Row - b.start.Row, Col: b.goal.Col - b.start.Col}, 1, 1
	}
	if view&4 != 0 {
		c, rows, cols = Cell{Row: c.Col, Col: c.Row}, cols, rows
	}
	if view&1 != 0 {
		c.Col = cols - 1 - c.Col
	}
	if view&2 != 0 {
		c.Row = rows - 1 - c.Row
	}
	return scramble(scramble(uint64(c.Row)) + uint64(c.Col))
}

// numberViews serves costs and trays. A tray's goal is hashed too, so a turned tray is the same only with its goal turned.
func (b *board) numberViews() (all views) {
	byRow, byCol := make([][2]uint64, b.rows), make([][2]uint64, b.cols)
	for _, weights := range [][][2]uint64{byRow, byCol} {
		for i := range weights {
			weights[i] = [2]uint64{scramble(uint64(i)) | 1, scramble(uint64(len(weights)-1-i)) | 1}
		}
	}
	for i, n := range b.numbers {
		r, c := i/b.cols%b.rows, i%b.cols
		value := scramble(uint64(n) + uint64(i/(b.rows*b.cols))<<63)
		if b.cells != nil && !b.cells.Has(Cell{Row: r, Col: c}) {
			value = 1
		}
		for v := range 4 {
			// Rotating one factor tells a row's weight from a column's.
			all[v] += value * byRow[r][v>>1] * (bits.RotateLeft64(byCol[c][v&1], 32) | 1)
			all[v+4] += value * byCol[c][v>>1] * (bits.RotateLeft64(byRow[r][v&1], 32) | 1)
		}
	}
	return all
}

func (b *board) bitViews(cells *grid.Bits) (all views) {
	if b.rows <= b.cols {
		mirrorViews(all[:4], cells)
	}
	if b.rows >= b.cols {
		b.scratch[0].TransposeFrom(cells)
		mirrorViews(all[4:], &b.scratch[0])
	}
	return all
}

// mirrorViews hashes each row forwards and backwards, and mixes those with its distance from the top and the bottom.
func mirrorViews(into []uint64, cells *grid.Bits) {
	const odd = 0x9e3779b97f4a7c15
	mix := func(hash, word uint64) uint64 {
		high, low := bits.Mul64(hash^word, odd)
		return high ^ low
	}
	words, spare := (cells.Cols+63)>>6, uint(-cells.Cols&63)
	for r := range cells.Rows {
		row := cells.Row(r)[:words]
		forwards, backwards := uint64(odd), uint64(odd)
		for i, word := range row {
			from := row[words-1-i] << spare
			if i+1 < words {
				from |= row[words-2-i] >> 1 >> (63 - spare)
			}
			forwards, backwards = mix(forwards, word), mix(backwards, bits.Reverse64(from))
		}
		top, bottom := uint64(r)*odd, uint64(cells.Rows-1-r)*odd
		into[0], into[1] = into[0]+mix(forwards, top), into[1]+mix(backwards, top)
		into[2], into[3] = into[2]+mix(forwards, bottom), into[3]+mix(backwards, bottom)
	}
}

// scramble spreads a number's bits, as the SplitMix64 generator does.
func scramble(n uint64) uint64 {
	n += 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}
