package bitbfs

import (
	"errors"
	"math"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/kernel/deadend"
)

// ErrTooLarge refuses a grid whose cells, with their padding, cannot be numbered in 32 bits.
var ErrTooLarge = errors.New("the grid has too many rows and columns to search")

// Search holds one worker's scratch memory.
type Search struct {
	levels levelSearch
	maze   deadend.Search
	queue  queueSearch
	steps  []grid.Step
}

// maxSmallCells is the size up to which laying out lanes costs more than the queue takes for the whole grid.
const maxSmallCells = 600

type outcome uint8

const (
	noRoute outcome = iota
	routeFound
	unsuited // another search must take this grid
)

// Route returns the steps of a shortest route between two open cells. They are valid until the next call.
func (s *Search) Route(open *grid.Bits, start, goal grid.Cell, moves grid.Moves, watch *halt.Watch) ([]grid.Step, bool, error) {
	if start == goal {
		return s.steps[:0], true, nil
	}
	if uint64(len(open.Words)) > math.MaxUint32/64 {
		return nil, false, ErrTooLarge
	}
	if open.Rows*open.Cols > maxSmallCells {
		if isPocket(open, goal, start, moves) || isPocket(open, start, goal, moves) {
			return nil, false, nil
		}
		result, err := s.byLevelsOrDeadEnds(open, start, goal, moves, watch)
		if result != unsuited {
			return s.steps, result == routeFound, err
		}
	}
	steps, result, err := s.queue.route(s.steps[:0], open, start, goal, moves, watch)
	s.steps = steps
	return steps, result == routeFound, err
}

// byLevelsOrDeadEnds tries first the one that is likelier to suit. Filling dead ends takes the whole grid,
// so levels go first unless the grid looks like a perfect maze and the ends are far apart.
func (s *Search) byLevelsOrDeadEnds(open *grid.Bits, start, goal grid.Cell, moves grid.Moves, watch *halt.Watch) (outcome, error) {
	first, second := s.byLevels, s.byDeadEnds
	areFarApart := 4*(grid.Abs(goal.Row-start.Row)+grid.Abs(goal.Col-start.Col)) >= open.Rows+open.Cols
	if areFarApart && deadend.LooksPerfect(open) {
		first, second = second, first
	}
	result, err := first(open, start, goal, moves, watch)
	if result == unsuited {
		return second(open, start, goal, moves, watch)
	}
	return result, err
}

// byDeadEnds leaves the route in s.steps.
func (s *Search) byDeadEnds(open *grid.Bits, start, goal grid.Cell, moves grid.Moves, watch *halt.Watch) (outcome, error) {
	steps, found, err := s.maze.Route(s.steps, open, start, goal, moves, watch)
	s.steps = steps
	switch {
	case errors.Is(err, deadend.ErrUnsuited):
		return unsuited, nil
	case found:
		return routeFound, nil
	default:
		return noRoute, err
	}
}

// byLevels leaves the route in s.steps. It first arranges for the goal to lie below and right of the start,
// by swapping the ends and reading the rows bottom up as needed.
func (s *Search) byLevels(open *grid.Bits, start, goal grid.Cell, moves grid.Moves, watch *halt.Watch) (outcome, error) {
	swapped := start.Col > goal.Col
	if swapped {
		start, goal = goal, start
	}
	l := &s.levels
	l.source = open
	l.moves = moves
	l.down = 1
	if start.Row > goal.Row {
		l.down = -1
		start.Row = open.Rows - 1 - start.Row
		goal.Row = open.Rows - 1 - goal.Row
	}
	if !l.layOut(start, goal) {
		return unsuited, nil
	}

	result, err := l.run(watch)
	if result != routeFound {
		return result, err
	}
	if moves == grid.Four {
		s.steps = l.traceRows(s.steps)
	} else {
		s.steps = l.traceDiagonals(s.steps)
	}
	if swapped {
		grid.Reverse(s.steps)
	}
	return routeFound, nil
}

// needsOpenSides reports whether a rule lets a diagonal step depend on the two cells that it passes between.
func needsOpenSides(moves grid.Moves) bool { return moves > grid.Eight }

// passable applies such a rule to 64 pairs of side cells at once.
func passable(moves grid.Moves, oneSide, otherSide uint64) uint64 {
	if moves == grid.EightOneOpen {
		return oneSide | otherSide
	}
	return oneSide & otherSide
}
