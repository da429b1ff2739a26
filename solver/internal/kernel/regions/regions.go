package regions

import (
	"errors"
	"math"
	"math/bits"
	"slices"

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
	land  *grid.Bits
	reach uint64 // 1 if cells that meet at a corner are connected, and otherwise 0
	ring  ring

	above, inRow scannedRow
	forest       forest
	tally        tally
	labels       []int32

	// A Survey uses these only under the terms that need them.
	inland, sea grid.Bits
	isOnBorder  []bool  // by label
	sums        []int64 // by label
}

// A scannedRow has an item in each list for each word of a row.
type scannedRow struct {
	linked []uint64 // the land without its lone cells
	parts  []runParts
}

func (r *scannedRow) reset(words int) {
	r.linked = grid.Zeroed(r.linked, words)
	r.parts = grid.Resize(r.parts, words)
}

// partsPerSweep is few enough to stay in the processor's cache. A wide grid has more, to repay the pass along its row.
const partsPerSweep = 4096

// measure finds the figures of the land's regions. With any rule of eight moves, cells that meet at a corner are connected.
func (s *Search) measure(land *grid.Bits, moves grid.Moves, withLabels bool, watch *halt.Watch) (result Result, err error) {
	if land.Rows*land.Cols >= math.MaxInt32 {
		return result, ErrTooLarge
	}
	s.begin(land, moves)
	if withLabels {
		s.labels = grid.Resize(s.labels, land.Rows*land.Cols)
		result.Labels = s.labels
	}
	for row := range land.Rows {
		if err := s.checkWatch(row, watch); err != nil {
			return result, err
		}
		if len(s.forest.parts) > partsPerSweep+land.Cols {
			s.sweep(s.inRow.parts, withLabels)
		}
		s.above, s.inRow = s.inRow, s.above
		perimeter, loneCells := s.setLoneCellsAside(row)
		result.Perimeter += perimeter
		s.tally.loneCells += loneCells
		s.forest.parts = slices.Grow(s.forest.parts, (land.Cols+1)/2)
		s.scanRow(row)
		if withLabels {
			s.linkRuns(row)
		}
	}
	s.sweep(nil, withLabels)
	err = s.tally.finish(&result, land, int(s.reach), watch)
	if err == nil && withLabels {
		err = s.labelCells(watch)
	}
	return result, err
}

func (s *Search) begin(land *grid.Bits, moves grid.Moves) {
	s.land = land
	s.reach, s.ring = 0, ringForSides()
	if moves != grid.Four {
		s.reach, s.ring = 1, ringForCorners()
	}
	s.above.reset(land.Stride)
	s.inRow.reset(land.Stride)
	s.forest.clear()
	s.tally.reset()
}

// sweep tallies the regions that do not reach a row, and frees their parts.
func (s *Search) sweep(row []runParts, withLabels bool) {
	if withLabels {
		s.linkAbsorbedParts()
	}
	s.forest.sumRegions()
	s.forest.carryOver(row)
	for parts := range slices.Chunk(s.forest.parts[noPart+1:], partsPerSweep) {
		s.tally.addRoots(parts, s.ring.maxExactArea)
	}
	s.forest.clear()
}

// checkWatch asks the watch once in a thousand words or so.
func (s *Search) checkWatch(row int, watch *halt.Watch) error {
	const wordsPerCheck = 1024
	if row*s.land.Stride/wordsPerCheck == (row+1)*s.land.Stride/wordsPerCheck {
		return nil
	}
	return watch.Err()
}

// setLoneCellsAside fills in a row's linked land. A lone cell is one that is a region by itself.
func (s *Search) setLoneCellsAside(row int) (perimeter, loneCells int) {
	linked := s.inRow.linked
	// These have one word more than the row. Its first cell can only neighbour the row's padding.
	first := s.land.RowStart(row)
	level := s.land.Words[first:][:len(linked)+1]
	above := s.land.Words[first-len(linked):][:len(level)]
	below := s.land.Words[first+len(linked):][:len(level)]
	corners := -s.reach
	// A column is set here if its cell would touch a cell of this row in the next column.
	touching := func(i int) uint64 { return level[i] | (above[i]|below[i])&corners }
	var left, cellsLeft uint64
	middle := touching(0)
	for i := range linked {
		cells, right := level[i], touching(i+1)
		beside := middle<<1 | left>>63 | middle>>1 | right<<63
		linked[i] = cells & (beside | above[i] | below[i])
		loneCells += bits.OnesCount64(cells ^ linked[i])
		// There are as many lower edges as upper ones, and as many right edges as left ones.
		perimeter += 2 * (bits.OnesCount64(cells&^above[i]) + bits.OnesCount64(cells&^(cells<<1|cellsLeft>>63)))
		left, middle, cellsLeft = middle, right, cells
	}
	return perimeter, loneCells
}
