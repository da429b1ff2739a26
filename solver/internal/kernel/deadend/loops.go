package deadend

import (
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// A loopSearch is breadth-first search over doors. The first arrival that can use an exit takes it out of the room.
// From one door to the next is two steps. If corners may be cut, a turn is only one, so an arrival takes the turns,
// and goes through the queue once more before it goes straight on.
type loopSearch struct {
	queue []arrival

	// before has a byte for each room, with two bits for each exit taken: the heading on which its taker had come in.
	before []uint8
}

// isInDoor is set in every arrival that a way leads to. One without it has stepped on into its room.
const isInDoor = arrival(holdsEnd) << 1

// pairOf has, for each exit, the lower of its two bits in a byte of before.
var pairOf = [256]uint8{0b0001: 1, 0b0010: 1 << 2, 0b0100: 1 << 4, 0b1000: 1 << 6}

// searchLoops leaves a shortest route in s.doors, if there is one.
func (s *Search) searchLoops(cutCorners bool, watch *halt.Watch) (found bool, err error) {
	const batch = 1 << 11
	l := &s.loops
	l.before = grid.Zeroed(l.before, len(s.exits))
	l.queue = s.appendFirstArrivals(l.queue[:0])
	for head := 0; head < len(l.queue); {
		if err := watch.Err(); err != nil {
			return false, err
		}
		if 2*head > len(l.queue) {
			l.queue = slices.Delete(l.queue, 0, head)
			head = 0
		}
		l.queue = slices.Grow(l.queue, headingCount*batch)
		head, found = s.advance(head, head+batch, cutCorners)
		if found {
			s.traceBack(l.queue[head])
			return true, nil
		}
	}
	return false, nil
}

// appendFirstArrivals appends the one in the start's room, or those both ways through its door.
func (s *Search) appendFirstArrivals(queue []arrival) []arrival {
	if s.start.isRoom() {
		return append(queue, standingIn(s.start.one)&^isInDoor)
	}
	h := east
	if s.start.other == s.start.one+s.offsets[south] {
		h = south
	}
	forwards := standingIn(s.start.one).then(s.ways.out[h.exit()])
	backwards := standingIn(s.start.other).then(s.ways.out[h.back().exit()])
	return append(queue, forwards, backwards)
}

// advance takes arrivals from the queue up to a limit, and returns the new head. It stops with the head on one that is at the goal.
func (s *Search) advance(head, limit int, cutCorners bool) (newHead int, found bool) {
	tail := len(s.loops.queue)
	queue := s.loops.queue[:cap(s.loops.queue)]
	rooms, before := s.exits, s.loops.before[:len(s.exits)]
	for ; head < tail && head < limit; head++ {
		at := queue[head]
		room := int(at.room())
		if (room == s.goal.one || room == s.goal.other) && at&isInDoor != 0 && s.goal.isReachedBy(room-s.offsets[at.heading()], room) {
			found = true
			break
		}
		taken := rooms[room] & at.onward()
		var straight exits
		if cutCorners && at&isInDoor != 0 {
			straight = taken & at.heading().exit()
			taken ^= straight
			queue[tail] = at &^ isInDoor
			tail += int(s.ways.isOnly[straight])
		}
		rooms[room] = straight
		for ; taken != 0; taken &= taken - 1 {
			exit := taken & -taken
			before[room] |= pairOf[exit] * uint8(at.heading())
			queue[tail] = at.then(s.ways.out[exit])
			tail++
		}
	}
	s.loops.queue = queue[:tail]
	return head, found
}

// traceBack lists the doors of the route that ends in an arrival.
func (s *Search) traceBack(last arrival) {
	doors := s.doors[:0]
	room, h := int(last.room()), last.heading()
	for {
		doors = append(doors, h)
		from := room - s.offsets[h]
		if s.start.isReachedBy(room, from) {
			break
		}
		room = from
		h = heading(s.loops.before[room]>>(2*h&7)) % headingCount
	}
	slices.Reverse(doors)
	s.doors = doors
}
