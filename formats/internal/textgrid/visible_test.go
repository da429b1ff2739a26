package textgrid

import (
	"bytes"
	"testing"
)

func TestOneInvisibleByteIsFoundAnywhere(t *testing.T) {
	for length := 1; length <= 130; length++ {
		// The spaces around the text must not be read.
		padded := bytes.Repeat([]byte{' '}, length+2)
		text := padded[1 : 1+length]
		copy(text, bytes.Repeat([]byte{'0'}, length))
		for at := range text {
			for _, c := range []byte{0, '\n', ' ', 0x80, 0xa1, 0xff, '!', '~', 0x7f} {
				text[at] = c
				want := ' ' < c && c < 0x80
				if isVisibleASCII(text) != want || isVisiblePortably(text) != want {
					t.Fatalf("wrong for %#x at %d of %d", c, at, length)
				}
			}
			text[at] = '0'
		}
	}
}
