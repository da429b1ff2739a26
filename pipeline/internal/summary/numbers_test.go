package summary

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

func TestNumbersAreWrittenAsFmtWould(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 5000 {
		hash := rng.Uint64() >> rng.IntN(8)
		small := rng.IntN(300) - 10
		ns := 1 + rng.Int64N(1<<rng.IntN(40))
		got := appendMicroseconds(append(appendInt(append(appendHash(nil, hash), ' '), small), ' '), time.Duration(ns))
		want := fmt.Sprintf("x%x %d %d.%03d", hash, small, ns/1000, ns%1000)
		if string(got) != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}
