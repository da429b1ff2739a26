package sheet

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// These tests tell words from rows by the line alone. They lean towards rows: a title taken for a row is an
// error that the user sees, while a row taken for a title would be a wrong answer.

// lookAlikes are the letters that people mistype for 0 and 1.
const lookAlikes = "OolI"

// proseWindow is how much of a line is searched for words.
const proseWindow = 400

// IsFence reports whether a line opens or closes a Markdown code block.
func IsFence(line []byte, alphabet *solver.Alphabet) bool {
	return bytes.HasPrefix(lex.Trimmed(line), []byte("```")) && !alphabet.Knows([]byte("`"))
}

// IsProse reports whether a line holds a word: three different letters in a run, at least one of them neither a
// symbol nor a likely slip for one. Letters must also be a fair part of the line.
func IsProse(line []byte, alphabet *solver.Alphabet) bool {
	line = line[:min(len(line), proseWindow)]
	if !slices.ContainsFunc(line, func(c byte) bool { return c >= 'A' }) {
		return false
	}
	var word []rune
	letters, others, foreign, found := 0, 0, false, false
	for _, r := range string(line) {
		if !unicode.IsLetter(r) {
			if word, foreign = word[:0], false; !lex.IsSpace(r) && !strings.ContainsRune(",;=-", r) {
				others++
			}
			continue
		}
		if letters++; !slices.Contains(word, unicode.ToLower(r)) {
			word = append(word, unicode.ToLower(r))
		}
		foreign = foreign || !strings.ContainsRune(lookAlikes, r) && !alphabet.Knows([]byte(string(r)))
		found = found || foreign && len(word) >= 3
	}
	return found && 5*letters >= others && !repeats(line) && !slices.ContainsFunc(alphabet.Own(), func(token string) bool {
		return len(token) >= 3 && bytes.Contains(line, []byte(token)) && strings.IndexFunc(token, unicode.IsLetter) >= 0
	})
}

// repeats reports whether a line is the same one or two words over and over, as a row of symbols that are words is.
func repeats(line []byte) bool {
	words := bytes.FieldsFunc(line, func(r rune) bool { return lex.IsSpace(r) || strings.ContainsRune(`,;"|`, r) })
	if len(words) < 3 {
		return false
	}
	if len(line) == proseWindow {
		words = words[:len(words)-1] // it may be cut short
	}
	slices.SortFunc(words, bytes.Compare)
	return len(slices.CompactFunc(words, bytes.Equal)) <= 2
}

// IsComment reports whether a line is a comment. Since # is also a wall, it must be followed by words.
func IsComment(line []byte, alphabet *solver.Alphabet) bool {
	line = lex.Trimmed(line)
	if len(line) == 0 || slices.Contains(alphabet.Own(), string(line[:1])) {
		return false
	}
	switch line[0] {
	case '/':
		return bytes.HasPrefix(line, []byte("// ")) || bytes.HasPrefix(line, []byte("//")) && IsProse(line, alphabet)
	case '#', '%':
		return IsProse(line, alphabet)
	}
	return false
}

// WithoutComment cuts a comment off the end of a line.
func WithoutComment(text []byte, line lex.Span, alphabet *solver.Alphabet) lex.Span {
	content := line.Of(text)
	for _, mark := range []string{" # ", " // "} {
		at := bytes.LastIndex(content, []byte(mark))
		if at > 0 && len(lex.Trimmed(content[:at])) > 0 && IsComment(content[at:], alphabet) && !bytes.HasSuffix(lex.Trimmed(content), []byte("#")) {
			return lex.Span{Start: line.Start, End: line.Start + at}
		}
	}
	return line
}

// IsCaption reports whether a line that stands alone between blank lines belongs to a grid beside it
// and is no puzzle of its own.
func IsCaption(line []byte, alphabet *solver.Alphabet) bool {
	known, all := 0, 0
	for _, r := range string(line) {
		if lex.IsSpace(r) || r == ',' || r == ';' {
			continue
		}
		if all++; alphabet.Knows([]byte(string(r))) || strings.ContainsRune(lookAlikes, r) {
			known++
		}
	}
	_, _, isSize := sizeIn(bytes.TrimPrefix(line, []byte("#")))
	return 2*known < all || isSize && known < all
}

// isRule reports whether a line is the rule under a Markdown table's header.
func isRule(line []byte) bool {
	return bytes.Contains(line, []byte("--")) && bytes.Contains(line, []byte("|")) && len(bytes.Trim(line, "|-: ")) == 0
}

// sizeIn reads a line of the form ROWS COLS, ROWSxCOLS or N. For N, cols is 0.
func sizeIn(line []byte) (rows, cols int, ok bool) {
	if len(line) > 60 {
		return 0, 0, false
	}
	fields := bytes.FieldsFunc(line, func(r rune) bool { return lex.IsSpace(r) || strings.ContainsRune(",;x×", r) })
	var numbers [2]int
	for i, field := range fields {
		if i == 2 || field[0] == '0' || len(bytes.Trim(field, "0123456789")) > 0 {
			return 0, 0, false
		}
		if numbers[i], ok = lex.Int(field); !ok {
			return 0, 0, false
		}
	}
	return numbers[0], numbers[1], len(fields) > 0 && (len(fields) == 2 || !bytes.ContainsAny(line, "x×"))
}
