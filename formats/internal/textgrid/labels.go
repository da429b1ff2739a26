package textgrid

// The fast path for labels. Cells near one another share few labels, so the text of each is kept in one word of a small
// cache. The word is stored whole, and the next cell overwrites what was not wanted.

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"

	"github.com/gridmill/gridmill/solver"
)

const cellWordBytes = 8

// labelClean is labelAny for a clean grid. It declines a lattice, which has fewer labels than cells, and labels too wide for a word.
func (p *Parser) labelClean(into []byte, solution *solver.Solution) (_ []byte, ok bool) {
	labels, cols := solution.Labels, solution.Cols
	if p.cellPitch == 0 || cols != p.Grid.Cols || len(labels) != p.Grid.Rows*cols {
		return into, false
	}
	width := len(strconv.Itoa(int(max(slices.Max(labels), 0))))
	if width >= cellWordBytes {
		return into, false
	}
	speller := p.newCellSpeller(solution.Scene(), width)
	outsideRows := len(p.text) - p.Grid.Rows*p.even.first.Len()
	into = slices.Grow(into, outsideRows+len(labels)*(width+len(speller.separator))+cellWordBytes)

	copied := 0
	for i := range p.Grid.Rows {
		row := p.even.row(i)
		into = append(into, p.text[copied:row.Start]...)
		into = speller.appendRow(into, labels[i*cols:][:cols], p.Grid.Row(i))
		copied = row.End
	}
	return append(into, p.text[copied:]...), true
}

// A cellSpeller writes the rows of one drawing.
type cellSpeller struct {
	scene     solver.Scene
	width     int // to which a cell is padded on its left
	separator string
	cache     []spelling // by the low bits of the key
}

// A spelling is the text of a cell and of the separator after it.
type spelling struct {
	key    int32 // the label, or for a cell without one the complement of its token
	length int32
	text   [cellWordBytes]byte
}

func (p *Parser) newCellSpeller(scene solver.Scene, width int) cellSpeller {
	const slotsPerCol, maxSlots = 4, 1 << 14
	slots := min(slotsPerCol<<bits.Len(uint(p.Grid.Cols)), maxSlots)
	s := cellSpeller{scene: scene, width: width, cache: make([]spelling, slots)}
	s.cache[0].key = 1 // which belongs in another slot, so that this one is empty like the rest
	switch {
	case p.dialect.layout == delimited:
		s.width, s.separator = 0, string(rune(p.dialect.separator))
	case p.dialect.layout == spaced || width > 1:
		s.separator = " "
	}
	return s
}

// appendRow needs room for the row, and a word to spare.
func (s *cellSpeller) appendRow(into []byte, labels []int32, tokens []byte) []byte {
	room, end := into[:cap(into)], len(into)
	cache := s.cache
	tokens = tokens[:len(labels)]
	for col, label := range labels {
		// A cell without a label has -1, all ones. A branch on that could not be predicted.
		key := label ^ int32(tokens[col])&(label>>31)
		cell := &cache[int(key)&(len(cache)-1)]
		if cell.key != key {
			s.spell(cell, key)
		}
		binary.LittleEndian.PutUint64(room[end:end+cellWordBytes], binary.LittleEndian.Uint64(cell.text[:]))
		end += int(cell.length)
	}
	return room[:end-len(s.separator)]
}

func (s *cellSpeller) spell(cell *spelling, key int32) {
	var buffer [cellWordBytes]byte
	token := buffer[:0]
	if key < 0 {
		token = append(token, s.scene.Unlabelled(byte(^key)))
	} else {
		token = strconv.AppendInt(token, int64(key), 10)
	}
	text := appendSpaces(cell.text[:0], s.width-len(token))
	text = append(text, token...)
	text = append(text, s.separator...)
	cell.key, cell.length = key, int32(len(text))
}
