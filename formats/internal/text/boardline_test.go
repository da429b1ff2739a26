package text

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver"
)

func TestTheQuickTestKeepsEveryFileThatThePollTakesForBoards(t *testing.T) {
	alphabet := new(solver.Solver).Alphabet(solver.Options{Kind: solver.Knight})
	lines := []string{
		"8 0 0 7 7", "8,(0,0),(7,7)", " 8 0 0 7 7 # far", "3", "", "# a comment", "0 1 0 1 0", "0101",
		strings.Repeat("#", 40), strings.Repeat("01", 20), strings.Repeat(".#", 20),
		"10.00000000000000000000000 0 0 7 7", strings.Repeat("0", 30) + "8,0,0,7,7", strings.Repeat("01", 20) + " ",
	}
	taken, spared := 0, 0
	for seed := range uint64(1000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var text strings.Builder
		for range 1 + rng.IntN(4) {
			text.WriteString(strings.Repeat(lines[rng.IntN(len(lines))]+"\n", 1+rng.IntN(12)))
		}
		head := []byte(text.String())
		poll := pollLines(head, alphabet)
		switch {
		case poll.hasPuzzleLines() && !mayHaveBoardLines(head):
			t.Fatalf("seed %d: the boards of %q are missed", seed, head)
		case poll.hasPuzzleLines():
			taken++
		case !mayHaveBoardLines(head):
			spared++
		}
	}
	if taken == 0 || spared == 0 {
		t.Errorf("%d files were taken and %d were spared the poll", taken, spared)
	}
}
