package sheet

import (
	"bytes"
	"regexp"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// A cutter cuts a row into cells.
type cutter struct {
	mode      mode
	separator byte
	quotes    string
	long      []string // the user's tokens of several characters, which stay whole in a packed row
	listed    bool     // the rows came from a printed list
	spaces    bool     // a space is a cell
	fields    []lex.Field
}

type mode uint8

const (
	packed    mode = iota // cells side by side
	spaced                // white space between cells
	delimited             // a separator between cells, which may be padded or quoted
)

// cells appends the spans of a row's cells. Empty fields at its end are left off.
func (c *cutter) cells(into []lex.Span, text []byte, line lex.Span) []lex.Span {
	switch c.mode {
	case packed:
		if !c.spaces {
			line = lex.Trim(text, line)
		}
		return c.characters(into, text[:line.End], line.Start)
	case spaced:
		return c.words(into, text[:line.End], line.Start)
	default:
	}
	c.fields = lex.Fields(c.fields[:0], text, line, c.separator, c.quotes)
	filled := len(into)
	for _, field := range c.fields {
		cell := lex.Trim(text, field.Span)
		if cell.Len() == 0 && field.Len() > 0 && (c.spaces || field.Quoted && c.listed) {
			cell = lex.Span{Start: field.End - 1, End: field.End}
		}
		if into = append(into, cell); cell.Len() > 0 {
			filled = len(into)
		}
	}
	return into[:filled]
}

// bytesOf returns a row's cells without cutting it, where each is simply a byte.
func (c *cutter) bytesOf(text []byte, line lex.Span) ([]byte, bool) {
	if c.mode != packed || len(c.long) > 0 {
		return nil, false
	}
	if !c.spaces {
		line = lex.Trim(text, line)
	}
	var all byte
	for _, cell := range line.Of(text) {
		all |= cell
	}
	return line.Of(text), all < utf8.RuneSelf
}

func (c *cutter) characters(into []lex.Span, text []byte, at int) []lex.Span {
	for first := len(into); at < len(text); {
		r, size := rune(text[at]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRune(text[at:])
		}
		for _, token := range c.long {
			if len(token) > size && bytes.HasPrefix(text[at:], []byte(token)) {
				size = len(token)
			}
		}
		switch {
		case r >= utf8.RuneSelf && lex.IsInvisible(r):
		case r >= utf8.RuneSelf && len(into) > first && unicode.Is(unicode.Mn, r):
			into[len(into)-1].End = at + size
		default:
			into = append(into, lex.Span{Start: at, End: at + size})
		}
		at += size
	}
	return into
}

func (c *cutter) words(into []lex.Span, text []byte, at int) []lex.Span {
	for start := at; start <= len(text); {
		r, size := ' ', 1
		if at < len(text) {
			r, size = utf8.DecodeRune(text[at:])
		}
		if !lex.IsSpace(r) {
			at += size
			continue
		}
		if word := (lex.Span{Start: start, End: at}); word.Len() > 0 {
			if _, ok := lex.OpensQuote(text, start, c.quotes); ok && word.Len() > 2 && text[at-1] == text[start] {
				word = lex.Span{Start: start + 1, End: at - 1}
			}
			into = append(into, word)
		}
		at += size
		start = at
	}
	return into
}

// chooseCutter settles how the rows are cut, from those lines that are surely neither prose nor a size.
func (s *Sheet) chooseCutter(sample []row, separator byte) {
	s.cut = cutter{fields: s.cut.fields, listed: s.cut.listed, long: slices.DeleteFunc(slices.Clone(s.Alphabet.Own()), func(t string) bool { return len(t) < 2 })}
	for _, quote := range []byte(`"'`) {
		if !s.isOwn(quote) && (quote == '"' || s.cut.listed) {
			s.cut.quotes += string(rune(quote))
		}
	}
	last := lex.Trim(s.text, sample[len(sample)-1].Span).Of(s.text)
	if separator == 0 && !spacedDespiteCommas(last) {
		separator = s.voteSeparator(sample)
	}
	spaces := s.Alphabet.SpacesMayBeCells(func(token string) bool {
		return slices.ContainsFunc(sample, func(r row) bool { return bytes.Contains(r.Of(s.text), []byte(token)) })
	})
	switch {
	case separator != 0 && separator != ' ':
		s.cut.mode, s.cut.separator, s.cut.spaces = delimited, separator, spaces
	case spaces && !s.cut.listed && (s.isOwn(' ') || !s.alternates(sample)):
		s.cut.spaces = true
	case s.cut.listed || s.mostly(sample, func(line []byte) bool { return bytes.ContainsFunc(lex.Trimmed(line), isGap) }):
		s.cut.mode = spaced
	case s.isLoneNumber(last):
		s.cut.mode, s.cut.separator = delimited, ','
	}
}

func isGap(r rune) bool { return lex.IsSpace(r) && !lex.IsInvisible(r) }

// isLoneNumber reports whether a line without separators is one cell and not a row of digits.
func (s *Sheet) isLoneNumber(line []byte) bool {
	line = bytes.Trim(line, s.cut.quotes)
	_, isNumber := lex.AppendWhole(nil, line)
	if s.CSV {
		return s.Alphabet.Numeric || len(line) == 1 || isNumber && bytes.ContainsAny(line, ".") && len(bytes.TrimLeft(line, "0123456789")) == len(line)-1
	}
	return isNumber && bytes.Contains(bytes.ToLower(line), []byte("e+"))
}

// spacedDespiteCommas recognises a row of decimal commas, and a row of a matrix as R prints it.
func spacedDespiteCommas(line []byte) bool {
	return bytes.IndexByte(line, ',') >= 0 && bytes.IndexByte(line, ' ') >= 0 && bytes.IndexByte(line, ';') < 0 &&
		!bytes.Contains(line, []byte(", ")) && regexp.MustCompile(`^(-?\d+,\d+( +-?\d+,\d+)+|\[\d+,\] .*)$`).Match(line)
}

func (s *Sheet) voteSeparator(sample []row) byte {
	for _, separator := range []byte("\t;,|") {
		uses := func(line []byte) bool {
			line = lex.Trimmed(line)
			return bytes.IndexByte(line, separator) >= 0 && (separator != '|' || bytes.Count(line, []byte("|")) > 2 && !bytes.Contains(line, []byte("-")))
		}
		if !s.isOwn(separator) && s.mostly(sample, uses) {
			return separator
		}
	}
	return 0
}

// mostly polls the last few rows, which are the least likely to be headers. The very last breaks a tie.
func (s *Sheet) mostly(sample []row, test func(line []byte) bool) bool {
	votes := 0
	for i, r := range sample[max(len(sample)-5, 0):] {
		weight := 2
		if i == min(len(sample), 5)-1 {
			weight = 3
		}
		if !test(r.Of(s.text)) {
			weight = -weight
		}
		votes += weight
	}
	return votes > 0
}

// alternates reports whether every second character of every row is a space.
func (s *Sheet) alternates(sample []row) bool {
	for _, r := range sample {
		second := false
		for _, letter := range string(r.Of(s.text)) {
			if second && !isGap(letter) {
				return false
			}
			second = !second
		}
	}
	return slices.ContainsFunc(sample, func(r row) bool { return bytes.ContainsFunc(lex.Trim(s.text, r.Span).Of(s.text), isGap) })
}

func (s *Sheet) isOwn(c byte) bool { return slices.Contains(s.Alphabet.Own(), string(rune(c))) }

// Token returns what a cell stands for: its own text if that is a symbol, or else that text in its plain spelling.
// The result may be in room.
func Token(alphabet *solver.Alphabet, cell []byte, room *[]byte) []byte {
	if len(cell) == 1 && cell[0] < utf8.RuneSelf || alphabet.Knows(cell) {
		return cell
	}
	if _, scalar, ok := bytes.Cut(cell, []byte("(")); ok && len(scalar) > 1 && bytes.HasPrefix(cell, []byte("np.")) {
		return Token(alphabet, scalar[:len(scalar)-1], room) // NumPy 2 prints 1 as np.int64(1)
	}
	var isWhole bool
	if *room, isWhole = lex.AppendWhole((*room)[:0], cell); isWhole && bytes.ContainsAny(cell, ".,eE+-") {
		return *room
	}
	cell = lex.Unicode(cell)
	if r, size := utf8.DecodeRune(cell); size == len(cell) && isGap(r) {
		return []byte{' '}
	}
	if plain := bytes.TrimSuffix(cell, []byte("\ufe0f")); len(plain) > 0 && !alphabet.Knows(cell) {
		return plain
	}
	return cell
}

func (s *Sheet) token(cell lex.Span) []byte { return Token(s.Alphabet, cell.Of(s.text), &s.digits) }
