package textgrid

import (
	"encoding/binary"
	"slices"
	"unicode/utf8"
)

// The functions in this file look at eight bytes at a time.

// gatherCells copies every second byte of a row, and reports whether all the others are the separator.
func gatherCells(cells, row []byte, separator byte) bool {
	const (
		evenBytes = 0x00ff00ff00ff00ff
		evenPairs = 0x0000ffff0000ffff
	)
	separators := uint64(separator) * 0x0100010001000100
	var mismatches uint64
	i := 0
	for ; i+4 < len(cells); i += 4 {
		eight := binary.LittleEndian.Uint64(row[2*i:])
		mismatches |= (eight &^ evenBytes) ^ separators
		// Close up a.b.c.d. to ab..cd.. and then to abcd.
		eight &= evenBytes
		eight = (eight | eight>>8) & evenPairs
		binary.LittleEndian.PutUint32(cells[i:], uint32(eight|eight>>16))
	}
	for ; i < len(cells)-1; i++ {
		cells[i] = row[2*i]
		mismatches |= uint64(row[2*i+1] ^ separator)
	}
	cells[i] = row[2*i]
	return mismatches == 0
}

// isVisiblePortably is isVisibleASCII by arithmetic, eight bytes at a time.
func isVisiblePortably(text []byte) bool {
	const highBits = 0x8080808080808080
	if len(text) < 8 {
		return !slices.ContainsFunc(text, func(c byte) bool { return c < '!' || c >= utf8.RuneSelf })
	}
	flags := flagInvisible(text[len(text)-8:])
	for ; len(text) >= 32; text = text[32:] {
		flags |= flagInvisible(text) | flagInvisible(text[8:]) | flagInvisible(text[16:]) | flagInvisible(text[24:])
	}
	for ; len(text) >= 8; text = text[8:] {
		flags |= flagInvisible(text)
	}
	return flags&highBits == 0
}

// flagInvisible sets a high bit if any of eight bytes is beyond ASCII or below '!'.
func flagInvisible(text []byte) uint64 {
	const eachByte = 0x0101010101010101
	eight := binary.LittleEndian.Uint64(text)
	return eight | (eight - '!'*eachByte)
}
