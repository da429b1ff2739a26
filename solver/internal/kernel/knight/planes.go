package knight

import "github.com/gridmill/gridmill/solver/internal/grid"

// A move always changes the colour of the knight's square, so all the squares of one level have the same colour.
// In a pair of rows, each column has one square of each colour. So one word holds a colour of two rows by 64 columns:
//
//	upper row   a . c . e .
//	lower row   . b . d . f     word:  a b c d e f
//
// The words of the same 64 columns make a strip. They lie one after another, from the top down, and an empty word
// lies above and below every strip.

// evenCols has the bits of a word's even columns.
const evenCols uint64 = 0x5555555555555555

// A block is what the search knows of the squares of one word.
type block struct {
	unreached [2]uint64 // by end: the open squares to which its search has not come
	phase     uint64    // bit 1 of each reached square's level
}

// planes is the board, split by colour.
type planes struct {
	height int        // from a word to the one beside it in the next strip
	blocks [2][]block // by colour
}

func colourOf(square grid.Cell) int { return (square.Row + square.Col) & 1 }

// upperCols returns the columns whose square of a colour is in the upper row of a pair.
func upperCols(colour int) uint64 { return evenCols << (colour & 1) }

// locate returns the word and the bit of a square, in the plane of its colour.
func (p *planes) locate(square grid.Cell) (word int, bit uint64) {
	return square.Col>>6*p.height + square.Row>>1 + 1, 1 << (square.Col & 63)
}

// squareAt undoes locate. It takes the bit by its number.
func (p *planes) squareAt(colour, word, place int) grid.Cell {
	strip := int(uint32(word) / uint32(p.height)) // many processors take far longer to divide 64 bits
	col := strip<<6 + place
	upperRow := (word - strip*p.height - 1) * 2
	return grid.Cell{Row: upperRow + (col+colour)&1, Col: col}
}

func (p *planes) words() int { return len(p.blocks[0]) }

// resize fits the planes to a board. It keeps whatever their memory holds.
func (p *planes) resize(open *grid.Bits) {
	const emptyWords = 2
	p.height = (open.Rows+1)/2 + emptyWords
	for colour := range p.blocks {
		p.blocks[colour] = grid.Resize(p.blocks[colour], open.Stride*p.height)
	}
}

// put makes some squares of a pair of rows unreached, and the word's other squares walls.
func (p *planes) put(word int, upper, lower uint64) {
	first := upper&evenCols | lower&^evenCols
	second := lower&evenCols | upper&^evenCols
	p.blocks[0][word] = block{unreached: [2]uint64{first, first}}
	p.blocks[1][word] = block{unreached: [2]uint64{second, second}}
}

// A loader fills the planes a strip at a time, as the ends come near. So a search that is soon over loads little.
type loader struct {
	planes      *planes
	open        *grid.Bits
	ends        [2]grid.Cell
	left, right [2]int // by end: the outermost strips that are loaded for it
	isLoaded    []bool // by strip
}

// begin loads the ends' own strips.
func (l *loader) begin(p *planes, open *grid.Bits, ends [2]grid.Cell) {
	p.resize(open)
	*l = loader{planes: p, open: open, ends: ends, isLoaded: grid.Zeroed(l.isLoaded, open.Stride)}
	for end, square := range ends {
		l.left[end] = square.Col >> 6
		l.right[end] = square.Col >> 6
		l.load(square.Col >> 6)
	}
}

// loadUpTo loads the strips that an end could reach by a level.
func (l *loader) loadUpTo(end, level int) {
	col, reach := l.ends[end].Col, 2*level
	for l.left[end] > max(col-reach, 0)>>6 {
		l.left[end]--
		l.load(l.left[end])
	}
	for l.right[end] < min(col+reach, l.open.Cols)>>6 {
		l.right[end]++
		l.load(l.right[end])
	}
}

func (l *loader) load(strip int) {
	if l.isLoaded[strip] {
		return
	}
	l.isLoaded[strip] = true
	p, words, stride := l.planes, l.open.Words, l.open.Stride
	above, below := strip*p.height, (strip+1)*p.height-1
	p.put(above, 0, 0)
	p.put(below, 0, 0)
	from := l.open.RowStart(0) + strip
	for word := above + 1; word < below; word++ {
		p.put(word, words[from], words[from+stride])
		from += 2 * stride
	}
}
