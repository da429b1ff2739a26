package regions

import (
	"errors"
	"math"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// Terms say which regions count, and what is asked of them beyond a Result.
type Terms struct {
	Moves        grid.Moves
	OffBorder    bool    // a region that touches the border does not count
	Weights      []int64 // of the cells, row after row; if nil, each weighs 1
	Total, Shore bool    // whether these figures are wanted
	Labels       bool    // whether the cells' labels are wanted
}

// Findings are the figures of the regions that count.
type Findings struct {
	Result
	Heaviest int64 // the weight of the heaviest region
	Total    int64 // the weight of all
	Shore    int   // the sides of land that face the sea
}

// ErrTooHeavy refuses weights whose sum does not fit in 63 bits.
var ErrTooHeavy = errors.New("the numbers of the land add up to more than 2^63-1")

// Survey measures the regions of the land. Each term is a pass before or after that, so one that is not set costs nothing.
func (s *Search) Survey(land *grid.Bits, terms Terms, watch *halt.Watch) (found Findings, err error) {
	if terms.Shore {
		if err := s.findSea(land, watch); err != nil {
			return found, err
		}
	}
	if terms.OffBorder {
		s.inland.CopyFrom(land)
		land = &s.inland
		if err := s.keepRegions(land, terms.Moves, false, watch); err != nil {
			return found, err
		}
	}
	found.Result, err = s.measure(land, terms.Moves, terms.Labels || terms.Weights != nil, watch)
	if err != nil {
		return found, err
	}
	if terms.Shore {
		found.Shore = countShore(land, &s.sea)
	}
	if terms.Weights != nil {
		err = s.weigh(&found, terms, watch)
		return found, err
	}
	found.Heaviest = int64(found.Largest)
	if terms.Total {
		found.Total = countCells(land)
	}
	return found, nil
}

// findSea keeps the water that joins the border across sides.
func (s *Search) findSea(land *grid.Bits, watch *halt.Watch) error {
	s.sea.Reset(land.Rows, land.Cols)
	s.sea.SetAll()
	for i, word := range land.Words {
		s.sea.Words[i] &^= word
	}
	return s.keepRegions(&s.sea, grid.Four, true, watch)
}

// keepRegions leaves only the regions that touch the border, or only those that do not.
func (s *Search) keepRegions(cells *grid.Bits, moves grid.Moves, onBorder bool, watch *halt.Watch) error {
	found, err := s.measure(cells, moves, true, watch)
	if err != nil {
		return err
	}
	s.markBorderRegions(found.Count)
	for row := range cells.Rows {
		if err := s.checkWatch(row, watch); err != nil {
			return err
		}
		labels := s.labels[row*cells.Cols:]
		words := cells.Row(row)
		for i := range words {
			for rest := words[i]; rest != 0; rest &= rest - 1 {
				place := bits.TrailingZeros64(rest)
				if s.isOnBorder[labels[i<<6+place]] != onBorder {
					words[i] &^= 1 << place
				}
			}
		}
	}
	return nil
}

func (s *Search) markBorderRegions(count int) {
	rows, cols := s.land.Rows, s.land.Cols
	s.isOnBorder = grid.Zeroed(s.isOnBorder, count+1)
	mark := func(row, col int) {
		// No region is numbered 0, so that entry takes the cells without a label.
		s.isOnBorder[max(s.labels[row*cols+col], 0)] = true
	}
	for row := range rows {
		mark(row, 0)
		mark(row, cols-1)
	}
	for col := range cols {
		mark(0, col)
		mark(rows-1, col)
	}
}

// countShore counts the sides of land that face the sea or the edge of the grid.
func countShore(land, sea *grid.Bits) (sides int) {
	for row := range land.Rows {
		for i, word := range land.Row(row) {
			col := i << 6
			for _, beside := range [...]uint64{sea.Window(row-1, col), sea.Window(row+1, col), sea.Window(row, col-1), sea.Window(row, col+1)} {
				sides += bits.OnesCount64(word & beside)
			}
		}
		sides += countAt(land, row, 0) + countAt(land, row, land.Cols-1)
	}
	for col := range land.Cols {
		sides += countAt(land, 0, col) + countAt(land, land.Rows-1, col)
	}
	return sides
}

func countAt(cells *grid.Bits, row, col int) int { return int(cells.Window(row, col) & 1) }

func countCells(cells *grid.Bits) (count int64) {
	for _, word := range cells.Words {
		count += int64(bits.OnesCount64(word))
	}
	return count
}

// weigh sums the weights of each region, and of all if that is wanted.
func (s *Search) weigh(found *Findings, terms Terms, watch *halt.Watch) error {
	s.sums = grid.Zeroed(s.sums, found.Count+1)
	for offset, label := range found.Labels {
		if err := watch.Every(offset); err != nil {
			return err
		}
		if label == noRegion {
			continue
		}
		if terms.Weights[offset] > math.MaxInt64-s.sums[label] {
			return ErrTooHeavy
		}
		s.sums[label] += terms.Weights[offset]
	}
	for _, sum := range s.sums {
		found.Heaviest = max(found.Heaviest, sum)
		if !terms.Total {
			continue
		}
		if sum > math.MaxInt64-found.Total {
			return ErrTooHeavy
		}
		found.Total += sum
	}
	return nil
}
