package lex

import (
	"encoding/binary"
	"slices"
)

// MayHaveLetter is a quick test that passes every text with a letter, and few others. It looks for a byte from A up, eight at a time.
func MayHaveLetter(text []byte) bool {
	const (
		eachByte = 0x0101010101010101
		highBits = 0x8080808080808080
	)
	for ; len(text) >= 8; text = text[8:] {
		eight := binary.LittleEndian.Uint64(text)
		if (eight|(eight+(0x80-'A')*eachByte))&highBits != 0 {
			return true
		}
	}
	return slices.ContainsFunc(text, func(c byte) bool { return c >= 'A' })
}
