package lex

import (
	"bytes"
	"slices"
	"strconv"
)

// Digits is the set of ASCII digits.
const Digits = "0123456789"

// maxExponent bounds how many digits an exponent can add to a number.
const maxExponent = 39

// IsDigit reports whether a byte is an ASCII digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// HasDigit reports whether a text holds an ASCII digit.
func HasDigit(text []byte) bool { return slices.ContainsFunc(text, IsDigit) }

// AppendWhole rewrites a whole number that was saved as 1.0, 1,0, 1. or 1e+00 as plain digits. It works on the
// digits, since a float would round large costs. It refuses 1,000, which may as well be a thousand.
func AppendWhole(into, text []byte) ([]byte, bool) {
	negative := len(text) > 0 && text[0] == '-'
	if negative || (len(text) > 0 && text[0] == '+') {
		text = text[1:]
	}
	integer, rest := leadingDigits(text)
	var fraction []byte
	if len(rest) > 0 && (rest[0] == '.' || rest[0] == ',') {
		isComma := rest[0] == ','
		fraction, rest = leadingDigits(rest[1:])
		mayBeThousands := len(fraction) == 3 && len(rest) == 0 && string(integer) != "0"
		if isComma && (len(fraction) == 0 || mayBeThousands) {
			return into, false
		}
	}
	shift, ok := exponent(rest)
	if !ok || len(integer) == 0 {
		return into, false
	}

	var room [64]byte
	digits := append(room[:0], integer...)
	digits = append(digits, fraction...)
	point := max(len(integer)+shift, 0)
	for len(digits) < point {
		digits = append(digits, '0')
	}
	if !HasOnly(digits[point:], "0") {
		return into, false
	}
	digits = bytes.TrimLeft(digits[:point], "0")
	if len(digits) == 0 {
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

// exponent reads the "e+02" that ends a number. Without one it is 0.
func exponent(text []byte) (int, bool) {
	if len(text) == 0 {
		return 0, true
	}
	if text[0] != 'e' && text[0] != 'E' {
		return 0, false
	}
	shift, err := strconv.Atoi(string(text[1:]))
	return shift, err == nil && -maxExponent <= shift && shift <= maxExponent
}

// Int reads a whole number in any of the spellings that AppendWhole takes.
func Int(text []byte) (int, bool) {
	if n, isPlain := plainInt(text); isPlain {
		return n, true
	}
	return spelledInt(text)
}

// plainInt reads nothing but a few digits, which is how nearly every number is written.
func plainInt(text []byte) (n int, ok bool) {
	const maxDigits = 9
	if len(text) == 0 || len(text) > maxDigits {
		return 0, false
	}
	for _, c := range text {
		if !IsDigit(c) {
			return 0, false
		}
		n = 10*n + int(c-'0')
	}
	return n, true
}

func spelledInt(text []byte) (int, bool) {
	var room [24]byte
	digits, ok := AppendWhole(room[:0], Trimmed(text))
	if !ok {
		return 0, false
	}
	n, err := strconv.Atoi(string(digits))
	return n, err == nil
}

// AppendInts reads a line that holds nothing but whole numbers, set apart by white space, punctuation or brackets.
func AppendInts(into []int, text []byte) ([]int, bool) {
	isBetween := func(r rune) bool { return IsSpaceOr(r, `,;()[]"'`) }
	for field := range bytes.FieldsFuncSeq(text, isBetween) {
		n, ok := Int(field)
		if !ok {
			return into, false
		}
		into = append(into, n)
	}
	return into, true
}
