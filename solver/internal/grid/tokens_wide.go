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

func flagZeros(eight uint64) uint64 { return ^((eight | highBits) - eachByte | eight) & highBits }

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
	copied := copyLongFields(t.long[len(t.long):][:len(text)], text, uint64(separator)*eachByte)
	taken := bytes.LastIndexByte(text[:copied], separator) + 1
	t.long = t.long[:len(t.long)+taken]

	first := len(t.Cells)
	t.Cells = append(t.Cells, make([]byte, bytes.Count(text[:taken], []byte{separator}))...)
	Fill(t.Cells[first:], StandIn)
	return taken
}

// copyLongFields copies a text with StandIn for its separators, until two of those have one byte between them.
func copyLongFields(room, text []byte, separators uint64) (copied int) {
	before := uint64(1 << 63) // as if a separator stood before the text
	for ; copied+8 <= len(text); copied += 8 {
		eight := binary.LittleEndian.Uint64(text[copied : copied+8])
		flags := flagZeros(eight ^ separators)
		if flags&(flags<<16|before>>48) != 0 {
			break
		}
		binary.LittleEndian.PutUint64(room[copied:copied+8], eight|flags>>7*StandIn)
		before = flags
	}
	return copied
}

// skip passes over so many long tokens.
func (r *TokenReader) skip(tokens int) {
	text := r.unread
	at := 0
	for tokens > 0 && at+8 <= len(text) {
		ends := flagZeros(binary.LittleEndian.Uint64(text[at:at+8]) ^ StandIn*eachByte)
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
