package deadend

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A heading is one of the straight steps, in the order of grid.Compass.
type heading uint8

const (
	east heading = iota
	south
	west
	north
	headingCount = grid.StraightSteps
)

func (h heading) back() heading { return h ^ 2 }

// exits has a bit for each heading on which a room has an open door. The alias lets eight rooms be written as one word.
type exits = byte

const holdsEnd exits = 1 << headingCount // such a room is never a dead end

func (h heading) exit() exits { return 1 << (h % headingCount) }

// exitWords has the exits of the rooms in a word of the grid, a word for each heading.
type exitWords struct{ east, south, west, north uint64 }

func (e exitWords) several() uint64 {
	return e.east&e.west | e.north&e.south | (e.east|e.west)&(e.north|e.south)
}

func (e exitWords) deadEnds() uint64 { return (e.east | e.south | e.west | e.north) &^ e.several() }

// readRooms works out the exits of every room, 32 rooms at a time, and lists the dead ends.
//
// It does not ask whether a room itself is open. A closed room with one door passes for a dead end, which does no harm.
// One with several doors would join them, so then it reports false.
func (s *Search) readRooms(open *grid.Bits) bool {
	const usualRoomsPerDeadEnd = 8
	rooms := s.rows * s.cols
	s.exits = grid.Resize(s.exits, rooms+roomsPerWord) // a row's last word runs on into the next row
	s.deadEnds = slices.Grow(s.deadEnds[:0], rooms/usualRoomsPerDeadEnd)
	words := (s.cols + roomsPerWord - 1) / roomsPerWord
	for i := range s.aligned {
		s.aligned[i] = grid.Zeroed(s.aligned[i], open.Stride+2)
	}
	above, through, below, deadEnds := s.aligned[0], s.aligned[1], s.aligned[2], s.aligned[3][:words]
	s.align(below, open, s.firstRoom.Row-1)
	for roomRow := range s.rows {
		row := s.firstRoom.Row + 2*roomRow
		above, below = below, above
		s.align(through, open, row)
		s.align(below, open, row+1)
		first := roomRow * s.cols
		if !readRow(s.exits[first:], deadEnds, above, through, below) {
			return false
		}
		s.deadEnds = appendRooms(s.deadEnds, first, deadEnds)
	}
	return true
}

// align copies a row of the grid so that its first room is on bit 0. A row that is off the grid is empty.
func (l *layout) align(into []uint64, open *grid.Bits, row int) {
	words := open.Row(min(max(row, -1), open.Rows))
	if l.firstRoom.Col == 0 {
		copy(into, words)
		return
	}
	var carry uint64
	for i, word := range words {
		into[i] = word<<1 | carry
		carry = word >> 63
	}
	into[len(words)] = carry
}

// readRow is readRooms for one row of rooms. It sets the bits of its dead ends.
func readRow(into []exits, deadEnds, above, through, below []uint64) bool {
	above, through, below = above[:len(deadEnds)], through[:len(deadEnds)], below[:len(deadEnds)]
	var carry, closedJoints uint64
	for i, isOpen := range through {
		word := exitWords{
			east:  isOpen >> 1 & evenCols,
			south: below[i], // the rest of that row is posts
			west:  (isOpen<<1 | carry) & evenCols,
			north: above[i],
		}
		carry = isOpen >> 63
		closedJoints |= word.several() &^ isOpen
		deadEnds[i] = word.deadEnds()
		writeExits((*[roomsPerWord]exits)(into[i*roomsPerWord:]), word.east|word.south<<1, word.west|word.north<<1)
	}
	return closedJoints == 0
}

// writeExits makes each room's byte from its two bits in each of two words.
func writeExits(into *[roomsPerWord]exits, low, high uint64) {
	binary.LittleEndian.PutUint64(into[0:], eightRooms(low, high))
	binary.LittleEndian.PutUint64(into[8:], eightRooms(low>>16, high>>16))
	binary.LittleEndian.PutUint64(into[16:], eightRooms(low>>32, high>>32))
	binary.LittleEndian.PutUint64(into[24:], eightRooms(low>>48, high>>48))
}

func eightRooms(low, high uint64) uint64 {
	firstFour := pairsToBytes[byte(low)] + 4*pairsToBytes[byte(high)]
	lastFour := pairsToBytes[byte(low>>8)] + 4*pairsToBytes[byte(high>>8)]
	return uint64(firstFour) | uint64(lastFour)<<32
}

// pairsToBytes gives each of a byte's four pairs of bits a byte of its own.
var pairsToBytes = func() (table [256]uint32) {
	for pairs := range uint32(len(table)) {
		table[pairs] = (pairs | pairs<<6 | pairs<<12 | pairs<<18) & 0x03030303
	}
	return table
}()

// appendRooms appends an arrival in each room that is set in the row that begins with a room.
func appendRooms(rooms []arrival, first int, row []uint64) []arrival {
	// A word has about three. Always writing four spares a loop whose end the processor cannot predict.
	const atOnce = 4
	count := len(rooms)
	rooms = slices.Grow(rooms, len(row)*roomsPerWord)
	rooms = rooms[:cap(rooms)]
	for _, word := range row {
		end := count + bits.OnesCount64(word)
		for ; count < end; count += atOnce {
			into := (*[atOnce]arrival)(rooms[count : count+atOnce])
			into[0], word = takeRoom(first, word)
			into[1], word = takeRoom(first, word)
			into[2], word = takeRoom(first, word)
			into[3], word = takeRoom(first, word)
		}
		count = end
		first += roomsPerWord
	}
	return rooms[:count]
}

func takeRoom(first int, word uint64) (room arrival, rest uint64) {
	return standingIn(first + bits.TrailingZeros64(word)>>1), word & (word - 1)
}
