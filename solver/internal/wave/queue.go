package wave

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// A queue is breadth-first search for corridors, where the frontier is a few cells. It lifts a cell's 3x3
// block out of the bit rows at once and pushes the first two neighbours without a branch. When the whole
// frontier is one cell in a straight corridor, it jumps to the corridor's end.
//
// The blocks are nine bits, row by row, and a direction is the number of a bit in one.
type queue struct {
	unseen  grid.Bits
	entries []entry
	offsets [16]uint32 // by direction: the difference in bit index
}

type entry struct {
	index uint32 // the cell's bit
	link  uint32 // how many entries back its parent is, then four bits of direction
}

const (
	north, west, jumped, east, south = 1, 3, 4, 5, 7

	straightOnly = 1<<north | 1<<west | 1<<east | 1<<south
)

func (q *queue) route(steps []grid.Step, open *grid.Bits, start, goal grid.Cell, moves grid.Moves, watch *halt.Watch) ([]grid.Step, outcome, error) {
	// Searching from the goal makes the chain of parents run forwards.
	q.unseen.CopyFrom(open)
	q.unseen.Unset(goal)
	for direction := range 9 {
		q.offsets[direction] = uint32((direction/3-1)*open.Stride<<6 + direction%3 - 1)
	}
	q.entries = grid.Resize(q.entries, max(cap(q.entries), 1<<10))
	q.entries[0] = entry{index: uint32(open.Index(goal))}
	target := uint32(open.Index(start))
	for head, tail := 0, 1; head < tail; {
		if q.entries[head].index == target {
			return q.walk(steps, head), arrived, nil
		}
		if err := watch.Err(); err != nil {
			return steps, noRoute, err
		}
		batch := min(len(open.Words)*8, 1<<15)
		if need := tail + 8*batch + 2; need > len(q.entries) {
			q.entries = append(make([]entry, 0, max(need, 2*len(q.entries))), q.entries[:tail]...)
			q.entries = q.entries[:cap(q.entries)]
		}
		head, tail = q.expand(open, moves, target, head, tail, head+batch)
	}
	return steps, noRoute, nil
}

// expand takes entries off the queue until it meets the target, runs dry or comes to the limit.
func (q *queue) expand(open *grid.Bits, moves grid.Moves, target uint32, head, tail, limit int) (int, int) {
	words, stride, entries := q.unseen.Words, q.unseen.Stride, q.entries
	for ; head < tail && head < limit; head++ {
		index := entries[head].index
		if index == target {
			break
		}
		var block uint32
		if at, shift := int(index>>6), (index-1)&63; shift < 62 && moves == grid.Eight {
			mask := uint64(7) << shift
			above, level, below := words[at-stride], words[at], words[at+stride]
			words[at-stride], words[at], words[at+stride] = above&^mask, level&^mask, below&^mask
			block = uint32(above>>shift&7 | level>>shift&7<<3 | below>>shift&7<<6)
		} else {
			block = blockAt(words, stride, index) & allowed(open, moves, index)
			clearBlock(words, stride, index, block)
		}
		if head+1 == tail && block&(block-1) == 0 && block&straightOnly != 0 {
			entries[tail] = entry{q.jump(index, bits.TrailingZeros32(block), target), 1<<4 | jumped}
			tail++
			continue
		}
		first := uint32(bits.TrailingZeros32(block | 1<<15))
		entries[tail] = entry{index + q.offsets[first&15], uint32(tail-head)<<4 | first}
		tail += int(-block >> 31)
		block &= block - 1
		second := uint32(bits.TrailingZeros32(block | 1<<15))
		entries[tail] = entry{index + q.offsets[second&15], uint32(tail-head)<<4 | second}
		tail += int(-block >> 31)
		for block &= block - 1; block != 0; block &= block - 1 {
			direction := uint32(bits.TrailingZeros32(block))
			entries[tail] = entry{index + q.offsets[direction&15], uint32(tail-head)<<4 | direction}
			tail++
		}
	}
	return head, tail
}

// triple reads a cell and its left and right neighbours.
func triple(words []uint64, index uint32) uint32 {
	at, shift := (index-1)>>6, (index-1)&63
	return uint32(words[at]>>shift|words[at+1]<<1<<(63-shift)) & 7
}

func blockAt(words []uint64, stride int, index uint32) uint32 {
	row := uint32(stride) << 6
	return triple(words, index-row) | triple(words, index)<<3 | triple(words, index+row)<<6
}

func clearBlock(words []uint64, stride int, index, block uint32) {
	at, shift := int((index-1)>>6)-stride, (index-1)&63
	for range 3 {
		cells := uint64(block & 7)
		words[at] &^= cells << shift
		words[at+1] &^= cells >> 1 >> (63 - shift)
		at, block = at+stride, block>>3
	}
}

// allowed is the block of directions that the move rule leaves a cell.
func allowed(open *grid.Bits, moves grid.Moves, index uint32) uint32 {
	switch moves {
	case grid.Four:
		return straightOnly
	case grid.Eight:
		return 1<<9 - 1
	default:
	}
	block := blockAt(open.Words, open.Stride, index)
	upright, level := block&(1<<north|1<<south), block&(1<<west|1<<east)
	besideUpright, besideLevel := upright<<1|upright>>1, level<<3|level>>3
	if moves == grid.EightOneOpen {
		return straightOnly | besideUpright | besideLevel
	}
	return straightOnly | besideUpright&besideLevel
}

// jump steps from a cell to its only new neighbour, goes on while nothing branches off, and returns where it stops.
func (q *queue) jump(index uint32, direction int, target uint32) uint32 {
	words, stride, offset := q.unseen.Words, q.unseen.Stride, q.offsets[direction]
	index += offset
	if index == target || blockAt(words, stride, index) != 1<<direction {
		return index
	}
	if direction == north || direction == south {
		for index += offset; ; index += offset {
			words[index>>6] &^= 1 << (index & 63)
			if index == target || triple(words, index+offset) != 2 {
				return index
			}
		}
	}
	for {
		next := index + offset
		at, shift := int(next>>6), next&63
		lone := words[at] &^ (words[at-stride] | words[at+stride])
		run := uint32(bits.TrailingZeros64(^(lone >> shift)))
		if direction == west {
			run = uint32(bits.LeadingZeros64(^(lone << (63 - shift))))
			shift += 1 - run
		}
		if run == 0 {
			return index
		}
		passed := ^uint64(0) >> (64 - run) << shift
		if int(target>>6) == at && passed>>(target&63)&1 != 0 {
			return target
		}
		words[at] &^= passed
		index += run * offset
	}
}

// walk follows the parents from the entry at the start to the one at the goal.
func (q *queue) walk(steps []grid.Step, at int) []grid.Step {
	var back [16]grid.Step
	for direction := range 9 {
		back[direction] = grid.StepBy(1-direction/3, 1-direction%3)
	}
	row := q.unseen.Stride << 6
	for at > 0 {
		e := q.entries[at]
		at -= int(e.link >> 4)
		if e.link&15 != jumped {
			steps = append(steps, back[e.link&15])
			continue
		}
		if gap := int(q.entries[at].index) - int(e.index); grid.Abs(gap) < row {
			steps = grid.Repeat(steps, grid.StepBy(0, grid.Sign(gap)), grid.Abs(gap))
		} else {
			steps = grid.Repeat(steps, grid.StepBy(grid.Sign(gap), 0), grid.Abs(gap)/row)
		}
	}
	return steps
}
