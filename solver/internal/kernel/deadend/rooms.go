package deadend

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A heading is east, south, west or north, in the order of grid.Compass.
type heading uint8

const headingCount = grid.StraightSteps

func (h heading) right() heading { return (h + 1) % headingCount }
func (h heading) back() heading  { return h ^ 2 }
func (h heading) left() heading  { return (h + 3) % headingCount }

// exits has a bit for each heading on which a room has an open door. The alias lets eight rooms be written as one word.
type exits = byte

const holdsEnd exits = 1 << headingCount // such a room is never a dead end

func (h heading) exit() exits { return 1 << (h % headingCount) }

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
	above, through, below := s.aligned[0], s.aligned[1], s.aligned[2]
	s.align(below, open, s.firstRoom.Row-1)
	for roomRow := range s.rows {
		row := s.firstRoom.Row + 2*roomRow
		above, below = below, above
		s.align(through, open, row)
		s.align(below, open, row+1)
		if !s.readRow(roomRow*s.cols, above[:words], through, below) {
			return false
		}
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

// readRow is readRooms for the row that begins with a room.
func (s *Search) readRow(first int, above, through, below []uint64) bool {
	var carry uint64
	for i := range above {
		isOpen := through[i]
		east := isOpen >> 1 & evenCols
		west := (isOpen<<1 | carry) & evenCols
		north, south := above[i], below[i] // the rest of their rows is posts
		carry = isOpen >> 63

		hasSeveral := east&west | north&south | (east|west)&(north|south)
		if hasSeveral&^isOpen != 0 {
			return false
		}
		writeExits((*[roomsPerWord]exits)(s.exits[first:]), east|south<<1, west|north<<1)
		s.deadEnds = appendRooms(s.deadEnds, first, (east|south|west|north)&^hasSeveral)
		first += roomsPerWord
	}
	return true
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

// appendRooms appends the numbers of the rooms that are set in a word.
func appendRooms(rooms []uint32, first int, word uint64) []uint32 {
	for ; word != 0; word &= word - 1 {
		rooms = append(rooms, uint32(first+bits.TrailingZeros64(word)>>1))
	}
	return rooms
}
