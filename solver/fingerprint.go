package solver

import (
	"math/bits"

	"github.com/zeebo/xxh3"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A square has eight views. In view v, bit 0 mirrors the columns, bit 1 the rows, and bit 2 swaps them beforehand.
// Only the views that could be the standard one are hashed; the rest are 0.
type views [8]uint64

// Fingerprint returns a hash of the puzzle last solved that is the same however it is turned, mirrored or spelled,
// and whichever of its ends is the start. Ends that are only the default corners are no part of it.
func (s *Solver) Fingerprint() uint64 {
	b := &s.board
	all := b.lengthwise()
	switch {
	case b.puzzle.Shared != nil && b.cells == &b.puzzle.Shared.open:
		all = b.puzzle.Shared.views(b)
	case b.kind.reading.Numeric:
		b.addNumbers(&all)
	case b.cells != nil:
		all = b.bitViews()
	}
	least, hasEnds := ^uint64(0), (b.kind.trail == Walk || b.kind.trail == Leaps) && (b.hasStart() || b.hasGoal())
	for v, hash := range all {
		if hash != 0 && hasEnds {
			hash += b.placeIn(v, b.start) + b.placeIn(v, b.goal)
		}
		if hash != 0 {
			least = min(least, scramble(hash))
		}
	}
	rules := uint64(b.rules.Moves) + xxh3.HashString(string(b.rules.Diagonals)) + xxh3.HashString(string(b.rules.Measure))
	return least ^ scramble(xxh3.HashString(string(b.kind.name))+rules+scramble(uint64(min(b.rows, b.cols)))+uint64(max(b.rows, b.cols)))
}

// lengthwise sets to 1 the views that lie the long way across.
func (b *board) lengthwise() (all views) {
	for v := range all {
		if v&4 == 0 && b.rows <= b.cols || v&4 != 0 && b.rows >= b.cols {
			all[v] = 1
		}
	}
	return all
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

// addNumbers serves costs and trays. A tray's goal is hashed too, so a turned tray is the same only with its goal turned.
func (b *board) addNumbers(into *views) {
	var all views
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
	for v, hash := range all {
		into[v] *= hash
	}
}

// bitViews samples a few cells of each view, and hashes only those with the least sample. That is nearly always
// one view, which costs far less than all eight.
func (b *board) bitViews() views {
	all, samples, least := b.lengthwise(), views{}, ^uint64(0)
	short, long := min(b.rows, b.cols), max(b.rows, b.cols)
	for i := range min(long, 16) {
		// The fractions of the golden ratio scatter the samples with no symmetry of their own.
		row, col := int(uint64(uint32(i)*0x9e3779b9)*uint64(short)>>32), i*long/min(long, 16)
		for v := range all {
			c := Cell{Row: [2]int{row, short - 1 - row}[v>>1&1], Col: [2]int{col, long - 1 - col}[v&1]}
			if v&4 != 0 {
				c = Cell{Row: c.Col, Col: c.Row}
			}
			if all[v] != 0 {
				samples[v] = samples[v]<<1 | b.cells.Words[b.cells.Index(c)>>6]>>(c.Col&63)&1
			}
		}
	}
	for v := range all {
		least = min(least, samples[v]|(all[v]-1))
	}
	for v := range all {
		if samples[v] != least {
			all[v] = 0
		}
	}
	if b.addBits(&all, b.cells); b.sources.Rows > 0 {
		b.addBits(&all, &b.sources)
	}
	return all
}

func (b *board) addBits(all *views, cells *grid.Bits) {
	source := cells
	for v, seed := range all {
		if seed == 0 {
			continue
		}
		if v&4 != 0 && source == cells {
			source = &b.scratch[0]
			source.TransposeFrom(cells)
		}
		all[v] = hashView(source, v&1 != 0, v&2 != 0, seed)
	}
}

func hashView(cells *grid.Bits, mirrored, upsideDown bool, hash uint64) uint64 {
	mix := func(hash, word uint64) uint64 {
		high, low := bits.Mul64(hash^word, 0x9e3779b97f4a7c15)
		return high ^ low
	}
	words, spare := (cells.Cols+63)>>6, uint(-cells.Cols&63)
	for r := range cells.Rows {
		if upsideDown {
			r = cells.Rows - 1 - r
		}
		// The word before the row is padding as far as a mirror image reaches into it.
		row, own := cells.Words[cells.RowStart(r)-1:][:words+1], uint64(0x2545f4914f6cdd1d)
		for i := 1; i < len(row); i++ {
			word := row[i]
			if at := len(row) - i; mirrored {
				word = bits.Reverse64(row[at]<<spare | row[at-1]>>1>>(63-spare))
			}
			own = mix(own, word)
		}
		hash = mix(hash, own)
	}
	return hash | 1
}

// scramble spreads a number's bits, as the SplitMix64 generator does.
func scramble(n uint64) uint64 {
	n += 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}
