package deadend

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

const (
	evenCols     = 0x5555555555555555
	roomsPerWord = 32
)

// A layout says where the rooms lie. They are numbered in reading order.
// A door in the grid's border leads to a room just off the grid, so every door has two rooms.
type layout struct {
	firstRoom  grid.Cell         // its row and its column are 0 or -1
	spacing    int               // cells from one room to the next
	rows, cols int               // of rooms
	offsets    [headingCount]int // what a move adds to the number of a room
}

func (l *layout) place(firstRoom grid.Cell, spacing, rows, cols int) {
	*l = layout{firstRoom: firstRoom, spacing: spacing, rows: rows, cols: cols}
	l.offsets = [headingCount]int{east: 1, south: cols, west: -1, north: -cols}
}

// layOut places the rooms between a grid's posts. It reports whether the grid has posts and winds.
func (l *layout) layOut(open *grid.Bits) bool {
	post, ok := findPost(open, 0, open.Rows)
	if !ok || !bendsOften(open, post.Row) {
		return false
	}
	first := grid.Cell{Row: post.Row - 1, Col: post.Col - 1}
	l.place(first, 2, (open.Rows-first.Row)/2+1, (open.Cols-first.Col)/2+1)
	return true
}

// LooksPerfect guesses, from a few rows in its middle, whether a grid is a maze of rooms and doors with hardly a loop.
// A perfect maze has a door for each room, so half its cells are open.
func LooksPerfect(open *grid.Bits) bool {
	const (
		sampleRows     = 16
		maxOpenPercent = 53
	)
	rows := min(sampleRows, open.Rows)
	firstRow := (open.Rows - rows) / 2
	if _, ok := findPost(open, firstRow, firstRow+rows); !ok {
		return false
	}
	openCells := 0
	for _, word := range open.Words[open.RowStart(firstRow):open.RowStart(firstRow+rows)] {
		openCells += bits.OnesCount64(word)
	}
	return 100*openCells <= maxOpenPercent*rows*open.Cols
}

// findPost returns one of the four cells at the top left, such that in some rows every cell an even number of rows and
// columns from it is a wall. Most other grids show in two rows that there is none.
func findPost(open *grid.Bits, firstRow, endRow int) (post grid.Cell, ok bool) {
	var union [2]uint64 // of the words of the even rows, and of the odd rows
	for row := firstRow; row < endRow; row++ {
		cells := union[row&1]
		for _, word := range open.Row(row) {
			cells |= word
		}
		union[row&1] = cells
		if hasBothParities(union[0]) && hasBothParities(union[1]) {
			return post, false
		}
	}
	if hasBothParities(union[0]) {
		post.Row = 1
	}
	if union[post.Row]&evenCols != 0 {
		post.Col = 1
	}
	return post, true
}

func hasBothParities(cells uint64) bool { return cells&evenCols != 0 && cells&^evenCols != 0 }

// bendsOften reports whether corridors bend or fork every few rooms. Long straight ones are quicker a word at a time.
// It counts the doors in the rows of posts that have another door diagonally above them.
func bendsOften(open *grid.Bits, firstPostRow int) bool {
	const maxCellsPerBend = 128
	missing := open.Rows * open.Cols / maxCellsPerBend
	for row := firstPostRow; row < open.Rows && missing > 0; row += 2 {
		above := open.Row(row - 1)
		for i, doors := range open.Row(row) {
			missing -= bits.OnesCount64(doors & (above[i]<<1 | above[i]>>1))
		}
	}
	return missing <= 0
}

// endAt returns the end that stands in a room or a door.
func (l *layout) endAt(cell grid.Cell) end {
	row := cell.Row - l.firstRoom.Row
	col := cell.Col - l.firstRoom.Col
	one := row/l.spacing*l.cols + col/l.spacing
	return end{one: one, other: one + row%l.spacing*l.cols + col%l.spacing}
}
