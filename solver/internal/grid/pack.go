package grid

import (
	"encoding/binary"
	"math/bits"
)

// packPortably is Pack by arithmetic. After XOR with the unset byte a cell is 0 or the two bytes' difference,
// so one bit of that difference tells them apart, and one multiplication gathers eight such bits.
func packPortably(words []uint64, cells []byte, unset, set byte) bool {
	const eachByte = 0x0101010101010101
	if len(cells) < 8 {
		return false
	}
	zeros, delta, shift := uint64(unset)*eachByte, uint64(unset^set), bits.TrailingZeros8(unset^set)&7
	var stray uint64
	group := func(eight []byte) uint64 {
		differ := binary.LittleEndian.Uint64(eight) ^ zeros
		ones := differ >> shift & eachByte
		stray |= ones*delta ^ differ
		return ones * 0x0102040810204080 >> 56
	}
	whole := len(cells) &^ 7
	for from := 0; from < len(cells); from += 64 {
		var word uint64
		for at := from; at < min(from+64, whole); at += 8 {
			word |= group(cells[at:]) << (at & 63)
		}
		words[from>>6] = word
	}
	if rest := len(cells) - whole; rest > 0 {
		words[whole>>6] |= group(cells[len(cells)-8:]) >> (8 - rest) << (whole & 63)
	}
	return stray == 0
}
