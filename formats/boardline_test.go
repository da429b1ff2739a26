package formats

import (
	"slices"
	"strings"
	"testing"
)

func TestABoardsSideMayBeWrittenAtAnyLength(t *testing.T) {
	lines := strings.Repeat("10.00000000000000000000000 0 0 7 7\n", 2)
	got := read(sourceOf(t, "a.txt", "kind=knight", lines))
	if !slices.Equal(got.Answers, []string{"6", "6"}) {
		t.Errorf("got %q with %q, want two boards of 6 moves", got.Answers, got.Messages)
	}
}
