package movingai

import (
	"bytes"
	"testing"
)

func TestEveryByteIsComparedWithTildeInEveryPlace(t *testing.T) {
	for length := 1; length <= 25; length++ {
		for place := range length {
			for value := range 256 {
				row := bytes.Repeat([]byte("~"), length)
				row[place] = byte(value)
				if isUpToTilde(row) != (value <= '~') {
					t.Fatalf("wrong for %q", row)
				}
			}
		}
	}
}
