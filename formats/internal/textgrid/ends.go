package textgrid

import (
	"bytes"

	"github.com/gridmill/gridmill/formats/internal/lex"
)

// The parts of a line that states a start or a goal.
const (
	endName  = `(?:(?:start|begin|source|src|from|origin|entry|entrance|goal|end|finish|target|dest|dst|to|exit)[a-z_ ]*[:=,;]?|[sg] *[:=])`
	endPlace = `\s*[(\[{]?\s*-?\d+[\s,;]+-?\d+\s*[)\]}]?`
)

var (
	lineOfEnds = compiled(`(?i)^[\s#/%*-]*(?:` + endName + endPlace + `[\s,;.]*){1,2}$`)
	// promptLine matches what was typed to Python or IPython.
	promptLine = compiled(`^(?:>>>|In ?\[\d+\]:) +\pL`)
)

// StatesEnds reports whether a line only gives a start, a goal or both, as "Goal: (2, 0)" and "start 0 0 end 2 0" do.
// The rules for words would miss it: it is mostly cells, and each letter of "Goal" is a symbol or a slip for one.
func StatesEnds(content []byte) bool {
	const maxLength = 100
	mayStateEnds := len(content) <= maxLength && bytes.ContainsAny(content, lex.Digits) && lex.MayHaveLetter(content)
	return mayStateEnds && lineOfEnds().Match(content)
}

// isLineOfEnds reports whether a line states ends, in words that are not the user's symbols.
func (p *Parser) isLineOfEnds(l line) bool {
	return StatesEnds(p.textOf(l)) && !hasSymbolWord(p.textOf(l), p.style.Alphabet)
}

func isPrompt(content []byte) bool {
	return (bytes.HasPrefix(content, []byte(">>>")) || bytes.HasPrefix(content, []byte("In"))) && promptLine().Match(content)
}
