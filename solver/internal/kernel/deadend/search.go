// Package deadend finds a route of fewest steps through a maze, by filling its dead ends.
//
// Nearly every generated or drawn maze is made of rooms and doors. Rooms lie on every second row and column, a door may join two
// of them, and the cells between four rooms are posts, which are always walls:
//
//	R d R d R        R  a room
//	d # d # d        d  a door, or the wall in its place
//	R d R d R        #  a post
//
// So a byte for each room, with a bit for each of its exits, holds the whole maze, and one move is two cells.
//
// A breadth-first search of a maze is slow because its frontier is a few cells, and each step waits for the one before.
// But a maze has thousands of dead ends, and the processor can work on many of them at once. A room with one exit is
// on no shortest route unless an end is in it. Filling it closes that door, which may leave a new dead end behind it.
// In the end only the route remains of a perfect maze, and it is followed from both ends.
// If those two walks stop at different forks, the maze has loops, and what remains of it is searched.
//
//	search.go    the entry point, and the ends
//	layout.go    whether a grid is such a maze, and where its rooms lie
//	rooms.go     reading the exits from the grid's bit rows
//	cells.go     grids without posts, where every cell is a room
//	fill.go      filling dead ends
//	corridor.go  following the corridor that is left
//	loops.go     the search among loops
//	steps.go     from the doors of a route to its steps
package deadend

import (
	"errors"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// ErrUnsuited declines a grid that has no posts or seldom bends, unless it is narrow and branching and the moves are four.
var ErrUnsuited = errors.New("the grid is not a maze of narrow, winding corridors")

// Search holds one worker's scratch memory.
type Search struct {
	layout
	ways        ways
	exits       []exits // by room
	deadEnds    []arrival
	aligned     [4][]uint64 // the rows of the grid above, through and below a row of rooms, and its dead ends
	start, goal end
	doors       []heading // the route: the heading on which it goes through each of its doors
	loops       loopSearch
}

// An end is the start or the goal, as the rooms on both sides of its door. An end in a room has that room twice.
type end struct{ one, other int }

func (e end) isRoom() bool { return e.one == e.other }

// isReachedBy reports whether the move from a room to its neighbour comes to the end.
func (e end) isReachedBy(from, to int) bool {
	if e.isRoom() {
		return to == e.one
	}
	return e == end{one: min(from, to), other: max(from, to)}
}

// Route returns the steps of a shortest route between two different open cells, in the memory of steps.
// The grid must have fewer than 2^32 bits.
func (s *Search) Route(
	steps []grid.Step, open *grid.Bits, start, goal grid.Cell, moves grid.Moves, watch *halt.Watch,
) (route []grid.Step, found bool, err error) {
	hasPosts := s.layOut(open) && s.readRooms(open)
	if !hasPosts {
		if moves != grid.Four || !isNarrowAndBranching(open) {
			return steps, false, ErrUnsuited
		}
		s.readCells(open)
	}
	s.start = s.endAt(start)
	s.goal = s.endAt(goal)
	if err := s.fillDeadEnds(watch); err != nil {
		return steps, false, err
	}
	if !s.followCorridor() {
		found, err := s.searchLoops(cutsCorners(moves), watch)
		if !found {
			return steps, false, err
		}
	}
	if !hasPosts {
		return s.spellCells(steps), true, nil
	}
	return s.spell(steps, cutsCorners(moves)), true, nil
}

// cutsCorners reports whether a diagonal step may lead from one door of a room to the next. It passes the room and a post.
// No other diagonal step is possible, as a room's diagonal neighbours are all posts.
func cutsCorners(moves grid.Moves) bool { return moves.AllowsDiagonal(true, false) }
