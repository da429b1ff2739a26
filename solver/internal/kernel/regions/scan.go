package regions

import "math/bits"

const (
	wordCells = 64
	lastCell  = 1 << (wordCells - 1)
)

// runStarts returns the first cell of each run in a word.
func runStarts(cells uint64) uint64 { return cells &^ (cells << 1) }

// upToFirst returns the first of some cells and every place to its left.
func upToFirst(cells uint64) uint64 { return cells ^ (cells - 1) }

// firstPlace and lastPlace return a column within the word, which must hold some cell.
func firstPlace(cells uint64) int { return bits.TrailingZeros64(cells) & (wordCells - 1) }
func lastPlace(cells uint64) int  { return (bits.Len64(cells|1) - 1) & (wordCells - 1) }

// runParts holds the part of each run in one word.
type runParts struct {
	// A run's entry is at the last of these places that is not to its right. They are the runs' starts, or onePart.
	places  uint64
	entries [wordCells]int32
}

// onePart is the places of a word whose runs all share the first entry.
const onePart = 1

// of returns the entry for the first of some cells, which must be in a run or just after one.
func (r *runParts) of(cells uint64) *int32 { return &r.entries[lastPlace(r.places&upToFirst(cells))] }

// shareEntry makes the word onePart if its runs are in one part. Within a large region most words then stay so.
func (r *runParts) shareEntry() {
	first := r.entries[firstPlace(r.places)]
	for rest := r.places; rest != 0; rest &= rest - 1 {
		if r.entries[firstPlace(rest)] != first {
			return
		}
	}
	r.places = onePart
	r.entries[0] = first
}

// contacts says where the runs of a word touch those of the word above. Each pair that touches has one cell: the
// later of the two starts. For a pair that meets only at a corner, that lies just after the other run.
type contacts struct {
	first, further uint64 // of each run
	untouchedEnds  uint64 // the last cell of each run that has none
}

func findContacts(cells, cellsAbove, reach uint64) contacts {
	starts := runStarts(cells)
	all := starts&(cellsAbove|cellsAbove<<1&-reach) | runStarts(cellsAbove)&(cells|cells<<1&-reach)
	// A carry runs from each start to the run's first contact, or else off the run's end.
	stops, offWord := bits.Add64(cells&^all, starts, 0)
	return contacts{first: all & stops, further: all &^ stops, untouchedEnds: (stops&^(cells|all))>>1 | offWord<<(wordCells-1)}
}

// scanRow puts each run of a row in a part, and unites the parts that meet there.
func (s *Search) scanRow(row int) {
	words := s.linked.Row(row)
	wordsAbove := s.linked.Row(row - 1)[:len(words)]
	turn := s.ring.place(row, 0)
	for i, cells := range words {
		here, above := &s.inRow[i], &s.above[i]
		touch := findContacts(cells, wordsAbove[i], s.reach)
		here.places = runStarts(cells)
		touching := cells
		if touch.untouchedEnds != 0 {
			touching &^= s.beginParts(here, touch.untouchedEnds, row, i*wordCells)
		}
		switch {
		case touching == 0:
		case above.places == onePart && touching == cells:
			s.parts.addWord(here, above.entries[0], cells, turn)
		default:
			s.parts.addRuns(here, above, touching, touch.first, turn)
			s.parts.uniteRuns(here, above, touch.further)
			if touching == cells {
				here.shareEntry()
			}
		}
		if i > 0 {
			s.uniteAcrossSeam(i, words, wordsAbove)
		}
	}
}

// beginParts makes a part of each run that ends at one of these cells, and returns the cells of those runs.
func (s *Search) beginParts(here *runParts, ends uint64, row, firstCol int) (cells uint64) {
	all := s.parts
	turn := s.ring.place(row, 0)
	for ; ends != 0; ends &= ends - 1 {
		from := lastPlace(here.places & upToFirst(ends))
		run := upToFirst(ends) >> from << from
		cells |= run
		at := len(all)
		here.entries[from] = int32(at)
		all = all[:at+1]
		begun := &all[at]
		begun.imprint = bits.RotateLeft64(run, turn)
		begun.area = int32(firstPlace(ends) + 1 - from)
		begun.parent = noPart
		begun.row, begun.col = int32(row), int32(firstCol+from)
	}
	s.parts = s.parts[:len(all)]
	return cells
}

// addWord adds all the runs of a word to one part.
func (p parts) addWord(here *runParts, to int32, cells uint64, turn int) {
	here.places = onePart
	here.entries[0] = to
	p[to].imprint ^= bits.RotateLeft64(cells, turn)
	p[to].area += int32(bits.OnesCount64(cells))
}

// addRuns adds each run to the part above its first contact.
func (p parts) addRuns(here, above *runParts, cells, firstContacts uint64, turn int) {
	for cells != 0 {
		to := *above.of(firstContacts)
		firstContacts &= firstContacts - 1
		from := firstPlace(cells)
		// Adding the run's first cell carries the whole run away.
		run := cells &^ (cells + cells&-cells)
		cells ^= run
		here.entries[from] = to
		grown := &p[to]
		grown.imprint ^= bits.RotateLeft64(run, turn)
		grown.area += int32(lastPlace(run) + 1 - from)
	}
}

// uniteRuns unites the parts on the two sides of each contact.
func (p parts) uniteRuns(here, above *runParts, contacts uint64) {
	for ; contacts != 0; contacts &= contacts - 1 {
		p.uniteEntries(here.of(contacts), above.of(contacts))
	}
}

// uniteEntries leaves the root in both entries, so that later runs inherit it and need no union.
func (p parts) uniteEntries(a, b *int32) {
	if *a != *b {
		*a = p.unite(*a, *b)
		*b = *a
	}
}

// uniteAcrossSeam unites the runs that touch where a word of the row meets the word before it.
func (s *Search) uniteAcrossSeam(i int, words, wordsAbove []uint64) {
	left, right := words[i-1]>>(wordCells-1), words[i]&1
	if left&right != 0 {
		s.parts.uniteEntries(s.inRow[i-1].of(lastCell), &s.inRow[i].entries[0])
	}
	if s.reach&left&wordsAbove[i] != 0 {
		s.parts.uniteEntries(s.inRow[i-1].of(lastCell), &s.above[i].entries[0])
	}
	if s.reach&right&(wordsAbove[i-1]>>(wordCells-1)) != 0 {
		s.parts.uniteEntries(s.above[i-1].of(lastCell), &s.inRow[i].entries[0])
	}
}
