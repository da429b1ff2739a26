package jps

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// lanes mark the cells that a straight run passes over. It stops at a wall, or where a wall beside it forces a turn.
// These are the patterns, on either side, for a run to the right that stops at x:
//
//	both sides must be open:   # .        otherwise:   # .
//	                           . x                     x ?
type lanes struct {
	forwards  grid.Bits // for a run to the right
	backwards grid.Bits
}

// mark finds the lanes along the rows of a grid. Those along its columns are the lanes of its transpose.
func (l *lanes) mark(open *grid.Bits, moves grid.Moves, watch *halt.Watch) error {
	l.forwards.Reset(open.Rows, open.Cols)
	l.backwards.Reset(open.Rows, open.Cols)
	for word := open.RowStart(0); word < open.RowStart(open.Rows); word++ {
		if err := watch.Every(word); err != nil {
			return err
		}
		forwardsAbove, backwardsAbove := forcedTurns(open.Words, word-open.Stride, moves)
		forwardsBelow, backwardsBelow := forcedTurns(open.Words, word+open.Stride, moves)
		l.forwards.Words[word] = open.Words[word] &^ (forwardsAbove | forwardsBelow)
		l.backwards.Words[word] = open.Words[word] &^ (backwardsAbove | backwardsBelow)
	}
	return nil
}

// forcedTurns marks the columns in which the walls of a word stop a run along the row above or below it.
func forcedTurns(words []uint64, word int, moves grid.Moves) (forwards, backwards uint64) {
	beside := words[word]
	left, right := openLeftAndRight(words, word)
	if moves == grid.EightBothOpen {
		return beside &^ left, beside &^ right
	}
	return right &^ beside, left &^ beside
}

// run counts the steps from a cell's index, in direction 1 or -1, to the cell where a run stops.
func (l *lanes) run(index, direction int) int {
	if direction > 0 {
		return nextUnset(l.forwards.Words, index+1) - index
	}
	return index - previousUnset(l.backwards.Words, index-1)
}

// nextUnset returns the index of the first bit that is not set, from an index on. Every row ends in one.
func nextUnset(words []uint64, index int) int {
	word := index >> 6
	unset := ^words[word] & (^uint64(0) << (index & 63))
	for unset == 0 {
		word++
		unset = ^words[word]
	}
	return word<<6 + bits.TrailingZeros64(unset)
}

// previousUnset is nextUnset in the other direction.
func previousUnset(words []uint64, index int) int {
	word := index >> 6
	unset := ^words[word] & (^uint64(0) >> (^index & 63))
	for unset == 0 {
		word--
		unset = ^words[word]
	}
	return word<<6 + bits.Len64(unset) - 1
}
