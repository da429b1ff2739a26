package flood

// Sweeping.
//
// Many sources make a frontier that lies in most of the grid's words. A round is then quicker as one sweep over all
// the bit rows, with no lists and no branches. The tiles take over when the frontier has grown thin.

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// A sweeper takes the first rounds of a spread with four moves.
type sweeper struct{ reached, next grid.Bits }

// isWorthSweeping goes by how many of the grid's words hold some frontier, now and a round before.
func isWorthSweeping(words, frontier, before int) bool {
	const thickShare, growingShare = 4, 128
	isThick := frontier*thickShare >= words
	isGrowing := frontier > before && frontier*growingShare >= words
	return isThick || isGrowing
}

// sweep returns how many rounds it took, and the fresh cells and the frontier that they leave. Each of those rounds reached a cell.
func (s *sweeper) sweep(fresh, sources *grid.Bits, watch *halt.Watch) (rounds int, unseen, frontier *grid.Bits, err error) {
	const wordsPerCheck = 1 << 20
	words := fresh.Rows * fresh.Stride
	changed := filledWords(sources)
	if !isWorthSweeping(words, changed, 0) {
		return 0, fresh, sources, nil
	}
	s.reached.CopyFrom(sources)
	s.next.Reset(fresh.Rows, fresh.Cols)
	sweepsPerCheck := uint(wordsPerCheck/words + 1)
	for before := 0; isWorthSweeping(words, changed, before); {
		if err := watch.EveryNth(rounds, sweepsPerCheck); err != nil {
			return 0, nil, nil, err
		}
		before = changed
		changed = growRows(&s.next, &s.reached, fresh)
		s.reached, s.next = s.next, s.reached
		rounds += min(changed, 1)
	}
	unseen, frontier = &s.reached, &s.next
	for word, reached := range s.reached.Words {
		frontier.Words[word] ^= reached
		unseen.Words[word] = fresh.Words[word] &^ reached
	}
	return rounds, unseen, frontier, nil
}

func filledWords(layer *grid.Bits) (count int) {
	for _, cells := range layer.Words {
		if cells != 0 {
			count++
		}
	}
	return count
}

// growWords sets some words of next to the reached cells and the fresh ones beside those. It returns how many words gained a cell.
func growWords(next, reached, fresh *grid.Bits, first, end int) (changed int) {
	was, stride := reached.Words, reached.Stride
	for word := first; word < end; word++ {
		cells := was[word]
		beside := cells<<1 | cells>>1 | was[word-1]>>63 | was[word+1]<<63 | was[word-stride] | was[word+stride]
		grown := cells | beside&fresh.Words[word]
		next.Words[word] = grown
		if grown != cells {
			changed++
		}
	}
	return changed
}
