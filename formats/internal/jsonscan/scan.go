// Package jsonscan walks JSON by byte position. An annotated record is the input's own bytes with one key added,
// and a matrix must be read at memory speed, so nothing is decoded that is not asked for. Beyond the standard it
// takes the NaN and Infinity that Python writes.
package jsonscan

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"math"
	"unicode/utf8"

	"github.com/gridmill/gridmill/formats/internal/lex"
)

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

// SkipSpace returns the first offset from at that is not white space.
func SkipSpace(text []byte, at int) int {
	for at < len(text) && text[at] <= ' ' && (text[at] == ' ' || text[at] == '\n' || text[at] == '\r' || text[at] == '\t') {
		at++
	}
	return at
}

// Skip checks the value that begins at an offset, and returns where it ends. It may nest so many levels deep.
func Skip(text []byte, at, depth int) (int, error) {
	if at >= len(text) {
		return at, unexpected(text, at, "a value")
	}
	switch c := text[at]; {
	case c == '"':
		return skipString(text, at)
	case (c == '[' || c == '{') && depth <= 0:
		return at, &Error{Offset: at, Cause: "the JSON is nested too deep", TooDeep: true}
	case c == '[':
		return skipArray(text, at, depth)
	case c == '{':
		return Object(text, at, depth, func(_, _ lex.Span) {})
	}
	return skipScalar(text, at)
}

// Object is Skip for an object, and shows each key, with its quotes, and value.
func Object(text []byte, at, depth int, visit func(key, value lex.Span)) (int, error) {
	if at = SkipSpace(text, at+1); at < len(text) && text[at] == '}' {
		return at + 1, nil
	}
	for {
		if at >= len(text) || text[at] != '"' {
			return at, unexpected(text, at, "a key in double quotes")
		}
		end, err := skipString(text, at)
		if err != nil {
			return end, err
		}
		key := lex.Span{Start: at, End: end}
		if at = SkipSpace(text, end); at >= len(text) || text[at] != ':' {
			return at, unexpected(text, at, "a colon")
		}
		at = SkipSpace(text, at+1)
		if end, err = Skip(text, at, depth-1); err != nil {
			return end, err
		}
		visit(key, lex.Span{Start: at, End: end})
		if at = SkipSpace(text, end); at < len(text) && text[at] == '}' {
			return at + 1, nil
		}
		if at >= len(text) || text[at] != ',' {
			return at, unexpected(text, at, "a comma or }")
		}
		at = SkipSpace(text, at+1)
	}
}

func skipArray(text []byte, at, depth int) (int, error) {
	if at = SkipSpace(text, at+1); at < len(text) && text[at] == ']' {
		return at + 1, nil
	}
	for {
		at = SkipSpace(text, SkipDigits(text, at))
		end, err := Skip(text, at, depth-1)
		if err != nil {
			return end, err
		}
		if at = SkipSpace(text, end); at < len(text) && text[at] == ']' {
			return at + 1, nil
		}
		if at >= len(text) || text[at] != ',' {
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
		case c != '\\':
		case at+1 < len(text) && bytes.IndexByte([]byte(`"\/bfnrt`), text[at+1]) >= 0:
			at++
		case at+5 < len(text) && text[at+1] == 'u' && len(bytes.Trim(text[at+2:at+6], "0123456789abcdefABCDEF")) == 0:
			at += 5
		default:
			return at, unexpected(text, at+1, "an escape such as \\n")
		}
	}
	return at, unexpected(text, at, "a closing quote")
}

func skipScalar(text []byte, at int) (int, error) {
	end := at
	for end < len(text) && lex.IsDigit(text[end]) {
		end++
	}
	plain := end
	for end < len(text) && (lex.IsDigit(text[end]) || text[end]|0x20-'a' < 26 || text[end] == '.' || text[end] == '+' || text[end] == '-') {
		end++
	}
	if end == plain && end > at && (text[at] != '0' || end == at+1) {
		return end, nil
	}
	switch word := text[at:end]; string(word) {
	case "NaN", "Infinity", "-Infinity":
	default:
		if !json.Valid(word) {
			return at, unexpected(text, at, "a value")
		}
	}
	return end, nil
}

// Items yields the values of an array that has been checked.
func Items(array []byte) iter.Seq[lex.Span] {
	return func(yield func(lex.Span) bool) {
		for at := SkipSpace(array, 1); at < len(array)-1; {
			end, err := Skip(array, at, math.MaxInt)
			if err != nil || !yield(lex.Span{Start: at, End: end}) {
				return
			}
			at = SkipSpace(array, SkipSpace(array, end)+1)
		}
	}
}

// Members shows each decoded key and value of an object that has been checked.
func Members(object []byte, visit func(key []byte, value lex.Span)) {
	_, _ = Object(object, 0, math.MaxInt, func(key, value lex.Span) { visit(Text(key.Of(object)), value) })
}

// Valid reports whether a text is exactly one value.
func Valid(text []byte, depth int) bool {
	end, err := Skip(text, 0, depth)
	return err == nil && end == len(text)
}

// Text returns what a checked string says, or any other value as it is written.
func Text(value []byte) []byte {
	if len(value) < 2 || value[0] != '"' {
		return value
	}
	if bytes.IndexByte(value, '\\') < 0 {
		return value[1 : len(value)-1]
	}
	var decoded string
	_ = json.Unmarshal(bytes.ReplaceAll(lex.Unicode(value), []byte("\t"), []byte(`\t`)), &decoded) // Skip has checked the escapes
	return []byte(decoded)
}

// AppendString writes text as a JSON string.
func AppendString(into, text []byte) []byte {
	into = append(into, '"')
	from := 0
	for i, c := range text {
		if c < ' ' || c == '"' || c == '\\' {
			into, from = append(into, text[from:i]...), i+1
			if c < ' ' {
				into = fmt.Appendf(into, `\u%04x`, c)
			} else {
				into = append(into, '\\', c)
			}
		}
	}
	return append(append(into, text[from:]...), '"')
}
