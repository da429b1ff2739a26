package wave

import "github.com/gridmill/gridmill/solver/internal/grid"

// With eight moves the estimate is max(rows to go, columns to go). The goal's diagonal is the centre lane and
// parts the grid in two sides: on side 0, above it, progress is the row; on side 1 it is the column. Lanes count
// outwards on both, so the sides are mirror images and share their code. A step that gains progress adds no
// detour, one that keeps it adds 1, and one that loses it adds 2.
const centre = margin

func (f *field) measureDiagonals() {
	rowsPast, colsPast := f.source.Rows-1-f.goal.Row, f.source.Cols-1-f.goal.Col
	f.to = spot{0, centre, 64 + max(f.goal.Row, f.goal.Col)}
	f.sides, f.bands = 2, (f.to.progress+min(rowsPast, colsPast))>>6+2
	f.lanes = centre + 1 + max(f.goal.Row+colsPast, f.goal.Col+rowsPast)
	rows, cols := f.goal.Row-f.start.Row, f.goal.Col-f.start.Col
	f.from = spot{0, centre + rows - cols, f.to.progress - rows}.folded()
}

// folded renames a cell that lies across the centre lane in the terms of its own side.
func (s spot) folded() spot {
	if across := centre - s.lane; across > 0 {
		return spot{1 - s.side, centre + across, s.progress - across}
	}
	return s
}

// advanceDiagonals sweeps one strip and books the sweeps that its new cells call for.
func (f *field) advanceDiagonals(at, band, low, high int) {
	twin := 2*band + f.bands - at // the same band on the other side
	if low <= centre+1 {
		f.hopCentre(at, twin)
	}
	low, high, found := f.sweep(at, max(low-2, centre), high)
	if found == 0 {
		return
	}
	next, later := f.earlier, f.prior
	f.strips[at].pending[next].cover(low-1, high+1)
	f.strips[at].pending[later].cover(low, high+2)
	if found>>63 != 0 && band+2 < f.bands {
		first, last := f.narrow(low, high, 1<<63)
		f.strips[at+1].pending[f.now].cover(first-2, last)
		f.lastBand = max(f.lastBand, band+1)
	}
	if found&1 != 0 && band > 1 {
		first, last := f.narrow(low, high, 1)
		f.strips[at-1].pending[later].cover(first, last+2)
		f.firstBand = min(f.firstBand, band-1)
	}
	if low > centre+1 {
		return
	}
	f.prepare(twin, centre, centre)
	f.strips[twin].pending[next].cover(centre+1, centre+1)
	if low == centre {
		f.words[twin*f.pitch+centre] = f.words[at*f.pitch+centre]
		f.strips[twin].pending[later].cover(centre+1, centre+2)
		if f.fresh[centre]&1 != 0 && band > 1 {
			f.strips[twin-1].pending[later].cover(centre+1, centre+2)
		}
	}
}

// hopCentre seeds the lane beside the centre from its mirror image, which is one diagonal step away.
func (f *field) hopCentre(at, twin int) {
	f.prepare(at, centre, centre+1)
	f.prepare(twin, centre, centre+1)
	seeds := f.words[twin*f.pitch+centre+1][f.prior&3]
	if f.moves > grid.Eight {
		inner := at*f.pitch + centre
		seeds &= f.passable(f.open[inner], f.open[inner]>>1|f.open[inner+f.pitch]<<63)
	}
	w := &f.words[at*f.pitch+centre+1]
	w[f.now&3] |= seeds & w[unseen]
}

