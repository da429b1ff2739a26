package deadend

import (
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// A loopSearch is breadth-first search over doors, each of which is closed once it has been passed.
// Going straight through a room takes two steps. So does a turn, unless corners may be cut: then it takes one,
// and the moves that go straight sit out a level.
type loopSearch struct {
	level, turns, straights, waiting []move

	// before has a byte for each room, with two bits for each heading on which the room was entered.
	// They are the heading through the door before that one.
	before []uint8
}

// A move leaves a room through a door. It holds the room, the heading, and in its lowest two bits the heading before.
type move int

func moveOf(room int, h, before heading) move { return move(room)<<4 | move(h)<<2 | move(before) }

func (m move) room() int        { return int(m >> 4) }
func (m move) heading() heading { return heading(m >> 2 & 3) }
func (m move) before() heading  { return heading(m & 3) }

// searchLoops leaves a shortest route in s.doors, if there is one.
func (s *Search) searchLoops(cutCorners bool, watch *halt.Watch) (found bool, err error) {
	const levelsPerCheck = 64
	l := &s.loops
	l.before = grid.Zeroed(l.before, len(s.exits))
	l.turns, l.straights, l.waiting = l.turns[:0], l.straights[:0], l.waiting[:0]
	for _, first := range s.firstMoves() {
		s.exits[first.room()] |= first.heading().exit() // the start's door is passed both ways
		if s.makeMoves([]move{first}) {
			return true, nil
		}
	}
	for count := 0; len(l.turns)+len(l.straights)+len(l.waiting) > 0; count++ {
		if err := watch.EveryNth(count, levelsPerCheck); err != nil {
			return false, err
		}
		if cutCorners {
			l.straights, l.waiting = l.waiting, l.straights
		}
		l.level, l.turns = append(l.turns, l.straights...), l.level[:0]
		l.straights = l.straights[:0]
		if s.makeMoves(l.level) {
			return true, nil
		}
	}
	return false, nil
}

// firstMoves returns the moves out of the start's room, or both ways through its door.
func (s *Search) firstMoves() []move {
	moves := s.loops.level[:0]
	for _, room := range slices.Compact([]int{s.start.one, s.start.other}) {
		for i, offset := range s.offsets() {
			h := heading(i)
			if s.exits[room]&h.exit() != 0 && s.start.isReachedBy(room+offset, room) {
				moves = append(moves, moveOf(room, h, h))
			}
		}
	}
	s.loops.level = moves
	return moves
}

// makeMoves passes the doors that are still open, and lists the moves that follow. At the goal it traces the route and reports true.
func (s *Search) makeMoves(moves []move) bool {
	l := &s.loops
	offsets := s.offsets()
	rooms, before := s.exits, l.before[:len(s.exits)]
	turnCount, straightCount := len(l.turns), len(l.straights)
	turns := slices.Grow(l.turns, 2*len(moves))[:turnCount+2*len(moves)]
	straights := slices.Grow(l.straights, len(moves))[:straightCount+len(moves)]
	for _, m := range moves {
		from, h := m.room(), m.heading()
		if rooms[from]&h.exit() == 0 {
			continue
		}
		to := from + offsets[h]
		onward := rooms[to] &^ h.back().exit()
		rooms[from] &^= h.exit()
		rooms[to] = onward
		before[to] |= uint8(m.before()) << (2 * h)
		if (to == s.goal.one || to == s.goal.other) && s.goal.isReachedBy(from, to) {
			s.traceBack(to, h)
			return true
		}
		// Each move is written, and one that has no door is overwritten by the next.
		turns[turnCount] = moveOf(to, h.left(), h)
		turnCount += int(onward >> h.left() & 1)
		turns[turnCount] = moveOf(to, h.right(), h)
		turnCount += int(onward >> h.right() & 1)
		straights[straightCount] = moveOf(to, h, h)
		straightCount += int(onward >> h & 1)
	}
	l.turns, l.straights = turns[:turnCount], straights[:straightCount]
	return false
}

// traceBack lists the doors of the route that entered a room on a heading.
func (s *Search) traceBack(room int, h heading) {
	offsets := s.offsets()
	doors := s.doors[:0]
	for {
		doors = append(doors, h)
		from := room - offsets[h%headingCount]
		if s.start.isReachedBy(room, from) {
			break
		}
		h = heading(s.loops.before[room]>>(2*h&7)) % headingCount
		room = from
	}
	slices.Reverse(doors)
	s.doors = doors
}
