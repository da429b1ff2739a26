package movingai

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

// countCornersPlainly counts the borders between letters that only one of two rows has.
func countCornersPlainly(above, below []byte) (corners int) {
	borders := make([]int, len(above))
	for _, row := range [][]byte{above, below} {
		for col := 1; col < len(row); col++ {
			if row[col-1] != row[col] {
				borders[col]++
			}
		}
	}
	for _, rows := range borders {
		if rows == 1 {
			corners++
		}
	}
	return corners
}

func TestCornersAreCountedAsAPlainScanCountsThem(t *testing.T) {
	const letters = "...@TW"
	for seed := range uint64(2000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		above := make([]byte, 1+rng.IntN(17))
		for col := range above {
			above[col] = letters[rng.IntN(len(letters))]
		}
		below := bytes.Clone(above)
		for range rng.IntN(4) {
			below[rng.IntN(len(below))] = letters[rng.IntN(len(letters))]
		}
		got, want := countCorners(above, below), countCornersPlainly(above, below)
		if got != want {
			t.Fatalf("seed %d: %q over %q has %d corners, want %d", seed, above, below, got, want)
		}
	}
}
