package bitbfs

import (
	"math"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// To expand an entry is to set its cells in their plane, and to push the unseen cells above, beside and below them.
// The inner loops expand entries from the head until they meet the tail or a limit, and return the new head and tail.
// They stop early at an entry with a cell on either end of its word, and leave it to expandAcrossWords.
const wordEnds = firstCell | lastCell

// A pushWindow is the queue from its tail on. Only three entries are written; with a fourth, &3 spares the bounds checks.
type pushWindow = [4]entry

// push appends those of three words that have cells, and returns how many did. The place is that of the word beside.
//
// Which way a corridor bends cannot be predicted, so there is no branch: each entry is written, and an empty one is
// overwritten by the next.
func push(into *pushWindow, above, beside, below, place, stride uint64) int {
	second := oneIfAny(above)
	third := second + oneIfAny(beside)
	into[0] = entry{above, place - stride}
	into[second&3] = entry{beside, place}
	into[third&3] = entry{below, place + stride}
	return int(third + oneIfAny(below))
}

// oneIfAny is 1 if a word has a cell and otherwise 0, without a branch.
func oneIfAny(cells uint64) uint64 {
	_, carry := bits.Add64(cells, math.MaxUint64, 0)
	return carry
}

// diagonalMask is all ones if the rule has diagonal steps, and otherwise empty.
func diagonalMask(moves grid.Moves) uint64 {
	if moves == grid.Four {
		return 0
	}
	return math.MaxUint64
}

// expandPortably is the inner loop for four moves, and for diagonal steps that pass anywhere.
func expandPortably(unseen []uint64, planes []wordPlanes, entries []entry, diagonals uint64, stride, head, tail, limit int) (int, int) {
	entries = entries[:len(entries):len(entries)] // one register then serves for both length and capacity
	for ; head < tail && head < limit; head++ {
		cells, word, plane := entries[head].cells, entries[head].word(), entries[head].plane()
		if cells&wordEnds != 0 {
			break
		}
		planes[word][plane] |= cells
		sideways := cells<<1 | cells>>1
		vertical := cells | sideways&diagonals
		unseenAbove, unseenBeside, unseenBelow := &unseen[word-stride], &unseen[word], &unseen[word+stride]
		above := vertical & *unseenAbove
		beside := sideways & *unseenBeside
		below := vertical & *unseenBelow
		*unseenAbove ^= above
		*unseenBeside ^= beside
		*unseenBelow ^= below
		window := (*pushWindow)(entries[tail : tail+len(pushWindow{})])
		tail += push(window, above, beside, below, placeOf(word, planeAfter(plane)), uint64(stride))
	}
	return head, tail
}

// expandByRule is the inner loop for the rules that look at the sides of a diagonal step.
func (q *queueSearch) expandByRule(head, tail, limit int) (int, int) {
	unseen := q.unseen.Words
	open := q.open.Words
	entries := q.entries
	stride := q.open.Stride
	for ; head < tail && head < limit; head++ {
		cells, word, plane := entries[head].cells, entries[head].word(), entries[head].plane()
		if cells&wordEnds != 0 {
			break
		}
		q.planes[word][plane] |= cells
		beside := cells<<1 | cells>>1
		above := cells | diagonalTargets(q.moves, cells&open[word-stride], beside&open[word])
		below := cells | diagonalTargets(q.moves, cells&open[word+stride], beside&open[word])
		unseenAbove, unseenBeside, unseenBelow := &unseen[word-stride], &unseen[word], &unseen[word+stride]
		above &= *unseenAbove
		beside &= *unseenBeside
		below &= *unseenBelow
		*unseenAbove ^= above
		*unseenBeside ^= beside
		*unseenBelow ^= below
		window := (*pushWindow)(entries[tail : tail+len(pushWindow{})])
		tail += push(window, above, beside, below, placeOf(word, planeAfter(plane)), uint64(stride))
	}
	return head, tail
}

// diagonalTargets gives the columns of the next row that diagonal steps reach. Their side cells are the open ones
// that a vertical step reaches, and those that a step sideways reaches.
func diagonalTargets(moves grid.Moves, vertical, sideways uint64) uint64 {
	return passable(moves, vertical<<1|vertical>>1, sideways)
}

// expandAcrossWords expands the entry at the head by any rule, also into the words left and right of its own.
// It returns the new tail.
func (q *queueSearch) expandAcrossWords(head, tail int) int {
	unseen := q.unseen.Words
	open := q.open.Words
	stride := q.open.Stride
	cells, word, plane := q.entries[head].cells, q.entries[head].word(), q.entries[head].plane()
	q.planes[word][plane] |= cells

	firstOffset := -int(cells & firstCell)
	lastOffset := int(cells >> 63)
	for offset := firstOffset; offset <= lastOffset; offset++ {
		into := word + offset
		beside := stepSideways(cells, offset)
		above, below := beside, beside // by diagonal steps
		if q.moves == grid.Four {
			above, below = 0, 0
		} else if q.moves != grid.Eight {
			above = passable(q.moves, stepSideways(cells&open[word-stride], offset), beside&open[into])
			below = passable(q.moves, stepSideways(cells&open[word+stride], offset), beside&open[into])
		}
		if offset == 0 { // by vertical steps
			above |= cells
			below |= cells
		}
		above &= unseen[into-stride]
		beside &= unseen[into]
		below &= unseen[into+stride]
		unseen[into-stride] ^= above
		unseen[into] ^= beside
		unseen[into+stride] ^= below
		window := (*pushWindow)(q.entries[tail:])
		tail += push(window, above, beside, below, placeOf(into, planeAfter(plane)), uint64(stride))
	}
	return tail
}

// stepSideways gives what a step left or right reaches in the word before (offset -1), the same word (0) or the next (1).
func stepSideways(cells uint64, offset int) uint64 {
	return [3]uint64{cells << 63, cells<<1 | cells>>1, cells >> 63}[offset+1]
}
