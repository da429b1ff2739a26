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
	col := word/p.height<<6 + place
	upperRow := (word%p.height - 1) * 2
	return grid.Cell{Row: upperRow + (col+colour)&1, Col: col}
}

// load makes every open square unreached.
func (p *planes) load(open *grid.Bits) {
	pairs := (open.Rows + 1) / 2
	p.height = pairs + 2
	for colour := range p.blocks {
		blocks := grid.Resize(p.blocks[colour], open.Stride*p.height)
		p.blocks[colour] = blocks
		inUpper := upperCols(colour)
		for strip := range open.Stride {
			column := blocks[strip*p.height:][:p.height]
			column[0] = block{}
			column[pairs+1] = block{}
			from := open.RowStart(0) + strip
			for pair := range pairs {
				squares := open.Words[from]&inUpper | open.Words[from+open.Stride]&^inUpper
				column[pair+1] = block{unreached: [2]uint64{squares, squares}}
				from += 2 * open.Stride
			}
		}
	}
}
