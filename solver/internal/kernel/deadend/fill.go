package deadend

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// ways describes the move out of a room with one exit, by the room's exits. For other exits it is a move that goes
// nowhere and changes nothing. Which way a corridor bends cannot be predicted, so the inner loops look it up and do not branch.
type ways struct {
	offset  [256]uint32 // to the next room; adding it wraps round to go back
	onward  [256]exits  // the exits that the next room may keep: all but the door that the move comes in by
	heading [256]heading
	isOnly  [256]uint8 // 1 if there is exactly one exit
}

func (w *ways) set(offsets [headingCount]int) {
	for some := range 2 * holdsEnd {
		w.onward[some] = some
	}
	for h := range heading(headingCount) {
		only := h.exit()
		w.offset[only] = uint32(offsets[h])
		w.onward[only] = ^h.back().exit()
		w.heading[only] = h
		w.isOnly[only] = 1
	}
}

// fillDeadEnds fills rooms until one dead end is left, not counting the ends. The last one is often the longest,
// nothing would overlap with filling it, and the walks from both ends meet where it branches off.
func (s *Search) fillDeadEnds(watch *halt.Watch) error {
	const roomsPerCheck = 1 << 18
	s.ways.set(s.offsets())
	endRooms := [...]int{s.start.one, s.start.other, s.goal.one, s.goal.other}
	for _, room := range endRooms {
		s.exits[room] |= holdsEnd
	}
	for deadEnds := s.deadEnds; len(deadEnds) > 1; {
		if err := watch.Err(); err != nil {
			return err
		}
		rounds := roomsPerCheck/len(deadEnds) + 1
		deadEnds = deadEnds[:fill(deadEnds, s.exits, &s.ways, rounds)]
	}
	for _, room := range endRooms {
		s.exits[room] &^= holdsEnd
	}
	return nil
}

// fill runs so many rounds, or until one dead end is left, and returns how many are. A round shuts each dead end
// off from its neighbour, and lists the neighbour in its place if that is now one. A filled room keeps its own exit,
// as nothing leads to it any more.
func fill(deadEnds []uint32, rooms []exits, w *ways, rounds int) int {
	for ; rounds > 0 && len(deadEnds) > 1; rounds-- {
		count := 0
		for _, room := range deadEnds {
			only := rooms[room]
			next := room + w.offset[only]
			remaining := rooms[next] & w.onward[only]
			rooms[next] = remaining
			deadEnds[count] = next
			count += int(w.isOnly[remaining])
		}
		deadEnds = deadEnds[:count]
	}
	return len(deadEnds)
}

// followCorridor walks in from both ends at once, so that the processor can overlap the two walks. Each stops at a
// fork or a wall. It reports whether they met. If so, neither had a choice, and there is no other route.
func (s *Search) followCorridor() bool {
	front, frontIsTip := s.tip(s.start)
	back, backIsTip := s.tip(s.goal)
	if !frontIsTip || !backIsTip || front == back {
		return false
	}
	doors := grid.Resize(s.doors, len(s.exits))
	s.doors = doors
	low, high, met := meet(doors, s.exits, &s.ways, uint32(front), uint32(back))
	s.doors = append(doors[:low], doors[high+1:]...)
	return met
}

// meet writes the doors of the walk from the front before index low, and those of the walk from the back after index high.
func meet(doors []heading, rooms []exits, w *ways, front, back uint32) (low, high int, met bool) {
	high = len(doors) - 1
	frontExits, backExits := rooms[front], rooms[back]
	for w.isOnly[frontExits]|w.isOnly[backExits] != 0 {
		doors[low] = w.heading[frontExits]
		low += int(w.isOnly[frontExits])
		front += w.offset[frontExits]
		if front == back {
			return low, high, true
		}
		frontExits = rooms[front] & w.onward[frontExits]

		doors[high] = w.heading[backExits].back()
		high -= int(w.isOnly[backExits])
		back += w.offset[backExits]
		if front == back {
			return low, high, true
		}
		backExits = rooms[back] & w.onward[backExits]
	}
	return low, high, false
}

// tip returns the room from which to walk. For an end in a door, that door must be the room's only exit.
func (s *Search) tip(e end) (room int, ok bool) {
	if e.isRoom() || s.ways.isOnly[s.exits[e.one]] == 1 {
		return e.one, true
	}
	return e.other, s.ways.isOnly[s.exits[e.other]] == 1
}
