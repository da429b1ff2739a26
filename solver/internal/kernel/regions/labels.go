package regions

import "github.com/gridmill/gridmill/solver/internal/halt"

// noRegion is the label of a cell that is not land.
const noRegion = -1

// Until the second pass, the label of a run's first cell is a link: the offset of an earlier run of its region.
// Only a region's first run links to itself.

// linkRuns links each run of the row just scanned to the first run of its part.
func (s *Search) linkRuns(row int) {
	parts := s.forest.parts
	for i, cells := range s.land.Row(row) {
		offset := row*s.land.Cols + i*wordCells
		links, linked, here := s.labels[offset:], s.inRow.linked[i], &s.inRow.parts[i]
		for starts := runStarts(linked); starts != 0; starts &= starts - 1 {
			links[firstCol(starts)] = parts[*here.of(starts)].firstOffset
		}
		for lone := cells &^ linked; lone != 0; lone &= lone - 1 {
			links[firstCol(lone)] = int32(offset + firstCol(lone))
		}
	}
}

func (s *Search) linkAbsorbedParts() {
	parts := s.forest.parts
	for _, at := range s.forest.absorbed {
		s.labels[parts[at].firstOffset] = parts[parts[at].parent].firstOffset
	}
}

// labelCells numbers the regions in reading order, and gives each cell its label.
func (s *Search) labelCells(watch *halt.Watch) error {
	cols := s.land.Cols
	var count int32
	for row := range s.land.Rows {
		if err := s.checkWatch(row, watch); err != nil {
			return err
		}
		for i, cells := range s.land.Row(row) {
			offset := row*cols + i*wordCells
			count = numberRuns(s.labels, offset, runStarts(cells), count)
			fillRuns(s.labels[offset:min(offset+wordCells, (row+1)*cols)], cells)
		}
	}
	return nil
}

// numberRuns turns the links of a word's runs into labels. It returns how many regions have now been met.
func numberRuns(labels []int32, offset int, starts uint64, count int32) int32 {
	for ; starts != 0; starts &= starts - 1 {
		at := offset + firstCol(starts)
		link := int(labels[at])
		// The run takes a new number, and then the one at its link. For a region's first run those are the same.
		count += int32(oneIf(link == at))
		labels[at] = count
		labels[at] = labels[link]
	}
	return count
}

// fillRuns copies the label of each run's first cell to the rest of it, and labels the water.
func fillRuns(labels []int32, cells uint64) {
	starts := runStarts(cells)
	var current int32
	for i, label := range labels {
		if starts&1 != 0 {
			current = label
		}
		labels[i] = current | (int32(cells&1) + noRegion)
		starts >>= 1
		cells >>= 1
	}
}
