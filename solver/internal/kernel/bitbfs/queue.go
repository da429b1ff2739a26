package bitbfs

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// A queueSearch is breadth-first search for corridors, where the frontier is a few cells. It works on the grid's own
// bit rows, and here a level is a distance in steps. It searches from the goal, so that its way back runs forwards.
//
// The queue keeps only the frontier. As in a levelSearch, the way back is found in three planes, by level modulo 3.
type queueSearch struct {
	open    *grid.Bits
	moves   grid.Moves
	unseen  grid.Bits
	planes  []wordPlanes // by word; a cell is set when its entry is expanded
	entries []entry      // the queue is those from a head up to a tail
	skips   []skip       // in the order in which they were made
}

type wordPlanes = [planeCount]uint64

// An entry is the cells that one step reached in one word. expand_amd64.s relies on its layout.
type entry struct {
	cells uint64
	place uint64 // the word in the low half and the plane in the high half, so that one store writes both
}

func placeOf(word, plane int) uint64 { return uint64(word) | uint64(plane)<<32 }

// entryOf returns the entry for the one cell with that index.
func entryOf(index, plane int) entry {
	return entry{cells: 1 << (index & 63), place: placeOf(index>>6, plane)}
}

func (e entry) word() int { return int(uint32(e.place)) }

func (e entry) plane() int { return int(e.place >> 32) }

func (e entry) has(index int) bool { return e.word() == index>>6 && e.cells>>(index&63)&1 != 0 }

// planeAfter is (plane + 1) % 3 without a division. The constant is a table of two bits for each plane.
func planeAfter(plane int) int { return 0b00_10_01 >> (2 * plane & 7) & 3 }

const (
	// Entries are expanded in batches, which double in size while no corridor is skipped. The target and straight
	// corridors are looked for between batches, which keeps both out of the inner loop.
	minBatch = 2
	maxBatch = 256

	maxPushesPerEntry = 9 // its word and the eight round it
	roomForBatch      = maxPushesPerEntry*maxBatch + len(pushWindow{})
	minQueueSize      = 16 * maxBatch
	batchesPerCheck   = 256
)

// route appends the steps of a shortest route.
func (q *queueSearch) route(
	steps []grid.Step, open *grid.Bits, start, goal grid.Cell, moves grid.Moves, watch *halt.Watch,
) ([]grid.Step, outcome, error) {
	q.begin(open, goal, moves)
	target := open.Index(start)
	head, tail := 0, 1
	batch := minBatch
	for count := 0; q.unseen.Bit(target); count++ {
		if head == tail {
			return steps, noRoute, nil
		}
		if err := watch.EveryNth(count, batchesPerCheck); err != nil {
			return steps, noRoute, err
		}
		if tail+roomForBatch > len(q.entries) {
			head, tail = q.makeRoom(head, tail)
		}
		if head+1 == tail && q.skipCorridor(head, target) {
			head++
			tail++
			batch = minBatch
			continue
		}
		limit := head + batch
		for head < min(tail, limit) {
			if needsOpenSides(moves) {
				head, tail = q.expandByRule(head, tail, limit)
			} else {
				head, tail = expand(q.unseen.Words, q.planes, q.entries, diagonalMask(moves), open.Stride, head, tail, limit)
			}
			if head < min(tail, limit) { // the inner loop stopped at a cell on the end of its word
				tail = q.expandAcrossWords(head, tail)
				head++
			}
		}
		batch = min(2*batch, maxBatch)
	}

	// The last batch may have gone past the target.
	last := tail - 1
	for !q.entries[last].has(target) {
		last--
	}
	// The first step chooses among all the cells of the level before, and some may not have been expanded.
	for _, waiting := range q.entries[head:tail] {
		q.planes[waiting.word()][waiting.plane()] |= waiting.cells
	}
	return q.trace(steps, target, q.entries[last].plane(), open.Index(goal)), routeFound, nil
}

// begin makes the origin the only entry.
func (q *queueSearch) begin(open *grid.Bits, origin grid.Cell, moves grid.Moves) {
	q.open = open
	q.moves = moves
	q.skips = q.skips[:0]
	q.planes = grid.Zeroed(q.planes, len(open.Words))
	q.unseen.CopyFrom(open)
	q.unseen.Unset(origin)
	q.entries = grid.Resize(q.entries, max(cap(q.entries), minQueueSize))
	q.entries[0] = entryOf(open.Index(origin), 0)
}

// makeRoom moves the queue to the front of its memory, and doubles that if it is then over a quarter full.
func (q *queueSearch) makeRoom(head, tail int) (newHead, newTail int) {
	length := copy(q.entries, q.entries[head:tail])
	if 4*length > len(q.entries) {
		q.entries = append(q.entries, make([]entry, len(q.entries))...)
	}
	return 0, length
}
