package regions

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// noRegion is the label of a cell that is not land.
const noRegion = -1

// keepPartsOfRow writes each run's part in place of the label of its first cell. A lone cell has noPart.
func (s *Search) keepPartsOfRow(row int) {
	linked := s.linked.Row(row)
	for i, cells := range s.land.Row(row) {
		labels := s.labels[row*s.land.Cols+i*wordCells:]
		for starts := runStarts(linked[i]); starts != 0; starts &= starts - 1 {
			labels[firstCol(starts)] = *s.inRow[i].of(starts)
		}
		for lone := cells &^ linked[i]; lone != 0; lone &= lone - 1 {
			labels[firstCol(lone)] = noPart
		}
	}
}

// labelCells numbers the regions in reading order, gives each cell its label, and returns how many regions there are.
func (s *Search) labelCells(watch *halt.Watch) (count int32, err error) {
	s.numbers = grid.Zeroed(s.numbers, cap(s.forest.parts))
	cols := s.land.Cols
	for row := range s.land.Rows {
		if err := s.checkWatch(row, watch); err != nil {
			return count, err
		}
		inRow := s.labels[row*cols:][:cols]
		for i, cells := range s.land.Row(row) {
			labels := inRow[i*wordCells : min((i+1)*wordCells, cols)]
			count = s.numberRuns(labels, cells, count)
			fillRuns(labels, cells)
		}
	}
	return count, nil
}

// numberRuns turns the part in the first cell of each run into a label. It returns how many regions have now been met.
func (s *Search) numberRuns(labels []int32, cells uint64, count int32) int32 {
	all, numbers := s.forest.parts, s.numbers
	for starts := runStarts(cells); starts != 0; starts &= starts - 1 {
		label := &labels[firstCol(starts)]
		// A parent begins earlier, so it has been met. Only a new region has a number in neither place.
		number := numbers[*label] | numbers[all[*label].parent]
		isNew := int32(oneIf(number == 0))
		count += isNew
		number |= count & -isNew
		numbers[*label] = number
		numbers[noPart] = 0
		*label = number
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
