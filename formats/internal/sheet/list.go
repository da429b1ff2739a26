package sheet

import (
	"bytes"
	"regexp"

	"github.com/gridmill/gridmill/formats/internal/lex"
)

// findList looks for a list as Python or NumPy print it, and returns where its first bracket is.
func (s *Sheet) findList() (start int, ok bool) {
	if s.isOwn('[') || bytes.IndexByte(s.text, '[') < 0 {
		return 0, false
	}
	opening := regexp.MustCompile(`^\s*(?:(?:\w+ )?\w+\s*=\s*)?(?:[\w.]+\()?\[\s*(?:[\[('"\d#.-]|\w\W|np\.|True|False|$)`)
	for i, r := range s.rows {
		line := r.Of(s.text)
		if opening.Match(line) {
			for _, title := range s.rows[:i] {
				if !s.isBlank(title) {
					s.drop(title, "title")
				}
			}
			s.rows = s.rows[i:]
			return r.Start + bytes.IndexByte(line, '['), true
		}
		if !s.isBlank(r) && !IsProse(line, s.Alphabet) && !IsComment(line, s.Alphabet) {
			break
		}
	}
	return 0, false
}

// readList takes each innermost pair of brackets for a row; or, in a single list of strings, each string.
func (s *Sheet) readList(start int) error {
	lines := s.rows
	rows, strings, end, err := s.scanList(start, lines[0].number, lines[len(lines)-1].End)
	if err != nil {
		return err
	}
	for _, r := range lines {
		if r.End <= end || s.isBlank(r) {
			continue
		}
		if rest := s.text[max(r.Start, end):r.End]; r.Start >= end && (!IsProse(rest, s.Alphabet) || bytes.IndexByte(rest, '[') >= 0) || r.Start < end && bytes.IndexByte(rest, '[') >= 0 {
			return lex.Invalid("line %d: %s follows the list; part two puzzles with a blank line", r.number, quote(rest))
		} else if r.Start >= end {
			s.drop(r, "footer")
		}
	}
	if s.rows, s.cut.listed = rows, true; len(rows) == 1 && len(strings) > 0 {
		s.rows, s.cut.listed = strings, false
	}
	s.CSV = false
	s.chooseCutter(s.rows, 0)
	s.cut.listed = true
	return s.collect()
}

// scanList finds the innermost brackets and the strings of a list, or of several lists that are a row each.
func (s *Sheet) scanList(at, line, limit int) (rows, strings []row, end int, err error) {
	text, depth, inner, flat := s.text[:limit], 0, row{}, true
	for ; at < len(text); at++ {
		switch c := text[at]; c {
		case '\n':
			line++
		case '\'', '"':
			closing := bytes.IndexByte(text[at+1:], c)
			if closing < 0 {
				return nil, nil, 0, lex.Invalid("line %d: a quote is never closed", line)
			}
			strings = append(strings, row{Span: lex.Span{Start: at + 1, End: at + 1 + closing}, number: line})
			at += closing + 1
		case '[', '(':
			if c == '(' && inner.Start > 0 && text[at-1] >= '0' && text[at-1] != '[' { // as in np.int64(1)
				at += max(bytes.IndexByte(text[at:], ')'), 0)
				continue
			}
			if depth++; depth > 2 {
				return nil, nil, 0, lex.Invalid("line %d: the list is nested deeper than the rows of a grid", line)
			}
			inner, flat = row{Span: lex.Span{Start: at + 1}, number: line}, flat && depth == 1
		case ']', ')':
			if inner.Start > 0 {
				inner.End = at
				rows, inner = append(rows, inner), row{}
			}
			if depth--; depth == 0 && (!flat || !bytes.HasPrefix(bytes.TrimLeft(text[at+1:], ", \t\r\n"), []byte("["))) {
				if !flat {
					strings = nil
				}
				return rows, strings, at + 1, nil
			}
		default:
			if inner.Start == 0 && c > ' ' && c < 0x80 && c != ',' {
				return nil, nil, 0, lex.Invalid("line %d: %s stands between the rows of the list; was it printed in full?", line, quote(bytes.Fields(text[at:min(at+20, len(text))])[0]))
			}
		}
	}
	return nil, nil, 0, lex.Invalid("line %d: the list is never closed", line)
}
