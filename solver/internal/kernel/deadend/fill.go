package deadend

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// A way is the move out of a room with one exit. For other exits it is a move that goes nowhere and changes nothing.
// Which way a corridor bends cannot be predicted, so the inner loops look it up and do not branch.
type way struct {
	offset  int32 // to the next room
	onward  exits // all but the door that the move comes in by
	heading heading
	isOnly  uint8 // 1 if there is exactly one exit
}

func (s *Search) setWays() {
	for some := range 2 * holdsEnd {
		s.ways[some] = way{onward: ^exits(0)}
	}
	for i, offset := range s.offsets() {
		h := heading(i)
		s.ways[h.exit()] = way{offset: int32(offset), onward: ^h.back().exit(), heading: h, isOnly: 1}
	}
}

// fillDeadEnds fills rooms until only those of the ends have a single exit.
func (s *Search) fillDeadEnds(watch *halt.Watch) error {
	const roomsPerCheck = 1 << 18
	s.setWays()
	endRooms := [...]int{s.start.one, s.start.other, s.goal.one, s.goal.other}
	for _, room := range endRooms {
		s.exits[room] |= holdsEnd
	}
	for deadEnds := s.deadEnds; len(deadEnds) > 0; {
		for filled := 0; filled < roomsPerCheck && len(deadEnds) > 0; filled += len(deadEnds) {
			deadEnds = fillRound(deadEnds, s.exits, &s.ways)
		}
		if err := watch.Err(); err != nil {
			return err
		}
	}
	for _, room := range endRooms {
		s.exits[room] &^= holdsEnd
	}
	return nil
}

// fillRound shuts each dead end off from its neighbour. It returns, in the same memory, the neighbours that are now dead ends.
// A filled room keeps its own exit, as nothing leads to it any more.
func fillRound(deadEnds []uint32, rooms []exits, ways *[256]way) []uint32 {
	count := 0
	for _, room := range deadEnds {
		out := &ways[rooms[room]]
		next := room + uint32(out.offset)
		remaining := rooms[next] & out.onward
		rooms[next] = remaining
		deadEnds[count] = next
		count += int(ways[remaining].isOnly)
	}
	return deadEnds[:count]
}

// followCorridor walks in from both ends at once, so that the processor can overlap the two walks.
// It reports whether they met before either came to a fork or a wall. If so, there is no other route.
func (s *Search) followCorridor() bool {
	front, frontIsTip := s.tip(s.start)
	back, backIsTip := s.tip(s.goal)
	if !frontIsTip || !backIsTip || front == back {
		return false
	}
	// The walk from the start writes its doors from the beginning, and the walk from the goal writes from the end.
	s.doors = grid.Resize(s.doors, s.rows*s.cols)
	doors, rooms, ways := s.doors, s.exits, &s.ways
	low, high := 0, len(doors)
	frontExits, backExits := rooms[front], rooms[back]
	for front != back {
		forwards, backwards := &ways[frontExits], &ways[backExits]
		if forwards.isOnly&backwards.isOnly == 0 {
			return false
		}
		doors[low] = forwards.heading
		low++
		front += int(forwards.offset)
		if front == back {
			break
		}
		frontExits = rooms[front] & forwards.onward

		high--
		doors[high] = backwards.heading.back()
		back += int(backwards.offset)
		backExits = rooms[back] & backwards.onward
	}
	s.doors = append(doors[:low], doors[high:]...)
	return true
}

// tip returns a room of an end that has one exit. If the end is in a door, that exit is the door.
func (s *Search) tip(e end) (room int, ok bool) {
	if s.ways[s.exits[e.one]].isOnly == 1 {
		return e.one, true
	}
	return e.other, s.ways[s.exits[e.other]].isOnly == 1
}
