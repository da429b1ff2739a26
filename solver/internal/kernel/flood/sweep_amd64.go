//go:build !purego

package flood

import (
	"golang.org/x/sys/cpu"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// growRows is growWords for all the rows.
func growRows(next, reached, fresh *grid.Bits) (changed int) {
	const wordsPerVector = 4
	first, end := fresh.RowStart(0), fresh.RowStart(fresh.Rows)
	words := (end - first) &^ (wordsPerVector - 1)
	if words > 0 && cpu.X86.HasAVX2 {
		changed = growAVX2(&next.Words[first], &reached.Words[first], &fresh.Words[first], words, fresh.Stride)
		first += words
	}
	return changed + growWords(next, reached, fresh, first, end)
}

// growAVX2 needs a positive multiple of four words.
//
//go:noescape
func growAVX2(next, reached, fresh *uint64, words, stride int) (changed int)
