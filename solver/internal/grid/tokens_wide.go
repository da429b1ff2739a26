package grid

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
)

// The functions in this file look at eight bytes at a time. A word of flags has the high bit set in some of its bytes.

const (
	eachByte = 0x0101010101010101
	highBits = 0x8080808080808080
)

// flagEqual flags those of the first eight bytes of a text that equal a byte.
func flagEqual(text []byte, c byte) uint64 {
	differences := binary.LittleEndian.Uint64(text) ^ uint64(c)*eachByte
	return ^(differences&^highBits + ^uint64(highBits) | differences) & highBits
}

func countFlags(flags uint64) int { return int(flags >> 7 * eachByte >> 56) }

// AddFields appends a cell for each field of a text that a separator parts. The text must be UTF-8, and the separator ASCII.
func (t *Tokens) AddFields(text []byte, separator byte) {
	for {
		text = text[t.addLongFields(text, separator):]
		end := bytes.IndexByte(text, separator)
		if end < 0 {
			t.Add(text)
			return
		}
		t.Add(text[:end])
		text = text[end+1:]
	}
}

// addLongFields adds the fields at the start of a text, each with its separator, until one of a single byte is near.
// They are already laid out as long tokens are, but for the separator. It returns the bytes that it took.
func (t *Tokens) addLongFields(text []byte, separator byte) int {
	t.long = slices.Grow(t.long, len(text))
	room := t.long[len(t.long):][:len(text)]
	before := uint64(1 << 63) // as if a separator stood before the text
	at := 0
	for ; at+8 <= len(text); at += 8 {
		eight := text[at : at+8]
		separators := flagEqual(eight, separator)
		twoBytesOn := separators<<16 | before>>48
		if separators&twoBytesOn != 0 {
			break
		}
		binary.LittleEndian.PutUint64(room[at:at+8], binary.LittleEndian.Uint64(eight)|separators>>7*StandIn)
		before = separators
	}
	taken := bytes.LastIndexByte(text[:at], separator) + 1
	t.long = t.long[:len(t.long)+taken]

	first := len(t.Cells)
	t.Cells = append(t.Cells, make([]byte, bytes.Count(text[:taken], []byte{separator}))...)
	Fill(t.Cells[first:], StandIn)
	return taken
}

// skip passes over the tokens of some cells.
func (r *TokenReader) skip(cells []byte) {
	tokens := 0
	for ; len(cells) >= 8; cells = cells[8:] {
		tokens += countFlags(flagEqual(cells, StandIn))
	}
	for _, cell := range cells {
		if cell == StandIn {
			tokens++
		}
	}
	text := r.unread
	at := 0
	for tokens > 0 && at+8 <= len(text) {
		ends := flagEqual(text[at:at+8], StandIn)
		if count := countFlags(ends); count < tokens {
			tokens -= count
			at += 8
			continue
		}
		for ; tokens > 1; tokens-- {
			ends &= ends - 1
		}
		r.unread = text[at+bits.TrailingZeros64(ends)/8+1:]
		return
	}
	for ; tokens > 0 && at < len(text); at++ {
		if text[at] == StandIn {
			tokens--
		}
	}
	r.unread = text[at:]
}
