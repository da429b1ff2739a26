package jsonscan

import (
	"encoding/binary"
	"math/bits"
)

// SkipDigits passes over the one-digit items of an array, each with its comma, several at a time.
// Nearly all the bytes of a matrix are such, written tightly or with one space after each comma.
func SkipDigits(text []byte, at int) int {
	for at+8 <= len(text) && tight(binary.LittleEndian.Uint64(text[at:])) {
		at += 8
	}
	for at+8 <= len(text) && loose(binary.LittleEndian.Uint64(text[at:])) {
		at += 6
	}
	return at
}

// AppendDigits is SkipDigits that also collects the digits.
func AppendDigits(into, text []byte, at int) ([]byte, int) {
	for ; at+8 <= len(text) && tight(binary.LittleEndian.Uint64(text[at:])); at += 8 {
		into = append(into, text[at], text[at+2], text[at+4], text[at+6])
	}
	for ; at+8 <= len(text) && loose(binary.LittleEndian.Uint64(text[at:])); at += 6 {
		into = append(into, text[at], text[at+3])
	}
	return into, at
}

// tight matches "d,d,d,d,". A digit is 3 in its high half, and still is after adding 6.
func tight(eight uint64) bool {
	const mask, want = 0xfff0fff0fff0fff0, 0x2c302c302c302c30
	return eight&mask == want && (eight+0x0006000600060006)&mask == want
}

// loose matches "d, d, " in the low six bytes.
func loose(eight uint64) bool {
	const mask, want = 0xfffff0fffff0, 0x202c30202c30
	return eight&mask == want && (eight+0x000006000006)&mask == want
}

// SkipPlain passes over the bytes of a string that need no look, eight at a time: no quote, backslash or control
// character, and for simplicity nothing below # or beyond ASCII.
func SkipPlain(text []byte, at int) int {
	const eachByte, highBits = 0x0101010101010101, 0x8080808080808080
	for ; at+8 <= len(text); at += 8 {
		eight := binary.LittleEndian.Uint64(text[at:])
		if stops := (eight | (eight - '#'*eachByte) | (eight ^ '\\'*eachByte - eachByte)) & highBits; stops != 0 {
			return at + bits.TrailingZeros64(stops)>>3
		}
	}
	return at
}
