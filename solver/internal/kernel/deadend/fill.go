package deadend

import "github.com/gridmill/gridmill/solver/internal/halt"

// An arrival is a room and the way into it, in one word so that a single addition leads to the next.
// Its low byte is a mask that takes the door just passed out of the room's exits. The two bits of that byte
// that exits never have hold the heading. The room is above it.
type arrival uint64

const (
	headingShift = 6
	roomShift    = 8
	allExits     = 1<<headingShift - 1
)

// standingIn returns an arrival through no door.
func standingIn(room int) arrival { return arrival(room)<<roomShift | allExits }

func (a arrival) room() uint64     { return uint64(a >> roomShift) }
func (a arrival) onward() exits    { return exits(a) }
func (a arrival) heading() heading { return heading(a) >> headingShift }

// then returns the arrival that a way out of the room leads to.
func (a arrival) then(way arrival) arrival { return a>>roomShift<<roomShift + way }

// ways describes the move out of a room with one exit, by the room's exits. Both tables have 0 for other exits.
// Which way a corridor bends cannot be predicted, so the inner loops look it up and do not branch.
type ways struct {
	out    [256]arrival // as if from room 0
	isOnly [256]uint8
}

func (w *ways) set(offsets [headingCount]int) {
	for h := range heading(headingCount) {
		w.out[h.exit()] = standingIn(offsets[h])&^arrival(h.back().exit()) | arrival(h)<<headingShift
		w.isOnly[h.exit()] = 1
	}
}

// fillDeadEnds fills rooms until one dead end is left, not counting the ends. The last one is often the longest,
// nothing would overlap with filling it, and the walks from both ends meet where it branches off.
func (s *Search) fillDeadEnds(watch *halt.Watch) error {
	const roomsPerCheck = 1 << 18
	s.ways.set(s.offsets)
	endRooms := [...]int{s.start.one, s.start.other, s.goal.one, s.goal.other}
	for _, room := range endRooms {
		s.exits[room] |= holdsEnd
	}
	for arrivals := s.deadEnds; len(arrivals) > 1; {
		if err := watch.Err(); err != nil {
			return err
		}
		arrivals = fill(arrivals, s.exits, &s.ways, roomsPerCheck/len(arrivals)+1)
	}
	for _, room := range endRooms {
		s.exits[room] &^= holdsEnd
	}
	return nil
}

// fill runs so many rounds, or until one arrival is left. In a round each arrival shuts the door behind it, and goes on if
// its room is now a dead end. A filled room keeps its own exit, as nothing leads to it any more.
func fill(arrivals []arrival, rooms []exits, w *ways, rounds int) []arrival {
	for ; rounds > 0 && len(arrivals) > 1; rounds-- {
		count := 0
		for _, at := range arrivals {
			remaining := rooms[at.room()] & at.onward()
			rooms[at.room()] = remaining
			arrivals[count] = at.then(w.out[remaining])
			count += int(w.isOnly[remaining])
		}
		arrivals = arrivals[:count]
	}
	return arrivals
}
