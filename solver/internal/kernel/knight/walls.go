package knight

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// roundLevels is how many levels the two ends advance in all, between two looks at the lower bound.
const roundLevels = 12

// AmongWalls returns a shortest route between two open squares.
//
// A knight passes scattered walls with hardly a move lost, so a shortest route can mostly be found in a corridor along
// the straight line between the ends. The search of the whole board then has only to show that none is shorter. It stops
// once its lower bound reaches the corridor's route, which is soon, since moves are mostly lost close to the ends.
// Where the corridor does not serve, that search goes on until its ends meet.
func (s *Search) AmongWalls(open *grid.Bits, start, goal grid.Cell, watch *halt.Watch) (int, []grid.Step, error) {
	if start == goal {
		return 0, s.steps[:0], nil
	}
	ends := [2]grid.Cell{startEnd: start, goalEnd: goal}
	s.loader.begin(&s.whole.planes, open, ends)
	s.marks.attacked = grid.Zeroed(s.marks.attacked, s.whole.planes.words())
	s.whole.begin(ends)

	toGoal := bearingOf(start, goal)
	found := false // whether s.steps is a route through the corridor
	for round := 0; ; round++ {
		// No end takes every turn of a round, so this also covers the squares that the way back looks at.
		for end := range ends {
			s.loader.loadUpTo(end, s.whole.frontiers[end].level+roundLevels)
		}
		err := s.runRound(&s.whole, watch)
		switch {
		case err != nil:
			return Unreachable, nil, err
		case s.whole.met:
			s.steps = s.whole.route(s.steps, open)
			return len(s.steps), s.steps, nil
		case s.whole.isOver():
			return Unreachable, nil, nil
		}
		if round == 0 {
			// A corridor can cross a large board without a poll, and loading that board may have used up the time.
			if err := watch.Err(); err != nil {
				return Unreachable, nil, err
			}
			found, err = s.tryCorridor(open, ends, s.whole.lowerBound(toGoal), watch)
			if err != nil {
				return Unreachable, nil, err
			}
		}
		if found && s.whole.lowerBound(toGoal) >= len(s.steps) {
			return len(s.steps), s.steps, nil
		}
	}
}

// runRound advances a search by some levels, or until it is over. Each end advances at least once, since moves may be
// lost at either. Otherwise the smaller frontier goes first.
func (s *Search) runRound(b *bfs, watch *halt.Watch) error {
	for turn := 0; turn < roundLevels && !b.isOver(); turn++ {
		end := b.smallerEnd()
		if turn <= goalEnd {
			end = turn
		}
		s.unpolled += len(b.frontiers[end].patches)
		if s.unpolled >= halt.Period {
			s.unpolled = 0
			if err := watch.Err(); err != nil {
				return err
			}
		}
		b.advance(end, &s.marks)
	}
	return nil
}
