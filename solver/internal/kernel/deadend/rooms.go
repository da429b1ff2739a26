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
	for roomRow := range s.rows {
		row := s.firstRoom.Row + 2*roomRow
		for roomCol := 0; roomCol < s.cols; roomCol += roomsPerWord {
			col := s.firstRoom.Col + 2*roomCol
			doorsAndRooms := open.Window(row, col-1)
			isOpen := doorsAndRooms >> 1
			west := doorsAndRooms & evenCols
			east := open.Window(row, col+1) & evenCols
			north := open.Window(row-1, col) & evenCols
			south := open.Window(row+1, col) & evenCols

			hasSeveral := east&west | north&south | (east|west)&(north|south)
			if hasSeveral&^isOpen != 0 {
				return false
			}
			first := roomRow*s.cols + roomCol
			writeExits((*[roomsPerWord]exits)(s.exits[first:]), east|south<<1, west|north<<1)
			s.deadEnds = appendRooms(s.deadEnds, first, (east|south|west|north)&^hasSeveral)
		}
	}
	return true
}

// writeExits makes each room's byte from its two bits in each of two words.
func writeExits(into *[roomsPerWord]exits, low, high uint64) {
	const roomsPerByte = 4
	for i := 0; i < roomsPerWord; i += roomsPerByte {
		binary.LittleEndian.PutUint32(into[i:i+roomsPerByte], pairsToBytes[byte(low)]|pairsToBytes[byte(high)]<<2)
		low >>= 8
		high >>= 8
	}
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
