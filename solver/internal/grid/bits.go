package grid

// Bits is a two-valued grid, 64 cells a word, the leftmost cell in the lowest bit.
//
// An empty row lies above and below it and each row ends in at least one empty bit,
// so a search can look at any neighbour of a cell without testing for the edge.
type Bits struct {
	Rows, Cols int
	Stride     int // words a row
	Words      []uint64
}

// Reset makes b an empty grid of the given size, reusing its memory.
func (b *Bits) Reset(rows, cols int) {
	b.Rows, b.Cols, b.Stride = rows, cols, cols/64+1
	b.Words = Zeroed(b.Words, (rows+2)*b.Stride+2)
}

// CopyFrom makes b a copy of other, reusing its memory.
func (b *Bits) CopyFrom(other *Bits) {
	b.Rows, b.Cols, b.Stride = other.Rows, other.Cols, other.Stride
	b.Words = append(b.Words[:0], other.Words...)
}

// RowStart is the index in Words of a row's first word.
func (b *Bits) RowStart(row int) int { return (row+1)*b.Stride + 1 }

// Row returns the words of one row, from -1 to Rows.
func (b *Bits) Row(row int) []uint64 { return b.Words[b.RowStart(row):][:b.Stride] }

// Index is the number of a cell's bit, counted through Words.
func (b *Bits) Index(c Cell) int { return b.RowStart(c.Row)<<6 + c.Col }

// CellAt undoes Index.
func (b *Bits) CellAt(index int) Cell {
	width := b.Stride << 6
	return Cell{(index-64)/width - 1, (index - 64) % width}
}

// Bit reports whether the bit with that Index is set.
func (b *Bits) Bit(index int) bool { return b.Words[index>>6]>>(index&63)&1 != 0 }

// Has reports whether a cell is set. The cell may be one step off the grid.
func (b *Bits) Has(c Cell) bool { return b.Bit(b.Index(c)) }

// Set sets a cell.
func (b *Bits) Set(c Cell) {
	index := b.Index(c)
	b.Words[index>>6] |= 1 << (index & 63)
}

// Unset clears a cell.
func (b *Bits) Unset(c Cell) {
	index := b.Index(c)
	b.Words[index>>6] &^= 1 << (index & 63)
}

// SetAll sets every cell of the grid.
func (b *Bits) SetAll() {
	for r := range b.Rows {
		row := b.Row(r)
		Fill(row, ^uint64(0))
		row[b.Stride-1] = 1<<(b.Cols&63) - 1
	}
}

// Window returns the 64 cells of a row that begin at a column. Whatever is off the grid reads as empty.
func (b *Bits) Window(row, col int) uint64 {
	if uint(row) >= uint(b.Rows) || col >= b.Cols || col <= -64 {
		return 0
	}
	at := b.RowStart(row)
	if col < 0 {
		return b.Words[at] << (-col & 63)
	}
	at += col >> 6
	window := b.Words[at] >> (col & 63)
	if col>>6+1 < b.Stride {
		window |= b.Words[at+1] << 1 << (^col & 63)
	}
	return window
}

// TransposeFrom makes b the mirror image of other about its main diagonal.
func (b *Bits) TransposeFrom(other *Bits) {
	b.Reset(other.Cols, other.Rows)
	for top := 0; top < other.Rows; top += 64 {
		for left := 0; left < other.Cols; left += 64 {
			var block [64]uint64
			from := other.RowStart(top) + left>>6
			for i := range min(64, other.Rows-top) {
				block[i&63] = other.Words[from+i*other.Stride]
			}
			Transpose(&block)
			to := b.RowStart(left) + top>>6
			for i := range min(64, other.Cols-left) {
				b.Words[to+i*b.Stride] = block[i&63]
			}
		}
	}
}

// Transpose mirrors a 64x64 block about its diagonal by swapping ever smaller corner blocks.
func Transpose(block *[64]uint64) {
	for i := range 8 {
		a, b, c, d := block[i], block[i+8], block[i+16], block[i+24]
		e, f, g, h := block[i+32], block[i+40], block[i+48], block[i+56]
		a, e, b, f = swapCorners(a, e, b, f, 32, 0x00000000ffffffff)
		c, g, d, h = swapCorners(c, g, d, h, 32, 0x00000000ffffffff)
		a, c, b, d = swapCorners(a, c, b, d, 16, 0x0000ffff0000ffff)
		e, g, f, h = swapCorners(e, g, f, h, 16, 0x0000ffff0000ffff)
		block[i], block[i+8], block[i+16], block[i+24] = swapCorners(a, b, c, d, 8, 0x00ff00ff00ff00ff)
		block[i+32], block[i+40], block[i+48], block[i+56] = swapCorners(e, f, g, h, 8, 0x00ff00ff00ff00ff)
	}
	for i := 0; i < 64; i += 8 {
		w := (*[8]uint64)(block[i:])
		a, e, b, f := swapCorners(w[0], w[4], w[1], w[5], 4, 0x0f0f0f0f0f0f0f0f)
		c, g, d, h := swapCorners(w[2], w[6], w[3], w[7], 4, 0x0f0f0f0f0f0f0f0f)
		a, c, b, d = swapCorners(a, c, b, d, 2, 0x3333333333333333)
		e, g, f, h = swapCorners(e, g, f, h, 2, 0x3333333333333333)
		w[0], w[1], w[2], w[3] = swapCorners(a, b, c, d, 1, 0x5555555555555555)
		w[4], w[5], w[6], w[7] = swapCorners(e, f, g, h, 1, 0x5555555555555555)
	}
}

// swapCorners trades the high parts of a for the low parts of b, and likewise of c and d.
func swapCorners(a, b, c, d uint64, width uint, low uint64) (_, _, _, _ uint64) {
	s, t := (a>>width^b)&low, (c>>width^d)&low
	return a ^ s<<width, b ^ s, c ^ t<<width, d ^ t
}
