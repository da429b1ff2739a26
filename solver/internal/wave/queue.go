package wave

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// A queue is breadth-first search for corridors, where the frontier is a few cells. An entry is the cells that one
// step reached in one word. It pushes the words above, beside and below without a branch, since which way a
// corridor bends cannot be predicted.
type queue struct {
	open    *grid.Bits
	moves   grid.Moves
	unseen  grid.Bits
	entries []entry
}

type entry struct {
	cells  uint64
	word   uint32
	parent uint32 // with the flag jumped
}

const (
	jumped   = 1 << 31
	wordEnds = 1<<63 | 1

	// The goal and straight corridors are looked for between batches, which keeps both out of the inner loop.
	shortBatch, longBatch = 2, 256
)

func (q *queue) route(steps []grid.Step, open *grid.Bits, start, goal grid.Cell, moves grid.Moves, watch *halt.Watch) ([]grid.Step, outcome, error) {
	// Searching from the goal makes the chain of parents run forwards.
	q.open, q.moves = open, moves
	q.unseen.CopyFrom(open)
	q.unseen.Unset(goal)
	q.entries = grid.Resize(q.entries, max(cap(q.entries), 16*longBatch))
	q.entries[0] = entry{cells: 1 << (goal.Col & 63), word: uint32(open.Index(goal) >> 6)}
	target, tail := open.Index(start), 1
	for head, batch, count := 0, shortBatch, 0; q.unseen.Bit(target); count++ {
		if head == tail {
			return steps, noRoute, nil
		}
		if err := watch.Every(count<<6 | 63); err != nil {
			return steps, noRoute, err
		}
		if tail+9*longBatch+3 > len(q.entries) {
			q.entries = append(q.entries, make([]entry, len(q.entries))...)
		}
		if head+1 == tail && q.jump(head, target) {
			head, tail, batch = head+1, tail+1, shortBatch
			continue
		}
		for limit := head + batch; head < min(tail, limit); {
			if moves == grid.Eight {
				head, tail = expand(q.unseen.Words, q.entries, uint32(open.Stride), head, tail, limit)
			} else {
				head, tail = q.expandByRule(head, tail, limit)
			}
			if head < min(tail, limit) {
				head, tail = head+1, q.expandAcrossWords(head, tail)
			}
		}
		batch = min(2*batch, longBatch)
	}
	for tail--; int(q.entries[tail].word) != target>>6 || q.entries[tail].cells>>(target&63)&1 == 0; {
		tail--
	}
	return q.walk(steps, tail, 1<<(target&63)), arrived, nil
}

// anyOf is 1 if a word has a cell, without a branch.
func anyOf(cells uint64) int { return int((cells | -cells) >> 63) }

// expand is the inner loop for diagonals that pass anywhere. It stops at an entry that touches the end of its word.
func expand(unseen []uint64, entries []entry, stride uint32, head, tail, limit int) (int, int) {
	for ; head < tail && head < limit; head++ {
		cells, word := entries[head].cells, entries[head].word
		if cells&wordEnds != 0 {
			break
		}
		cells |= cells<<1 | cells>>1
		above, beside, below := unseen[word-stride]&cells, unseen[word]&cells, unseen[word+stride]&cells
		unseen[word-stride] ^= above
		unseen[word] ^= beside
		unseen[word+stride] ^= below
		entries[tail] = entry{above, word - stride, uint32(head)}
		tail += anyOf(above)
		entries[tail] = entry{beside, word, uint32(head)}
		tail += anyOf(beside)
		entries[tail] = entry{below, word + stride, uint32(head)}
		tail += anyOf(below)
	}
	return head, tail
}

// expandByRule is expand for the other move rules.
func (q *queue) expandByRule(head, tail, limit int) (int, int) {
	unseen, open, entries, stride := q.unseen.Words, q.open.Words, q.entries, uint32(q.open.Stride)
	for ; head < tail && head < limit; head++ {
		cells, word := entries[head].cells, entries[head].word
		if cells&wordEnds != 0 {
			break
		}
		beside, above, below := cells<<1|cells>>1, cells, cells
		if q.moves != grid.Four {
			above |= slant(q.moves, cells&open[word-stride], beside&open[word])
			below |= slant(q.moves, cells&open[word+stride], beside&open[word])
		}
		above, beside, below = above&unseen[word-stride], beside&unseen[word], below&unseen[word+stride]
		unseen[word-stride] ^= above
		unseen[word] ^= beside
		unseen[word+stride] ^= below
		entries[tail] = entry{above, word - stride, uint32(head)}
		tail += anyOf(above)
		entries[tail] = entry{beside, word, uint32(head)}
		tail += anyOf(beside)
		entries[tail] = entry{below, word + stride, uint32(head)}
		tail += anyOf(below)
	}
	return head, tail
}

// slant gives the columns that diagonal steps reach, from the cells that could step straight to the next row
// and those that a step sideways reaches.
func slant(moves grid.Moves, straight, sideways uint64) uint64 {
	return passable(moves, straight<<1|straight>>1, sideways)
}

// expandAcrossWords takes one entry by any rule, also into the words left and right of its own.
func (q *queue) expandAcrossWords(head, tail int) int {
	cells, word, open := q.entries[head].cells, int(q.entries[head].word), q.open.Words
	sideways := func(cells uint64) [3]uint64 { return [3]uint64{cells << 63, cells<<1 | cells>>1, cells >> 63} }
	beside := sideways(cells)
	for _, row := range [3]int{word - q.open.Stride, word, word + q.open.Stride} {
		straight := sideways(cells & open[row])
		for i, reached := range beside {
			if row != word && q.moves == grid.Four {
				reached = 0
			} else if row != word && q.moves != grid.Eight {
				reached = passable(q.moves, straight[i], reached&open[word+i-1])
			}
			if i == 1 {
				reached |= cells
			}
			reached &= q.unseen.Words[row+i-1]
			q.unseen.Words[row+i-1] ^= reached
			q.entries[tail] = entry{reached, uint32(row + i - 1), uint32(head)}
			tail += anyOf(reached)
		}
	}
	return tail
}

// walk follows the parents from a cell of an entry back to the first entry.
func (q *queue) walk(steps []grid.Step, at int, cell uint64) []grid.Step {
	for at > 0 {
		e := q.entries[at]
		at = int(e.parent &^ jumped)
		parent := &q.entries[at]
		if e.parent&jumped != 0 || cell&wordEnds != 0 || q.moves > grid.Eight && parent.word != e.word && parent.cells&cell == 0 {
			steps, cell = q.stepBack(steps, e, cell)
			continue
		}
		next := cell >> 1
		if parent.cells&(cell<<1) != 0 {
			next = cell << 1
		}
		if parent.cells&cell != 0 {
			next = cell
		}
		steps = append(steps, grid.StepBy(signOf(int64(parent.word)-int64(e.word)), signOf(int64(next>>1)-int64(cell>>1))))
		cell = next
	}
	return steps
}

func signOf(n int64) int { return int(n>>63 | int64(uint64(-n)>>63)) }
