package jsonscan

import "encoding/binary"

// EvenStrings is a run of items in an array that are plain strings, equally long and equally far apart.
// The rows of a grid nearly always are. Plain is as in SkipPlain.
type EvenStrings struct {
	Start  int // of the first one's content
	Length int // of each one's content
	Pitch  int // from one to the next
	Count  int
}

// End is the offset after the last one's closing quote.
func (e EvenStrings) End() int { return e.Start + (e.Count-1)*e.Pitch + e.Length + 1 }

// FindEvenStrings measures the run that begins with the quote at an offset. Its strings are parted by a comma and at most
// one space, and have at least eight bytes each. The Count is 0 if there is no such string.
//
// It looks for a closing quote only where one is due, so no string has to wait for the end of the one before.
func FindEvenStrings(text []byte, quote int) EvenStrings {
	start := quote + 1
	end := SkipPlain(text, start)
	length := end - start
	if length < 8 || !IsAt(text, end, '"') {
		return EvenStrings{}
	}
	between := &tightJoint
	if IsAt(text, end+2, ' ') {
		between = &spacedJoint
	}
	count := 1 + countEven(text[end:], length, between.length, between.bytes, between.mask)
	return EvenStrings{Start: start, Length: length, Pitch: between.length + length, Count: count}
}

// A joint is what stands between the contents of two strings, as the low bytes of a word.
type joint struct {
	length      int
	bytes, mask uint32
}

var (
	tightJoint  = joint{length: 3, bytes: '"' | ','<<8 | '"'<<16, mask: 0x00ffffff}
	spacedJoint = joint{length: 4, bytes: '"' | ','<<8 | ' '<<16 | '"'<<24, mask: 0xffffffff}
)

// countEvenPortably counts the plain strings of a length that follow a closing quote, each after the same joint.
func countEvenPortably(text []byte, length, jointLength int, jointBytes, jointMask uint32) (count int) {
	pitch := jointLength + length
	for ; len(text) > pitch; text = text[pitch:] {
		stops := stopsIn(binary.LittleEndian.Uint64(text[pitch-8:]))
		for at := jointLength; at < pitch-8; at += 8 {
			stops |= stopsIn(binary.LittleEndian.Uint64(text[at:]))
		}
		if stops != 0 || binary.LittleEndian.Uint32(text)&jointMask != jointBytes || text[pitch] != '"' {
			break
		}
		count++
	}
	return count
}

// SkipEvenStrings passes over all but the last string of the run that begins with the quote at an offset.
func SkipEvenStrings(text []byte, quote int) int {
	run := FindEvenStrings(text, quote)
	return quote + max(run.Count-1, 0)*run.Pitch
}
