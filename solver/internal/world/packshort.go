package world

import (
	"encoding/binary"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// hasShortRows reports whether a row is its first eight cells and its last eight. A call for each would cost more than its packing.
func hasShortRows(tokens *grid.Tokens) bool { return 8 <= tokens.Cols && tokens.Cols <= 16 }

// packShortRows packs runs of usual rows at once, and the rows between them cell by cell.
func (p *packer) packShortRows(into *grid.Bits, tokens *grid.Tokens) {
	words := into.Words[into.RowStart(0):][:tokens.Rows] // a row is one word
	p.expectBinary()
	for row := 0; row < len(words); row++ {
		row += packUsualRows(words[row:], tokens.Cells[row*tokens.Stride:], tokens.Cols, tokens.Stride, p.usual)
		if row < len(words) {
			words[row] = p.packByCell(tokens.Row(row), grid.Cell{Row: row})
		}
	}
}

// expectBinary takes 0 and 1 for the usual tokens until others are seen, as they leave nothing for the scan to note.
func (p *packer) expectBinary() {
	roles := p.alphabet.ByteRoles()
	for _, token := range [...]byte{'0', '1'} {
		if rolesToRecord.bit(roles[token]) == 0 {
			p.usual[p.wanted.bit(roles[token])] = token
		}
	}
}

// packUsualRows packs short rows as grid.Pack does, up to the first that has an unusual token. It returns how many.
func packUsualRows(words []uint64, cells []byte, cols, stride int, usual [2]byte) int {
	const (
		lowBitOfEachByte = 0x0101010101010101
		gatherInTopByte  = 0x0102040810204080
	)
	allUnset := uint64(usual[0]) * lowBitOfEachByte
	difference := uint64(usual[0] ^ usual[1])
	tellingBit := bits.TrailingZeros64(difference) & 7
	lastEight := (cols - 8) & 15
	for i := range words {
		row := cells[i*stride:]
		left := binary.LittleEndian.Uint64(row) ^ allUnset
		right := binary.LittleEndian.Uint64(row[lastEight:]) ^ allUnset
		leftIsSet := left >> tellingBit & lowBitOfEachByte
		rightIsSet := right >> tellingBit & lowBitOfEachByte
		if leftIsSet*difference != left || rightIsSet*difference != right {
			return i
		}
		words[i] = leftIsSet*gatherInTopByte>>56 | rightIsSet*gatherInTopByte>>56<<lastEight
	}
	return len(words)
}
