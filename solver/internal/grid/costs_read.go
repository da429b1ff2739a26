package grid

import (
	"encoding/binary"
	"math/bits"
)

// ReadNumbers takes the cells of a row for costs, from a column on, for as long as they are numbers of at most four digits.
// It returns the column at which it stopped. It may stop early, near the end of the grid.
func (c *SmallCosts) ReadNumbers(reader *TokenReader, cells []byte, from Cell) int {
	costs := c.Row(from.Row)
	col := from.Col
	for col < len(cells) {
		var count int
		var used uint16
		if cells[col] == StandIn {
			count, used = reader.readLongNumbers(costs[col:], cells[col:])
		} else {
			count, used = readDigits(costs[col:], cells[col:])
		}
		if count == 0 {
			break
		}
		c.used |= used
		col += count
	}
	return col
}

// readDigits reads the cells up to the first that is no digit. It returns their count, and every bit that they have.
func readDigits(costs []uint16, cells []byte) (count int, used uint16) {
	const bitsOfDigits = 0xf
	for ; count+8 <= len(cells); count += 8 {
		digits := binary.LittleEndian.Uint64(cells[count:count+8]) ^ '0'*eachByte
		if !areBelowTen(digits) {
			break
		}
		eight := costs[count : count+8 : count+8]
		putWidened(eight[:4], digits&0xffffffff)
		putWidened(eight[4:], digits>>32)
	}
	for ; count < len(cells) && cells[count]-'0' <= 9; count++ {
		costs[count] = uint16(cells[count] - '0')
	}
	return count, bitsOfDigits
}

// putWidened spreads four bytes over four costs. The compiler makes one store of them.
func putWidened(costs []uint16, four uint64) {
	four = (four | four<<16) & 0x0000ffff0000ffff
	four = (four | four<<8) & 0x00ff00ff00ff00ff
	costs[0], costs[1], costs[2], costs[3] = uint16(four), uint16(four>>16), uint16(four>>32), uint16(four>>48)
}

// areBelowTen tests eight bytes at once.
func areBelowTen(eight uint64) bool { return (eight|(eight+(0x80-10)*eachByte))&highBits == 0 }

// readLongNumbers is readDigits for the cells that have long tokens.
func (r *TokenReader) readLongNumbers(costs []uint16, cells []byte) (count int, used uint16) {
	const maxDigits = 4
	costs = costs[:leadingStandIns(cells)]
	text := r.unread
	at := uint(0)
	for ; count < len(costs) && at+8 <= uint(len(text)); count++ {
		eight := (*[8]byte)(text[at : at+8 : at+8])
		digits := binary.LittleEndian.Uint32(eight[:]) ^ 0x30303030
		length := uint(bits.TrailingZeros32((digits|(digits+0x76767676))&0x80808080)) / 8
		if length == 0 || eight[length] != StandIn {
			break
		}
		// The shift drops what follows the digits, and puts zeros before them.
		cost := joinDigits(digits << (8 * (maxDigits - length) & 31))
		costs[count] = cost
		used |= cost
		at += length + 1
	}
	r.unread = text[at:]
	return count, used
}

// leadingStandIns counts the cells before the first that has a token of one byte. It may stop short on a long row.
func leadingStandIns(cells []byte) (count int) {
	// The limit bounds the work that is lost where a token is no small number.
	const limit = 256
	cells = cells[:min(len(cells), limit)]
	for count+8 <= len(cells) && binary.LittleEndian.Uint64(cells[count:count+8]) == StandIn*eachByte {
		count += 8
	}
	for count < len(cells) && cells[count] == StandIn {
		count++
	}
	return count
}

// joinDigits returns the number that four bytes spell, the first of them in the lowest byte. It joins them in pairs, and then the pairs.
func joinDigits(digits uint32) uint16 {
	pairs := digits * (10<<8 + 1) >> 8 & 0x00ff00ff
	return uint16(pairs * (100<<16 + 1) >> 16)
}
