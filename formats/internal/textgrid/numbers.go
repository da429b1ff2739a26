package textgrid

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// A row of plain numbers is digits, and the # of walls, with one separator between two cells and none at either end.
// Each field is then its own token, so the stages count and copy such a row without cutting it.

// plainSeparator returns what would part the cells of a row of plain numbers.
func (p *Parser) plainSeparator() (separator byte, ok bool) {
	switch {
	case !p.style.Alphabet.Numeric || p.dialect.layout == packed:
		return 0, false
	case p.dialect.layout == spaced:
		return ' ', true
	default:
		separator = p.dialect.separator
		return separator, lex.Contains([]byte("\t;,|"), separator)
	}
}

// findPlainRows gives the rows of plain numbers their widths.
func (p *Parser) findPlainRows() {
	separator, ok := p.plainSeparator()
	if !ok {
		return
	}
	for i, row := range p.rows {
		content := p.textOf(row)
		if len(content) <= maxPlainRow && arePlainNumbers(content, separator) {
			p.rows[i].plainWidth = int32(bytes.Count(content, []byte{separator}) + 1)
		}
	}
}

// maxPlainRow is the length of a line whose width is sure to fit its field.
const maxPlainRow = 1<<31 - 1

// arePlainNumbers looks at eight bytes at a time. A flag is the high bit of a byte.
func arePlainNumbers(content []byte, separator byte) bool {
	const (
		eachByte = 0x0101010101010101
		highBits = 0x8080808080808080
		lowBits  = 0x7f7f7f7f7f7f7f7f
	)
	if len(content) < 8 || content[0] == separator || content[len(content)-1] == separator {
		return false
	}
	separators := uint64(separator) * eachByte
	// The words overlap by a byte, so that two separators in a row are seen together.
	for at := 0; ; at += 7 {
		at = min(at, len(content)-8)
		eight := binary.LittleEndian.Uint64(content[at : at+8])
		// These sums hold only for ASCII, and any other byte flags itself.
		notSeparator := (eight ^ separators) + lowBits
		notWall := (eight ^ '#'*eachByte) + lowBits
		notDigit := (eight ^ '0'*eachByte) + (0x80-10)*eachByte
		strange := eight | notSeparator&notWall&notDigit
		doubled := ^(notSeparator | notSeparator>>8 | 1<<63)
		if (strange|doubled)&highBits != 0 {
			return false
		}
		if at == len(content)-8 {
			return true
		}
	}
}

// collectPlainRow adds the cells of a row of plain numbers, after its leading fields.
func (p *Parser) collectPlainRow(row line) {
	separator, _ := p.plainSeparator()
	content := p.textOf(row)
	for range p.leadingFields {
		content = content[bytes.IndexByte(content, separator)+1:]
	}
	p.built.AddFields(content, separator)
}

// plainBytes is the length of all the rows of plain numbers, each with a separator after it.
func (p *Parser) plainBytes() (total int) {
	for _, row := range p.rows {
		if row.plainWidth > 0 {
			total += row.Len() + 1
		}
	}
	return total
}

// firstCellsOf is cellsOf for a caller that needs only so many. It cuts no more of a row of plain numbers.
func (p *Parser) firstCellsOf(l line, count int) []lex.Span {
	if int(l.plainWidth) <= count {
		return p.cellsOf(l)
	}
	separator, _ := p.plainSeparator()
	end := l.Start
	for range count {
		end += bytes.IndexByte(p.text[end:], separator) + 1
	}
	l.End = end - 1
	return p.cellsOf(l)
}

// AddNumbers adds the items of a list to a grid, if they are plain numbers with a comma, and perhaps a space, between them.
// Otherwise it adds nothing. It may use room.
func AddNumbers(grid *solver.Grid, items []byte, room *[]byte) bool {
	if lex.Contains(items, ' ') {
		*room = withoutSpacesAfterCommas(*room, items)
		items = *room
	}
	if lex.Contains(items, '#') || !arePlainNumbers(items, ',') {
		return false
	}
	grid.AddFields(items, ',')
	return true
}

func withoutSpacesAfterCommas(room, text []byte) []byte {
	room = slices.Grow(room[:0], len(text))[:len(text)]
	kept := 0
	var lastTwo uint16
	for _, c := range text {
		room[kept] = c
		lastTwo = lastTwo<<8 | uint16(c)
		if lastTwo != ','<<8|' ' {
			kept++
		}
	}
	return room[:kept]
}
