package sheet

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/gridmill/gridmill/solver"
)

// IsBlock reports whether a text is nothing but equal lines of visible ASCII, each ended by LF, and so one record.
// It looks for a line end only where one is due.
func IsBlock(text []byte) bool {
	stride := bytes.IndexByte(text, '\n') + 1
	if stride < 2 || len(text)%stride != 0 {
		return false
	}
	for ; len(text) > 0; text = text[stride:] {
		if text[stride-1] != '\n' || !graphic(text[:stride-1]) {
			return false
		}
	}
	return true
}

// readClean is the fast path: equal lines of one-byte cells, side by side or evenly separated, perhaps under a
// size line that fits. It declines whatever the normalising path might read differently.
func (s *Sheet) readClean() bool {
	if len(s.lines) == 0 || s.Header || slices.ContainsFunc(s.Alphabet.Own(), func(token string) bool { return len(token) > 1 }) {
		return false
	}
	first := s.lines[0]
	if s.rows = s.lines; len(s.lines) > 1 && first.Len() != s.lines[1].Len() && !s.OnlyRows {
		s.rows = s.lines[1:]
	}
	if !s.even() || !s.takePacked() && !s.takeSeparated() {
		s.step = 0
		return false
	}
	if len(s.rows) == len(s.lines) {
		s.warn()
		return true
	}
	if s.Grid.Cols <= 2 || string(first.Of(s.text)) != strconv.Itoa(s.Grid.Rows)+" "+strconv.Itoa(s.Grid.Cols) {
		s.step = 0
		return false
	}
	s.Notes = append(s.Notes, Dropped(first.number, first.number, "size"))
	return true
}

// even reports whether the rows are equally long and equally far apart.
func (s *Sheet) even() bool {
	first := s.rows[0]
	for i, r := range s.rows[1:] {
		if r.Len() != first.Len() || s.rows[i].apart || r.Start-s.rows[i].Start != s.rows[1].Start-first.Start {
			return false
		}
	}
	return first.Len() > 0
}

func (s *Sheet) takePacked() bool {
	first, last := s.rows[0], s.rows[len(s.rows)-1]
	if s.CSV && first.Len() > 1 || !s.allKnown(first.Of(s.text)) || !s.allKnown(last.Of(s.text)) {
		return false
	}
	if !s.Block && slices.ContainsFunc(s.rows, func(r row) bool { return !graphic(r.Of(s.text)) }) {
		return false
	}
	stride := first.Len()
	if len(s.rows) > 1 {
		stride = s.rows[1].Start - first.Start
	}
	s.view = solver.Grid{Rows: len(s.rows), Cols: first.Len(), Stride: stride, Cells: s.text[first.Start:last.End]}
	s.Grid, s.cut, s.step = &s.view, cutter{mode: packed}, 1
	return true
}

func (s *Sheet) takeSeparated() bool {
	first := s.rows[0].Of(s.text)
	if len(first) < 3 || len(first)%2 == 0 || !slices.Contains([]byte(", ;\t"), first[1]) || s.isOwn(first[1]) {
		return false
	}
	separator, cols := first[1], len(first)/2+1
	s.built.Reset()
	s.built.Cells = slices.Grow(s.built.Cells, cols*len(s.rows))[:cols*len(s.rows)]
	s.built.Shape(cols)
	for i, r := range s.rows {
		if !gather(s.built.Row(i), r.Of(s.text), separator) {
			return false
		}
	}
	// A header or an index shows in the first or the last row. What is strange in between is the kind's to report.
	cells := s.built.Cells
	if len(s.rows) > 3 && cells[2*cols] == cells[0]+2 && cells[3*cols] == cells[0]+3 {
		return false
	}
	if !graphic(cells) || !s.allKnown(cells[:cols]) || !s.allKnown(cells[len(cells)-cols:]) || bytes.IndexByte(cells, separator) >= 0 {
		return false
	}
	s.Grid, s.cut, s.step = &s.built, cutter{mode: delimited, separator: separator}, 2
	if separator == ' ' {
		s.cut.mode = spaced
	}
	return true
}

// gather copies every second byte of a line, and reports whether all the others are the separator.
func gather(cells, line []byte, separator byte) bool {
	const evenBytes = 0x00ff00ff00ff00ff
	pattern, stray, i := uint64(separator)*0x0100010001000100, uint64(0), 0
	for ; i+4 < len(cells); i += 4 {
		eight := binary.LittleEndian.Uint64(line[2*i:])
		stray |= eight&^evenBytes ^ pattern
		eight &= evenBytes
		eight = (eight | eight>>8) & 0x0000ffff0000ffff
		binary.LittleEndian.PutUint32(cells[i:], uint32(eight|eight>>16))
	}
	for ; i < len(cells)-1; i++ {
		cells[i] = line[2*i]
		stray |= uint64(line[2*i+1] ^ separator)
	}
	cells[i] = line[2*i]
	return stray == 0
}

// allKnown reports whether every byte is a token of the alphabet. It asks about each distinct byte once.
func (s *Sheet) allKnown(cells []byte) bool {
	var seen [256]bool
	for i, c := range cells {
		if !seen[c] {
			if seen[c] = true; !s.Alphabet.Knows(cells[i : i+1]) {
				return false
			}
		}
	}
	return true
}

// graphic reports whether a line is all ASCII with no space or control character, eight bytes at a time.
func graphic(line []byte) bool {
	const low, high = 0x2121212121212121, 0x8080808080808080
	if len(line) < 8 {
		return !slices.ContainsFunc(line, func(c byte) bool { return c < 0x21 || c >= 0x80 })
	}
	flags := func(at []byte) uint64 {
		eight := binary.LittleEndian.Uint64(at)
		return eight | (eight - low)
	}
	all := flags(line[len(line)-8:])
	for ; len(line) >= 32; line = line[32:] {
		all |= flags(line) | flags(line[8:]) | flags(line[16:]) | flags(line[24:])
	}
	for ; len(line) >= 8; line = line[8:] {
		all |= flags(line)
	}
	return all&high == 0
}
