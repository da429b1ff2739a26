package lex

import (
	"bytes"
	"testing"
)

func TestMayHaveLetterFindsEveryByteFromAUp(t *testing.T) {
	for at := range 19 {
		for c := range 256 {
			text := bytes.Repeat([]byte("@"), 19)
			text[at] = byte(c)
			if got := MayHaveLetter(text); got != (c >= 'A') {
				t.Fatalf("%q: got %v", text, got)
			}
		}
	}
}
