// Package jsonscan walks JSON by byte position. An annotated record is the input's own bytes with one key added,
// and a matrix must be read at memory speed, so nothing is decoded that is not asked for. Beyond the standard it
// takes the NaN and Infinity that Python writes, and tabs in strings.
package jsonscan

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/gridmill/gridmill/formats/internal/lex"
)

// Space is the set of white space between JSON values.
const Space = " \t\r\n"

// Error is a fault in the syntax.
type Error struct {
	Offset  int
	Cause   string
	TooDeep bool
}

func (e *Error) Error() string { return e.Cause }

func unexpected(text []byte, at int, wanted string) error {
	if at >= len(text) {
		return &Error{Offset: len(text), Cause: "the JSON is cut short: " + wanted + " should follow"}
	}
	found, _ := utf8.DecodeRune(text[at:])
	return &Error{Offset: at, Cause: fmt.Sprintf("bad JSON: %q where %s should be", found, wanted)}
}

// IsAt reports whether a text has a byte at an offset, which may be past its end.
func IsAt(text []byte, at int, c byte) bool { return at < len(text) && text[at] == c }

// isSpace begins with the one comparison that settles nearly every byte.
func isSpace(c byte) bool { return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t') }

// SkipSpace returns the first offset from at that is not white space.
func SkipSpace(text []byte, at int) int {
	for at < len(text) && isSpace(text[at]) {
		at++
	}
	return at
}

// Valid reports whether a text is exactly one value, nested at most so deep.
func Valid(text []byte, depth int) bool {
	end, err := Skip(text, 0, depth)
	return err == nil && end == len(text)
}

// Skip checks the value that begins at an offset, and returns where it ends. It may nest so many levels deep.
func Skip(text []byte, at, depth int) (int, error) {
	if at >= len(text) {
		return at, unexpected(text, at, "a value")
	}
	switch c := text[at]; {
	case c == '"':
		return skipString(text, at)
	case c != '[' && c != '{':
		return skipScalar(text, at)
	case depth <= 0:
		return at, &Error{Offset: at, Cause: "the JSON is nested too deep", TooDeep: true}
	case c == '[':
		return skipArray(text, at, depth)
	default:
		return SkipObject(text, at, depth, func(_, _ lex.Span) {})
	}
}

// SkipObject is Skip for an object. It shows each key, with its quotes, and each value.
func SkipObject(text []byte, at, depth int, visit func(key, value lex.Span)) (int, error) {
	at = SkipSpace(text, at+1)
	if IsAt(text, at, '}') {
		return at + 1, nil
	}
	for {
		if !IsAt(text, at, '"') {
			return at, unexpected(text, at, "a key in double quotes")
		}
		end, err := skipString(text, at)
		if err != nil {
			return end, err
		}
		key := lex.Span{Start: at, End: end}

		at = SkipSpace(text, end)
		if !IsAt(text, at, ':') {
			return at, unexpected(text, at, "a colon")
		}
		at = SkipSpace(text, at+1)
		end, err = Skip(text, at, depth-1)
		if err != nil {
			return end, err
		}
		visit(key, lex.Span{Start: at, End: end})

		at = SkipSpace(text, end)
		if IsAt(text, at, '}') {
			return at + 1, nil
		}
		if !IsAt(text, at, ',') {
			return at, unexpected(text, at, "a comma or }")
		}
		at = SkipSpace(text, at+1)
	}
}

func skipArray(text []byte, at, depth int) (int, error) {
	at = SkipSpace(text, at+1)
	if IsAt(text, at, ']') {
		return at + 1, nil
	}
	if IsAt(text, at, '"') {
		at = SkipEvenStrings(text, at)
	}
	for {
		at = SkipSpace(text, SkipDigits(text, at))
		end, err := Skip(text, at, depth-1)
		if err != nil {
			return end, err
		}
		at = SkipSpace(text, end)
		if IsAt(text, at, ']') {
			return at + 1, nil
		}
		if !IsAt(text, at, ',') {
			return at, unexpected(text, at, "a comma or ]")
		}
		at = SkipSpace(text, at+1)
	}
}

func skipString(text []byte, at int) (int, error) {
	for at = SkipPlain(text, at+1); at < len(text); at++ {
		switch c := text[at]; {
		case c == '"':
			return at + 1, nil
		case c < ' ' && c != '\t':
			return at, unexpected(text, at, "a closing quote")
		case c == '\\':
			length := escapeLength(text[at+1:])
			if length == 0 {
				return at, unexpected(text, at+1, `an escape such as \n`)
			}
			at += length
		}
	}
	return at, unexpected(text, at, "a closing quote")
}

// escapeLength measures the escape that follows a backslash. It is 0 if there is none.
func escapeLength(text []byte) int {
	const unicodeLength = len("u0000")
	switch {
	case len(text) > 0 && strings.IndexByte(`"\/bfnrt`, text[0]) >= 0:
		return 1
	case len(text) >= unicodeLength && text[0] == 'u' && lex.HasOnly(text[1:unicodeLength], lex.Digits+"abcdefABCDEF"):
		return unicodeLength
	default:
		return 0
	}
}

func skipScalar(text []byte, at int) (int, error) {
	end := at
	for end < len(text) && lex.IsDigit(text[end]) {
		end++
	}
	digits := end - at
	for end < len(text) && isScalarByte(text[end]) {
		end++
	}
	word := text[at:end]
	isPlainNumber := digits > 0 && digits == len(word) && (word[0] != '0' || digits == 1)
	if isPlainNumber || isPythonNumber(word) || json.Valid(word) {
		return end, nil
	}
	return at, unexpected(text, at, "a value")
}

func isScalarByte(c byte) bool {
	const lowerCaseBit = 0x20
	lower := c | lowerCaseBit
	return lex.IsDigit(c) || ('a' <= lower && lower <= 'z') || c == '.' || c == '+' || c == '-'
}

func isPythonNumber(word []byte) bool {
	return string(word) == "NaN" || string(word) == "Infinity" || string(word) == "-Infinity"
}
