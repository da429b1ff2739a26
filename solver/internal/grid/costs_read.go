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
		eight := (*[8]uint16)(costs[count : count+8])
		low, high := widen(uint32(digits)), widen(uint32(digits>>32))
		// The compiler makes one store of each line.
		eight[0], eight[1], eight[2], eight[3] = uint16(low), uint16(low>>16), uint16(low>>32), uint16(low>>48)
		eight[4], eight[5], eight[6], eight[7] = uint16(high), uint16(high>>16), uint16(high>>32), uint16(high>>48)
	}
	for ; count < len(cells) && cells[count]-'0' <= 9; count++ {
		costs[count] = uint16(cells[count] - '0')
	}
	return count, bitsOfDigits
}

// widen spreads four bytes over four pairs of bytes.
func widen(four uint32) uint64 {
	pairs := (uint64(four) | uint64(four)<<16) & 0x0000ffff0000ffff
	return (pairs | pairs<<8) & 0x00ff00ff00ff00ff
}

// areBelowTen tests eight bytes at once.
func areBelowTen(eight uint64) bool { return (eight|(eight+(0x80-10)*eachByte))&highBits == 0 }

// readLongNumbers is readDigits for the cells that have long tokens.
func (r *TokenReader) readLongNumbers(costs []uint16, cells []byte) (count int, used uint16) {
	const maxDigits = 4
	text := r.unread
	costs = costs[:len(cells)]
	at := 0
	for ; count < len(cells) && cells[count] == StandIn && at+8 <= len(text); count++ {
		eight := binary.LittleEndian.Uint64(text[at : at+8])
		// The token ends at the first byte with a high bit, unless it has such a byte itself.
		length := bits.TrailingZeros64(eight&highBits|1<<63) >> 3
		if uint(length-1) >= maxDigits || text[at+length] != StandIn {
			break
		}
		// The shift drops what follows the token, and puts zeros before it.
		digits := (uint32(eight) ^ 0x30303030) << (8 * (maxDigits - length) & 31)
		if (digits|(digits+0x76767676))&0x80808080 != 0 {
			break
		}
		cost := joinDigits(digits)
		costs[count] = cost
		used |= cost
		at += length + 1
	}
	r.unread = text[at:]
	return count, used
}

// joinDigits returns the number that four bytes spell, the first of them in the lowest byte. It joins them in pairs, and then the pairs.
func joinDigits(digits uint32) uint16 {
	pairs := digits * (10<<8 + 1) >> 8 & 0x00ff00ff
	return uint16(pairs * (100<<16 + 1) >> 16)
}
