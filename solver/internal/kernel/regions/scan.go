package regions

import "math/bits"

const (
	wordCells = 64
	lastCell  = 1 << (wordCells - 1)
)

// runStarts returns the first cell of each run in a word.
func runStarts(cells uint64) uint64 { return cells &^ (cells << 1) }

// upToFirst returns the first of some cells and every column to its left.
func upToFirst(cells uint64) uint64 { return cells ^ (cells - 1) }

// firstCol and lastCol return a column within the word, which must hold some cell.
func firstCol(cells uint64) int { return bits.TrailingZeros64(cells) & (wordCells - 1) }
func lastCol(cells uint64) int  { return bits.Len64(cells|1) - 1 }

// runParts holds the part of each run in one word.
type runParts struct {
	// A run's entry is at the last of these marks that is not to its right. They are the runs' starts, or onePart.
	marks   uint64
	entries [wordCells]int32
}

// onePart is the marks of a word whose runs all share the first entry.
const onePart = 1

// of returns the entry for the first of some cells, which must be in a run or just after one.
func (r *runParts) of(cells uint64) *int32 { return &r.entries[lastCol(r.marks&upToFirst(cells))] }

// shareEntry makes the word onePart if its runs are in one part. Within a large region most words then stay so.
func (r *runParts) shareEntry() {
	first := r.entries[firstCol(r.marks)]
	for rest := r.marks; rest != 0; rest &= rest - 1 {
		if r.entries[firstCol(rest)] != first {
			return
		}
	}
	r.marks = onePart
	r.entries[0] = first
}

// findContacts returns a cell for each pair of runs that touch: the later of their two starts. For a pair that meets
// only at a corner, that lies just after the other run.
func findContacts(cells, cellsAbove, reach uint64) uint64 {
	return runStarts(cells)&(cellsAbove|cellsAbove<<1&-reach) | runStarts(cellsAbove)&(cells|cells<<1&-reach)
}

// splitContacts returns the first contact of each run, and the last cell of each run that has none.
func splitContacts(cells, contacts uint64) (firsts, untouchedEnds uint64) {
	// A carry goes from each start to the run's first contact, or else off the run's end.
	stops, offWord := bits.Add64(cells&^contacts, runStarts(cells), 0)
	return stops & contacts, (stops&^(cells|contacts))>>1 | offWord<<(wordCells-1)
}

// scanRow puts each run of a row in a part, and unites the parts that meet there.
func (s *Search) scanRow(row int) {
	words := s.inRow.linked
	wordsAbove := s.above.linked[:len(words)]
	inRow, rowAbove := s.inRow.parts[:len(words)], s.above.parts[:len(words)]
	turn := s.ring.place(row, 0)
	f := &s.forest
	for i, cells := range words {
		here, above := &inRow[i], &rowAbove[i]
		contacts := findContacts(cells, wordsAbove[i], s.reach)
		firsts, untouchedEnds := splitContacts(cells, contacts)
		here.marks = runStarts(cells)
		switch {
		case untouchedEnds != 0:
			cells &^= f.beginParts(here, untouchedEnds, row*s.land.Cols+i*wordCells, turn)
			f.addRuns(here, above, cells, firsts, turn)
			f.uniteRuns(here, above, contacts^firsts)
		case cells == 0:
		case above.marks == onePart:
			f.addWord(here, above.entries[0], cells, turn)
		default:
			f.addRuns(here, above, cells, firsts, turn)
			f.uniteRuns(here, above, contacts^firsts)
			here.shareEntry()
		}
		if i == 0 {
			continue
		}
		// Runs also touch across the seam between two words.
		left := &inRow[i-1]
		if words[i-1]>>(wordCells-1)&words[i] != 0 {
			f.uniteEntries(left.of(lastCell), &here.entries[0])
		}
		if s.reach == 0 {
			continue
		}
		if words[i-1]>>(wordCells-1)&wordsAbove[i] != 0 {
			f.uniteEntries(left.of(lastCell), &above.entries[0])
		}
		if wordsAbove[i-1]>>(wordCells-1)&words[i] != 0 {
			f.uniteEntries(rowAbove[i-1].of(lastCell), &here.entries[0])
		}
	}
}

// beginParts makes a part of each run that ends at one of these cells, and returns the cells of those runs.
// The offset and the turn are those of the word's first column, in the grid and on the ring.
func (f *forest) beginParts(here *runParts, ends uint64, offset, turn int) (cells uint64) {
	parts := f.parts[:cap(f.parts)]
	at := len(f.parts)
	for ; ends != 0; ends &= ends - 1 {
		from := lastCol(here.marks & upToFirst(ends))
		run := upToFirst(ends) >> from << from
		cells |= run
		here.entries[from] = int32(at)
		begun := &parts[at]
		begun.imprint = bits.RotateLeft64(run, turn)
		begun.area = int32(firstCol(ends) + 1 - from)
		begun.parent = noPart
		begun.firstOffset = int32(offset + from)
		begun.firstPlace = int32(turn + from)
		at++
	}
	f.parts = f.parts[:at]
	return cells
}

// addWord adds all the runs of a word to one part.
func (f *forest) addWord(here *runParts, to int32, cells uint64, turn int) {
	here.marks = onePart
	here.entries[0] = to
	grown := &f.parts[to]
	grown.imprint ^= bits.RotateLeft64(cells, turn)
	grown.area += int32(bits.OnesCount64(cells))
}

// addRuns adds each run to the part above its first contact.
func (f *forest) addRuns(here, above *runParts, cells, firstContacts uint64, turn int) {
	parts := f.parts
	for cells != 0 {
		to := *above.of(firstContacts)
		firstContacts &= firstContacts - 1
		from := firstCol(cells)
		// Adding the run's first cell carries the whole run away.
		rest := cells & (cells + cells&-cells)
		run := cells ^ rest
		cells = rest
		here.entries[from] = to
		grown := &parts[to]
		grown.area += int32(lastCol(run) + 1 - from)
		grown.imprint ^= bits.RotateLeft64(run, turn)
	}
}

// uniteRuns unites the parts on the two sides of each contact.
func (f *forest) uniteRuns(here, above *runParts, contacts uint64) {
	for ; contacts != 0; contacts &= contacts - 1 {
		f.uniteEntries(here.of(contacts), above.of(contacts))
	}
}

// uniteEntries leaves the root in both entries, so that later runs inherit it and need no union.
func (f *forest) uniteEntries(a, b *int32) {
	if *a != *b {
		*a = f.unite(*a, *b)
		*b = *a
	}
}
