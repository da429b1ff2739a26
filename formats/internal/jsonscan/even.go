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
	const tight, spaced = '"' | ','<<8 | '"'<<16, '"' | ','<<8 | ' '<<16 | '"'<<24
	gap, joint, jointBits := len(`","`), uint32(tight), uint32(1<<24-1)
	if IsAt(text, end+2, ' ') {
		gap, joint, jointBits = len(`", "`), spaced, 1<<32-1
	}
	pitch := gap + length
	count := 1
	// The rest begins with a closing quote.
	for rest := text[end:]; len(rest) > pitch; rest = rest[pitch:] {
		if binary.LittleEndian.Uint32(rest)&jointBits != joint || rest[pitch] != '"' {
			break
		}
		content := rest[gap:pitch]
		stops := stopsIn(binary.LittleEndian.Uint64(content[len(content)-8:]))
		for ; len(content) > 8; content = content[8:] {
			stops |= stopsIn(binary.LittleEndian.Uint64(content))
		}
		if stops != 0 {
			break
		}
		count++
	}
	return EvenStrings{Start: start, Length: length, Pitch: pitch, Count: count}
}

// SkipEvenStrings passes over all but the last string of the run that begins with the quote at an offset.
func SkipEvenStrings(text []byte, quote int) int {
	run := FindEvenStrings(text, quote)
	return quote + max(run.Count-1, 0)*run.Pitch
}
