package wording

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A sentence is one wording, with the patterns that read it back. Each part but plain text is a group of them.
type sentence struct {
	source string
	parts  []part

	whole   *regexp.Regexp
	opening *regexp.Regexp // its first line; nil if that has no text of its own to be known by
	lines   int            // that are not blank
}

const cellPattern = `[(\[]?(?:-?\d+[\s,]+-?\d+|[a-z]\d+)[)\]]?`

// groupPatterns says what each placeholder matches. A route never begins as a number does, so the next answer cannot pass for one.
var groupPatterns = map[role]string{
	caseNumber: `(\d+)`,
	puzzleName: `([^\n]*?)`,
	inputWord:  `(\S+?)`,
	answer:     `([-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?)`,
	moves:      `(\d+)`,
	route:      `((?:[^\d\s+-][^\n]*?)?)`,
}

// groupPattern also knows the figures, and the cells, each of which matches a pattern.
func groupPattern(r role, cell string) string {
	switch {
	case r == cells:
		return `((?:` + cell + `(?:(?:[\s,]|->)+` + cell + `)*)?)`
	case r.isFigure():
		return `(\d+)`
	default:
		return groupPatterns[r]
	}
}

// A piece is a word, a mark or a placeholder, as a pattern.
type piece struct {
	pattern    string
	before     string // the white space before it
	isWordLike bool   // it would run together with a word beside it
	isText     bool
	mayBeEmpty bool
}

var textPiece = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s+|[\pL\pN]+|\S`) })

func newSentence(source string, parts []part, cell string) *sentence {
	pieces := piecesOf(parts, cell)
	s := &sentence{source: source, parts: parts, whole: compile(pieces), lines: 1}
	firstLine := pieces
	for i := 1; i < len(pieces); i++ {
		if strings.Contains(pieces[i].before, "\n") {
			firstLine = firstLine[:min(i, len(firstLine))]
			s.lines++
		}
	}
	if slices.ContainsFunc(firstLine, func(p piece) bool { return p.isText }) {
		s.opening = compile(firstLine)
	}
	return s
}

func piecesOf(parts []part, cell string) (pieces []piece) {
	space := ""
	add := func(p piece) {
		p.before = space
		space = ""
		pieces = append(pieces, p)
	}
	for _, p := range parts {
		switch p.role {
		case plainText:
			for _, text := range textPiece().FindAllString(p.text, -1) {
				if strings.TrimSpace(text) == "" {
					space += text
					continue
				}
				add(piece{pattern: regexp.QuoteMeta(text), isWordLike: strings.ContainsFunc(text, isLetterOrDigit), isText: true})
			}
		case plural:
			add(piece{pattern: "(" + loosely(p.text) + "|" + loosely(p.many) + ")", isWordLike: true, mayBeEmpty: p.text == "" || p.many == ""})
		default:
			add(piece{pattern: groupPattern(p.role, cell), isWordLike: true, mayBeEmpty: p.role == route || p.role == cells || p.role == puzzleName})
		}
	}
	return pieces
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

// loosely returns the pattern of a text with any white space in place of its own.
func loosely(text string) string {
	return strings.ReplaceAll(regexp.QuoteMeta(strings.ToValidUTF8(text, "?")), " ", `\s+`)
}

func compile(pieces []piece) *regexp.Regexp {
	var pattern strings.Builder
	for i, p := range pieces {
		if i > 0 {
			pattern.WriteString(gapBetween(pieces[i-1], p))
		}
		pattern.WriteString(strings.ToValidUTF8(p.pattern, "\ufffd"))
	}
	return regexp.MustCompile(`(?i)^\s*` + pattern.String() + `\s*$`)
}

// gapBetween asks for white space only where two pieces would run together without it.
func gapBetween(a, b piece) string {
	switch {
	case !a.isWordLike || !b.isWordLike:
		return `\s*`
	case a.mayBeEmpty && b.before != "":
		return `(?:\s+|\b)`
	case b.before == "":
		return ""
	case b.mayBeEmpty:
		return `(?:\s+|$)`
	default:
		return `\s+`
	}
}

// isBare reports whether the sentence is only a yes or a no.
func (s *sentence) isBare() bool {
	return !slices.ContainsFunc(s.parts, func(p part) bool { return p.role.tellsOfSolution() })
}

// sample is the sentence with 1 for each placeholder.
func (s *sentence) sample() (text []byte) {
	for _, p := range s.parts {
		if p.role == plainText {
			text = append(text, p.text...)
		} else {
			text = append(text, '1')
		}
	}
	return text
}

// A filling is the text that a claim has for a part.
type filling struct {
	*part
	found []byte
}

// fillings pairs a pattern's groups with their parts. It reports false if the text does not match.
func (s *sentence) fillings(pattern *regexp.Regexp, text []byte) (filled []filling, ok bool) {
	groups := pattern.FindSubmatch(text)
	if groups == nil {
		return nil, false
	}
	for i := range s.parts {
		if s.parts[i].role != plainText && len(filled)+1 < len(groups) {
			filled = append(filled, filling{part: &s.parts[i], found: groups[len(filled)+1]})
		}
	}
	return filled, true
}

// textFor returns the text for the first part of a role, or nil.
func textFor(filled []filling, wanted role) []byte {
	for _, f := range filled {
		if f.role == wanted {
			return f.found
		}
	}
	return nil
}
