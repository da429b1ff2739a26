package jsonscan

import (
	"encoding/binary"
	"math/bits"
)

// The functions in this file look at eight bytes at a time.

// SkipDigits passes over the one-digit items of an array, each with its comma, several at a time.
// Nearly all the bytes of a matrix are such, written tightly or with one space after each comma.
func SkipDigits(text []byte, at int) int {
	for at+8 <= len(text) && isFourTightDigits(binary.LittleEndian.Uint64(text[at:])) {
		at += 8
	}
	for at+8 <= len(text) && isTwoSpacedDigits(binary.LittleEndian.Uint64(text[at:])) {
		at += 6
	}
	return at
}

// AppendDigits is SkipDigits that also collects the digits.
func AppendDigits(into, text []byte, at int) ([]byte, int) {
	for at+8 <= len(text) && isFourTightDigits(binary.LittleEndian.Uint64(text[at:])) {
		into = append(into, text[at], text[at+2], text[at+4], text[at+6])
		at += 8
	}
	for at+8 <= len(text) && isTwoSpacedDigits(binary.LittleEndian.Uint64(text[at:])) {
		into = append(into, text[at], text[at+3])
		at += 6
	}
	return into, at
}

// isFourTightDigits matches "d,d,d,d,". A digit has 3 in its high half, and still has after 6 is added.
func isFourTightDigits(eight uint64) bool {
	const (
		mask  = 0xfff0fff0fff0fff0
		want  = 0x2c302c302c302c30
		sixes = 0x0006000600060006
	)
	return eight&mask == want && (eight+sixes)&mask == want
}

// isTwoSpacedDigits matches "d, d, " in the low six bytes.
func isTwoSpacedDigits(eight uint64) bool {
	const (
		mask  = 0xfffff0fffff0
		want  = 0x202c30202c30
		sixes = 0x000006000006
	)
	return eight&mask == want && (eight+sixes)&mask == want
}

// SkipPlain passes over the bytes of a string that need no look: no quote, backslash or control character,
// and for simplicity nothing below # or beyond ASCII. It may stop early, near the end of the text.
func SkipPlain(text []byte, at int) int {
	for ; at+8 <= len(text); at += 8 {
		if stops := stopsIn(binary.LittleEndian.Uint64(text[at:])); stops != 0 {
			return at + bits.TrailingZeros64(stops)/8
		}
	}
	return at
}

// stopsIn sets the high bit of the first of eight bytes that is not plain, and perhaps those of later ones.
func stopsIn(eight uint64) uint64 {
	const (
		eachByte = 0x0101010101010101
		highBits = 0x8080808080808080
	)
	belowHash := eight - '#'*eachByte
	backslash := (eight ^ '\\'*eachByte) - eachByte
	return (eight | belowHash | backslash) & highBits
}
