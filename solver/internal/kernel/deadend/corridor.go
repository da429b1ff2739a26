package deadend

import "github.com/gridmill/gridmill/solver/internal/grid"

// followCorridor walks in from both ends, each as far as a fork or a wall. It reports whether the two walks met.
// If so, neither had a choice, and there is no other route.
func (s *Search) followCorridor() bool {
	first, firstIsTip := s.tip(s.start)
	last, lastIsTip := s.tip(s.goal)
	if !firstIsTip || !lastIsTip || first == last {
		return false
	}
	// The walk from the start writes its doors from the beginning, and the walk from the goal writes from the end.
	doors := grid.Resize(s.doors, len(s.exits))
	front, back, each := walkBoth(doors, s.exits, &s.ways, standingIn(first), standingIn(last))
	low, high := each, len(doors)-each
	for ; front.room() != back.room(); low++ {
		way := s.wayOn(front)
		if way == 0 {
			break
		}
		doors[low] = way.heading()
		front = front.then(way)
	}
	for ; front.room() != back.room(); high-- {
		way := s.wayOn(back)
		if way == 0 {
			break
		}
		doors[high-1] = way.heading().back()
		back = back.then(way)
	}
	s.doors = append(doors[:low], doors[high:]...)
	return front.room() == back.room()
}

// wayOn returns the only way on from an arrival, or 0.
func (s *Search) wayOn(at arrival) arrival { return s.ways.out[s.exits[at.room()]&at.onward()] }

// walkBoth moves both walks at once, so that the processor can overlap them, until one stops or they are about to meet.
// It returns how many doors each has passed.
func walkBoth(doors []heading, rooms []exits, w *ways, front, back arrival) (newFront, newBack arrival, each int) {
	out := w.out[:]
	for ; front.room() != back.room(); each++ {
		forwards := out[rooms[front.room()]&front.onward()]
		backwards := out[rooms[back.room()]&back.onward()]
		next := front.then(forwards)
		if forwards == 0 || backwards == 0 || next.room() == back.room() {
			break
		}
		doors[each] = forwards.heading()
		doors[len(doors)-1-each] = backwards.heading().back()
		front, back = next, back.then(backwards)
	}
	return front, back, each
}

// tip returns the room from which to walk. For an end in a door, that door must be the room's only exit.
func (s *Search) tip(e end) (room int, ok bool) {
	if e.isRoom() || s.ways.isOnly[s.exits[e.one]] == 1 {
		return e.one, true
	}
	return e.other, s.ways.isOnly[s.exits[e.other]] == 1
}
