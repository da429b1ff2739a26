package lex

import (
	"bytes"
	"strconv"
)

// AppendWhole rewrites a whole number that was saved as 1.0, 1,0, 1. or 1e+00 as plain digits. It works on the
// digits, since a float would round large costs. It refuses 1,000, which may as well be a thousand.
func AppendWhole(into, text []byte) ([]byte, bool) {
	negative := len(text) > 0 && text[0] == '-'
	if negative || len(text) > 0 && text[0] == '+' {
		text = text[1:]
	}
	before, text := leadingDigits(text)
	var after []byte
	if len(text) > 0 && (text[0] == '.' || text[0] == ',') {
		comma := text[0] == ','
		if after, text = leadingDigits(text[1:]); comma && (len(after) == 0 || len(after) == 3 && len(text) == 0 && string(before) != "0") {
			return into, false
		}
	}
	shift, ok := exponent(text)
	if !ok || len(before) == 0 {
		return into, false
	}
	var room [64]byte
	digits := append(append(room[:0], before...), after...)
	point := max(len(before)+shift, 0)
	for len(digits) < point {
		digits = append(digits, '0')
	}
	if len(bytes.TrimLeft(digits[point:], "0")) > 0 {
		return into, false
	}
	if digits = bytes.TrimLeft(digits[:point], "0"); len(digits) == 0 {
		return append(into, '0'), true
	}
	if negative {
		into = append(into, '-')
	}
	return append(into, digits...), true
}

func leadingDigits(text []byte) (digits, rest []byte) {
	n := 0
	for n < len(text) && IsDigit(text[n]) {
		n++
	}
	return text[:n], text[n:]
}

func exponent(text []byte) (int, bool) {
	if len(text) == 0 {
		return 0, true
	}
	if text[0]|0x20 != 'e' {
		return 0, false
	}
	shift, err := strconv.Atoi(string(text[1:]))
	return shift, err == nil && -40 < shift && shift < 40
}

// IsDigit reports whether a byte is an ASCII digit.
func IsDigit(c byte) bool { return c-'0' <= 9 }

// Int reads a whole number in any of the spellings that AppendWhole takes.
func Int(text []byte) (int, bool) {
	var room [24]byte
	digits, ok := AppendWhole(room[:0], Trimmed(text))
	if !ok {
		return 0, false
	}
	n, err := strconv.Atoi(string(digits))
	return n, err == nil
}

// Ints reads a line that holds nothing but whole numbers, set apart by white space, punctuation or brackets.
func Ints(into []int, text []byte) ([]int, bool) {
	for field := range bytes.FieldsFuncSeq(text, func(r rune) bool { return IsSpace(r) || bytes.ContainsRune([]byte(`,;()[]"'`), r) }) {
		n, ok := Int(field)
		if !ok {
			return into, false
		}
		into = append(into, n)
	}
	return into, true
}
