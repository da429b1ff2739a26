package regions

import (
	"errors"
	"math"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// Result is the figures of a grid's regions.
type Result struct {
	Count, Largest, Perimeter, Shapes int
	// Labels, if they were asked for, number each cell's region from 1, in reading order, or are -1. They are valid until the next call.
	Labels []int32
}

// ErrTooLarge refuses a grid whose cells cannot be numbered in 31 bits.
var ErrTooLarge = errors.New("the grid has too many cells to label")

// Search holds one worker's scratch memory.
type Search struct {
	land   *grid.Bits
	linked grid.Bits // the land without its lone cells
	reach  uint64    // 1 if cells that meet at a corner are connected, and otherwise 0
	ring   ring

	forest       forest
	above, inRow []runParts // for each word of two rows
	shapes       shapeSet

	labels  []int32
	numbers []int32 // the label of each part

	// A Survey uses these only under the terms that need them.
	inland, sea grid.Bits
	isOnBorder  []bool  // by label
	sums        []int64 // by label
}

// measure finds the figures of the land's regions. With any rule of eight moves, cells that meet at a corner are connected.
func (s *Search) measure(land *grid.Bits, moves grid.Moves, withLabels bool, watch *halt.Watch) (result Result, err error) {
	counted, err := s.findParts(land, moves, withLabels, watch)
	if err != nil {
		return result, err
	}
	if err := s.forest.sumRegions(watch); err != nil {
		return result, err
	}
	result.Count = s.forest.countRoots() + counted.loneCells
	result.Perimeter = counted.perimeter
	result.Largest, result.Shapes, err = s.compareRegions(watch)
	if counted.loneCells > 0 {
		result.Largest = max(result.Largest, 1)
		result.Shapes++
	}
	if err != nil || !withLabels {
		return result, err
	}
	_, err = s.labelCells(watch)
	result.Labels = s.labels
	return result, err
}

// findParts puts each run in a part, and unites the parts that touch. With labels, it readies them for labelCells.
func (s *Search) findParts(land *grid.Bits, moves grid.Moves, withLabels bool, watch *halt.Watch) (census, error) {
	if land.Rows*land.Cols >= math.MaxInt32 {
		return census{}, ErrTooLarge
	}
	s.land = land
	s.reach, s.ring = 0, ringForSides()
	if moves != grid.Four {
		s.reach, s.ring = 1, ringForCorners()
	}
	counted := s.setLoneCellsAside()
	s.forest.reset(counted.maxParts)
	s.above = grid.Resize(s.above, land.Stride)
	s.inRow = grid.Resize(s.inRow, land.Stride)
	if withLabels {
		s.labels = grid.Resize(s.labels, land.Rows*land.Cols)
	}
	for row := range land.Rows {
		if err := s.checkWatch(row, watch); err != nil {
			return counted, err
		}
		s.above, s.inRow = s.inRow, s.above
		s.scanRow(row)
		if withLabels {
			s.keepPartsOfRow(row)
		}
	}
	return counted, nil
}

// checkWatch asks the watch once in a thousand words or so.
func (s *Search) checkWatch(row int, watch *halt.Watch) error {
	const wordsPerCheck = 1024
	if row*s.land.Stride/wordsPerCheck == (row+1)*s.land.Stride/wordsPerCheck {
		return nil
	}
	return watch.Err()
}

// A census is what whole words tell of the land, with no search.
type census struct {
	perimeter int
	loneCells int // those that are a region by themselves
	maxParts  int // the runs whose first cell touches nothing above it in its word
}

// setLoneCellsAside fills in the linked land. The padding of the rows lets it take the grid as one line of words.
func (s *Search) setLoneCellsAside() (counted census) {
	land := s.land
	s.linked.Reset(land.Rows, land.Cols)
	first, count := land.RowStart(0), land.Rows*land.Stride
	linked := s.linked.Words[first:][:count]
	// These begin one word early and end one word late.
	above := land.Words[first-land.Stride-1:][:count+2]
	level := land.Words[first-1:][:count+2]
	below := land.Words[first+land.Stride-1:][:count+2]
	corners := -s.reach
	// A cell is set here if it is land, or if corners connect and there is land above or below it.
	column := func(i int) uint64 { return level[i] | (above[i]|below[i])&corners }
	left, middle := column(0), column(1)
	for i := range linked {
		cells, up, right := level[i+1], above[i+1], column(i+2)
		beside := middle<<1 | left>>63 | middle>>1 | right<<63
		kept := cells & (beside | up | below[i+1])
		linked[i] = kept
		left, middle = middle, right

		// There are as many lower edges as upper ones, and as many right edges as left ones.
		counted.perimeter += 2 * (bits.OnesCount64(cells&^up) + bits.OnesCount64(cells&^(cells<<1|level[i]>>63)))
		counted.loneCells += bits.OnesCount64(cells ^ kept)
		counted.maxParts += bits.OnesCount64(runStarts(kept) &^ (up | (up<<1|up>>1)&corners))
	}
	return counted
}
