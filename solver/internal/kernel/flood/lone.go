package flood

import "github.com/gridmill/gridmill/solver/internal/grid"

// hasLoneCell reports whether some fresh cell has no neighbour that is fresh or a source. Nothing can spread to such
// a cell. Among scattered walls that is by far the likeliest way to be cut off, and one pass over the words finds it.
func hasLoneCell(fresh, sources *grid.Bits, moves grid.Moves) bool {
	stride := fresh.Stride
	first, end := fresh.RowStart(0), fresh.RowStart(fresh.Rows)
	carriers := func(word int) uint64 { return fresh.Words[word] | sources.Words[word] }
	beside := func(word int) uint64 {
		return carriers(word)<<1 | carriers(word)>>1 | carriers(word-1)>>63 | carriers(word+1)<<63
	}
	for word := first; word < end; word++ {
		lone := fresh.Words[word] &^ (fresh.Words[word-stride] | fresh.Words[word+stride])
		if lone == 0 {
			continue
		}
		lone &^= beside(word) | carriers(word-stride) | carriers(word+stride)
		if moves != grid.Four {
			lone &^= beside(word-stride) | beside(word+stride)
		}
		if lone != 0 {
			return true
		}
	}
	return false
}
