package flood

// Straightening.
//
// A flood by tiles takes diagonal steps where straight ones would do as well. A zigzag is a part of a route whose every step
// gains a column, say, and which leaves a row and comes back to it. If that row is open in between, the route keeps to it.

import "github.com/gridmill/gridmill/solver/internal/grid"

// A straightener holds scratch memory.
type straightener struct {
	lastInLane []int32 // for each row or column, how many steps the route had taken when it was last there, or noVisit
	onRoute    grid.Bits
}

const noVisit = -1

// An axis is the way that a zigzag runs. Its lanes are rows if it is horizontal, and otherwise columns.
type axis struct{ isHorizontal bool }

func (a axis) lane(cell grid.Cell) int {
	if a.isHorizontal {
		return cell.Row
	}
	return cell.Col
}

// along returns the part of a step that follows the axis.
func (a axis) along(step grid.Step) grid.Step {
	if a.isHorizontal {
		return grid.StepBy(0, step.Cols())
	}
	return grid.StepBy(step.Rows(), 0)
}

// straighten changes the steps in place. The route enters no more walls than before.
func (s *straightener) straighten(open *grid.Bits, start grid.Cell, steps []grid.Step) []grid.Step {
	for {
		s.straightenAlong(axis{isHorizontal: true}, open, start, steps)
		s.straightenAlong(axis{isHorizontal: false}, open, start, steps)
		// A new line may, rarely, touch another part of the route.
		shorter := s.cutLoops(open, start, steps)
		if len(shorter) == len(steps) {
			return steps
		}
		steps = shorter
	}
}

func (s *straightener) straightenAlong(a axis, open *grid.Bits, at grid.Cell, steps []grid.Step) {
	s.lastInLane = grid.Resize(s.lastInLane, a.lane(grid.Cell{Row: open.Rows, Col: open.Cols}))
	grid.Fill(s.lastInLane, noVisit)
	s.lastInLane[a.lane(at)] = 0
	runStart := 0 // every step from this one on has gone the same way along the axis
	for i, step := range steps {
		forwards := a.along(step)
		if forwards != a.along(steps[runStart]) {
			runStart = i
		}
		at = at.After(step)
		left := int(s.lastInLane[a.lane(at)])
		isZigzag := left >= runStart && left < i && forwards != grid.StepBy(0, 0)
		if isZigzag && isOpenBehind(open, at, forwards, i-left) {
			was := at
			for j := i; j >= left; j-- {
				was = was.After(steps[j].Back())
				s.lastInLane[a.lane(was)] = noVisit
				steps[j] = forwards
			}
		}
		s.lastInLane[a.lane(at)] = int32(i + 1)
	}
}

// isOpenBehind reports whether so many cells are open in a line that leads to a cell.
func isOpenBehind(open *grid.Bits, at grid.Cell, forwards grid.Step, cells int) bool {
	for range cells {
		at = at.After(forwards.Back())
		if !open.Has(at) {
			return false
		}
	}
	return true
}

// cutLoops takes out, in place, each part of a route that comes back to a cell.
func (s *straightener) cutLoops(size *grid.Bits, at grid.Cell, steps []grid.Step) []grid.Step {
	s.onRoute.Reset(size.Rows, size.Cols)
	s.onRoute.Set(at)
	kept := steps[:0]
	for _, step := range steps {
		to := at.After(step)
		if !s.onRoute.Has(to) {
			s.onRoute.Set(to)
			kept = append(kept, step)
			at = to
		}
		for at != to {
			s.onRoute.Unset(at)
			at = at.After(kept[len(kept)-1].Back())
			kept = kept[:len(kept)-1]
		}
	}
	return kept
}
