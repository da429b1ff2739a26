package jump

import (
	"math"
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/radix"
)

// Search holds one worker's scratch memory.
type Search struct {
	visits     []visit // by corner
	generation uint32  // visits of another generation are void, so none is ever cleared
	queue      radix.Queue
	links      []link
	exits      []link
	turns      []grid.Cell
	steps      []grid.Step

	chart  *Chart
	goal   point
	target bearings
}

type visit struct {
	length     int64
	parent     int32
	generation uint32
	estimate   int64 // negative once the corner is expanded
	exit       int64 // the length on to the goal, if that is one jump
}

const fromStart, toGoal = -1, -1

// Route returns the steps of a shortest route between two open cells. They are valid until the next call.
func (s *Search) Route(chart *Chart, start, goal grid.Cell, watch *halt.Watch) ([]grid.Step, bool, error) {
	if chart.isDirect(start, goal) {
		s.steps = appendJump(s.steps[:0], start, goal)
		return s.steps, true, nil
	}
	s.links, s.exits = chart.jumps(s.links[:0], start), chart.jumps(s.exits[:0], goal)
	if len(s.links) == 0 || len(s.exits) == 0 || chart.component != nil && chart.component[s.links[0].to] != chart.component[s.exits[0].to] {
		return nil, false, nil
	}
	s.begin(chart, goal)
	s.relax(s.links, fromStart, 0)
	best, last := int64(math.MaxInt64), int32(0)
	for count := 0; !s.queue.Empty(); count++ {
		if err := watch.Every(count<<3 | 7); err != nil {
			return nil, false, err
		}
		_, corner := s.queue.Pop()
		if corner == toGoal {
			return s.unfold(start, goal, last), true, nil
		}
		v := &s.visits[corner]
		if v.estimate < 0 {
			continue
		}
		v.estimate = -1
		if chart.links != nil {
			s.relax(chart.linksOf(int32(corner)), int32(corner), v.length)
		} else {
			s.links = chart.jumps(s.links[:0], chart.points[corner].cell())
			s.relax(s.links, int32(corner), v.length)
		}
		if v.exit > 0 && v.length+v.exit < best {
			best, last = v.length+v.exit, int32(corner)
			s.queue.Push(best, toGoal)
		}
	}
	return nil, false, nil
}

func (s *Search) begin(chart *Chart, goal grid.Cell) {
	if s.generation++; len(s.visits) < len(chart.points) || s.generation == 0 {
		s.visits, s.generation = make([]visit, len(chart.points)), 1
	}
	s.chart, s.goal = chart, point{int32(goal.Row), int32(goal.Col)}
	if chart.bearings != nil {
		s.target = chart.bearingsOf(s.exits)
		// A goal on a corner has that corner's own bearings, which a way out and back would overstate.
		if corner, ok := chart.cornerAt(chart.open.Index(goal)); ok {
			s.target = chart.bearings[corner]
		}
	}
	for _, exit := range s.exits {
		s.visits[exit.to] = visit{math.MaxInt64, fromStart, s.generation, s.estimate(exit.to), exit.length}
	}
	s.queue.Reset()
}

func (s *Search) relax(links []link, from int32, length int64) {
	for _, l := range links {
		v, total := &s.visits[l.to], length+l.length
		if v.generation != s.generation {
			*v = visit{total, from, s.generation, s.estimate(l.to), 0}
		} else if total < v.length {
			v.length, v.parent = total, from
		} else {
			continue
		}
		s.queue.Push(total+v.estimate, int64(l.to))
	}
}

func (s *Search) estimate(corner int32) int64 {
	least := between(s.chart.points[corner], s.goal)
	if s.chart.bearings != nil {
		for k, d := range &s.chart.bearings[corner] {
			least = max(least, d-s.target[k], s.target[k]-d)
		}
	}
	return least
}

// unfold turns the chain of corners into steps. The last jump was scanned from the goal, so it is walked backwards.
func (s *Search) unfold(start, goal grid.Cell, last int32) []grid.Step {
	s.turns = s.turns[:0]
	for corner := last; corner != fromStart; corner = s.visits[corner].parent {
		s.turns = append(s.turns, s.chart.points[corner].cell())
	}
	s.steps = s.steps[:0]
	for _, turn := range slices.Backward(s.turns) {
		s.steps, start = appendJump(s.steps, start, turn), turn
	}
	before := len(s.steps)
	s.steps = appendJump(s.steps, goal, start)
	grid.Reverse(s.steps[before:])
	return s.steps
}

// legs splits the way between two cells into its diagonal part and its straight part.
func legs(from, to grid.Cell) (slant grid.Step, slants int, rest grid.Step, rests int) {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	down, right := grid.Sign(rows), grid.Sign(cols)
	slants = min(rows*down, cols*right)
	rows, cols = rows-slants*down, cols-slants*right
	return grid.StepBy(down, right), slants, grid.StepBy(grid.Sign(rows), grid.Sign(cols)), grid.Abs(rows + cols)
}

func appendJump(steps []grid.Step, from, to grid.Cell) []grid.Step {
	slant, slants, rest, rests := legs(from, to)
	return grid.Repeat(grid.Repeat(steps, slant, slants), rest, rests)
}

// isDirect reports whether one jump joins two cells.
func (c *Chart) isDirect(from, to grid.Cell) bool {
	slant, slants, rest, rests := legs(from, to)
	at, row := c.open.Index(from), c.open.Stride<<6
	for ; slants > 0; slants-- {
		if !c.canSlant(at, slant.Rows()*row, slant.Cols()) {
			return false
		}
		at += slant.Rows()*row + slant.Cols()
	}
	for ; rests > 0; rests-- {
		if at += rest.Rows()*row + rest.Cols(); !c.open.Bit(at) {
			return false
		}
	}
	return true
}
