package lex

import (
	"math/rand/v2"
	"testing"
)

func TestPlainNumbersAreReadAsAnyOthers(t *testing.T) {
	const characters = "00123456789 -.e"
	rng := rand.New(rand.NewPCG(1, 0))
	for range 10_000 {
		text := make([]byte, rng.IntN(12))
		for i := range text {
			text[i] = characters[rng.IntN(len(characters))]
		}
		got, gotOK := Int(text)
		want, wantOK := spelledInt(text)
		if got != want || gotOK != wantOK {
			t.Fatalf("%q: got %d (%t), want %d (%t)", text, got, gotOK, want, wantOK)
		}
	}
}
