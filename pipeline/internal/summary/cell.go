package summary

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gridmill/gridmill/formats"
)

type text interface{ ~string | ~[]byte }

// appendInt writes the small numbers of a small puzzle without a call.
func appendInt(line []byte, n int) []byte {
	switch {
	case uint(n) < 10:
		return append(line, '0'+byte(n))
	case uint(n) < 100:
		return append(line, '0'+byte(n)/10, '0'+byte(n)%10)
	default:
		return strconv.AppendInt(line, int64(n), 10)
	}
}

func appendBit(line []byte, isSet bool) []byte {
	if isSet {
		return append(line, '1')
	}
	return append(line, '0')
}

// appendMicroseconds writes three decimals.
func appendMicroseconds(line []byte, d time.Duration) []byte {
	ns := uint64(max(d.Nanoseconds(), 1)) // a coarse clock must not claim that work was free
	line = appendInt(line, int(ns/1000))
	decimals := uint32(ns % 1000)
	return append(line, '.', byte('0'+decimals/100), byte('0'+decimals/10%10), byte('0'+decimals%10))
}

// appendHash begins with a letter that no number has, which keeps a spreadsheet from reading it as one.
func appendHash(line []byte, hash uint64) []byte {
	line = append(line, 'x')
	if hash>>60 == 0 {
		return strconv.AppendUint(line, hash, 16) // It has fewer than sixteen digits.
	}
	line = binary.BigEndian.AppendUint64(line, hexDigits(uint32(hash>>32)))
	return binary.BigEndian.AppendUint64(line, hexDigits(uint32(hash)))
}

// hexDigits spreads four bits to each byte, and turns all eight into digits at once.
func hexDigits(number uint32) uint64 {
	const eachByte = 0x0101010101010101
	digits := uint64(number)
	digits = (digits<<16 | digits) & 0x0000ffff0000ffff
	digits = (digits<<8 | digits) & 0x00ff00ff00ff00ff
	digits = (digits<<4 | digits) & 0x0f0f0f0f0f0f0f0f
	areLetters := (digits + 6*eachByte) >> 4 & eachByte
	return digits + '0'*eachByte + areLetters*('a'-'0'-10)
}

// appendText writes a cell so that it is UTF-8 and no spreadsheet will run it, in quotes if CSV needs them.
func appendText[T text](line []byte, cell T) []byte {
	if len(cell) == 0 {
		return line
	}
	found := hazardsOf(cell)
	if found == 0 && !mayBeginFormula[cell[0]] {
		return append(line, cell...)
	}
	safe := formats.GuardField(Readable([]byte(cell)))
	if found&specialInCSV == 0 {
		return append(line, safe...)
	}
	line = append(line, '"')
	line = append(line, bytes.ReplaceAll(safe, []byte(`"`), []byte(`""`))...)
	return append(line, '"')
}

// isGuarded lets the tables below learn from the rule itself which bytes matter to it.
func isGuarded(field ...byte) bool { return len(formats.GuardField(field)) > len(field) }

var mayBeginFormula = func() (table [256]bool) {
	for c := range table {
		table[c] = c >= utf8.RuneSelf || isGuarded(byte(c), '=')
	}
	return table
}()

// hazards is a set of reasons not to write a cell as it is. Nearly every cell has none.
type hazards uint8

const (
	specialInCSV hazards = 1 << iota
	maybeUnreadable
	maySplit
)

var hazardsOfByte = func() (table [256]hazards) {
	for _, c := range []byte(",\"\r\n") {
		table[c] = specialInCSV
	}
	for c := range byte(utf8.RuneSelf) {
		if isGuarded('a', c, '=') {
			table[c] |= maySplit
		}
	}
	table[0] = maybeUnreadable
	for c := utf8.RuneSelf; c < len(table); c++ {
		table[c] = maybeUnreadable
	}
	return table
}()

// hazardsOf takes four bytes a turn and no branch on any, since it sees most bytes of every row.
func hazardsOf[T text](cell T) hazards {
	var found hazards
	for ; len(cell) >= 4; cell = cell[4:] {
		found |= hazardsOfByte[cell[0]] | hazardsOfByte[cell[1]] | hazardsOfByte[cell[2]] | hazardsOfByte[cell[3]]
	}
	for i := range len(cell) {
		found |= hazardsOfByte[cell[i]]
	}
	return found
}

// Unguarded undoes the apostrophes that keep a cell from being a formula.
func Unguarded(cell string) string {
	if !strings.Contains(cell, "'") {
		return cell
	}
	return string(formats.UnguardField([]byte(cell)))
}

// Readable writes as %XX each byte that is NUL or no part of UTF-8, so that two file names never become one.
func Readable(raw []byte) []byte {
	if utf8.Valid(raw) && bytes.IndexByte(raw, 0) < 0 {
		return raw
	}
	var readable []byte
	for len(raw) > 0 {
		r, size := utf8.DecodeRune(raw)
		isStray := r == utf8.RuneError && size == 1
		if r == 0 || isStray {
			readable = fmt.Appendf(readable, "%%%02X", raw[0])
		} else {
			readable = append(readable, raw[:size]...)
		}
		raw = raw[size:]
	}
	return readable
}