// sweepDiagonals is the inner loop for diagonals that pass anywhere. Each lane takes seeds from its seven
// neighbours off the lane; the eighth is the slide.
func (f *field) sweepDiagonals(at, low, high int) (found uint64) {
	now, prior, earlier := f.now&3, f.prior&3, f.earlier&3
	base := at*f.pitch + low - 2
	fresh := f.fresh[low : high+1]
	for i := len(fresh) - 1; i >= 0; i-- {
		near := (*[5]word)(f.words[base+i:])
		behind, ahead := (*[5]word)(f.words[base+i-f.pitch:]), (*[5]word)(f.words[base+i+f.pitch:])
		seeds := (behind[2][now]|behind[3][now]|behind[4][now])>>63 |
			(ahead[0][earlier]|ahead[1][earlier]|ahead[2][earlier])<<63 |
			(near[0][earlier]|near[1][earlier]|near[2][earlier])>>1 |
			near[1][prior] | near[3][prior] | near[2][now] |
			(near[3][now]|near[4][now])<<1
		free := near[2][unseen]
		cells := slide(seeds&free, free)
		near[2][now] |= cells
		near[2][unseen] = free ^ cells
		fresh[i] = cells
		found |= cells
	}
	return found
}

// sweepNarrowDiagonals is sweepDiagonals with each diagonal step masked by the two cells beside it.
func (f *field) sweepNarrowDiagonals(at, low, high int) (found uint64) {
	now, prior, earlier := f.now&3, f.prior&3, f.earlier&3
	for lane := high; lane >= low; lane-- {
		i := at*f.pitch + lane
		near := (*[5]word)(f.words[i-2:])
		behind, ahead := (*[5]word)(f.words[i-2-f.pitch:]), (*[5]word)(f.words[i-2+f.pitch:])
		inner, outer := f.open[i-1], f.open[i+1]
		before, after := outer<<1|f.open[i+1-f.pitch]>>63, inner>>1|f.open[i-1+f.pitch]<<63
		along := f.passable(before, inner)
		seeds := near[2][now] | near[1][prior] | near[3][prior] |
			near[3][now]<<1 | behind[3][now]>>63 |
			near[1][earlier]>>1 | ahead[1][earlier]<<63 |
			behind[2][now]>>63&along |
			(near[4][now]<<1|behind[4][now]>>63)&f.passable(before, outer) |
			(near[2][earlier]>>1|ahead[2][earlier]<<63)&f.passable(after, outer) |
			(near[0][earlier]>>1|ahead[0][earlier]<<63)&f.passable(after, inner)
		free := near[2][unseen]
		seeds &= free
		cells := seeds | slide(seeds<<1&free&along, free&along)
		near[2][now] |= cells
		near[2][unseen] = free ^ cells
		f.fresh[lane] = cells
		found |= cells
	}
	return found
}

// passable applies the diagonal rule to 64 pairs of side cells at once.
func (f *field) passable(one, other uint64) uint64 {
	if f.moves == grid.EightOneOpen {
		return one | other
	}
	return one & other
}

// cutDiagonals reads 64 lanes of a strip out of the bit rows.
func (f *field) cutDiagonals(block *[64]uint64, at, lane int) {
	side, band := at/f.bands, at%f.bands
	row, col := f.goal.Row+band<<6-f.to.progress, f.goal.Col+band<<6-f.to.progress
	if side == 0 {
		if row <= -64 || row >= f.source.Rows {
			return
		}
		for i := range block {
			block[i] = f.window(row+i, col+i+lane-centre)
		}
		grid.Transpose(block)
		return
	}
	if col <= -64 || col >= f.source.Cols {
		return
	}
	var rows [128]uint64
	for i := range 127 {
		rows[i] = f.window(row+i+lane-centre, col)
	}
	shear(&rows)
	copy(block[:], rows[:])
}

// shear raises column i by i rows, one binary digit of i at a time, which turns diagonals into rows.
func shear(rows *[128]uint64) {
	for i := range 96 {
		rows[i] ^= (rows[i] ^ rows[i+32]) & 0xffffffff00000000
	}
	for i := range 80 {
		rows[i] ^= (rows[i] ^ rows[i+16]) & 0xffff0000ffff0000
	}
	for i := range 72 {
		rows[i] ^= (rows[i] ^ rows[i+8]) & 0xff00ff00ff00ff00
	}
	for i := range 68 {
		rows[i] ^= (rows[i] ^ rows[i+4]) & 0xf0f0f0f0f0f0f0f0
	}
	for i := range 64 {
		const first = 0x1111111111111111
		rows[i] = rows[i]&first | rows[i+1]&(first<<1) | rows[i+2]&(first<<2) | rows[i+3]&(first<<3)
	}
}
