package deadend

import (
	"encoding/binary"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// With four moves, a grid without posts can still be filled: every cell is then a room, and a move is one step.

const cellsPerWord = 64

func exitsOfWord(open *grid.Bits, word int) exitWords {
	words := open.Words
	cells := words[word]
	return exitWords{
		east:  cells & (cells>>1 | words[word+1]<<63),
		south: cells & words[word+open.Stride],
		west:  cells & (cells<<1 | words[word-1]>>63),
		north: cells & words[word-open.Stride],
	}
}

// isNarrowAndBranching judges by a sample of the rows, in which dead ends must well outnumber open squares of four cells.
// Other grids keep too much after filling, or are quicker a word at a time.
func isNarrowAndBranching(open *grid.Bits) bool {
	const (
		rowsPerSample      = 7
		maxCellsPerDeadEnd = 128
	)
	surplus := 0
	for row := 0; row < open.Rows; row += rowsPerSample {
		for i := open.RowStart(row); i < open.RowStart(row+1); i++ {
			word := exitsOfWord(open, i)
			surplus += bits.OnesCount64(word.deadEnds()) - bits.OnesCount64(word.south&(word.south>>1))
		}
	}
	return surplus >= open.Rows*open.Cols/(rowsPerSample*maxCellsPerDeadEnd)
}

// readCells works out the exits of every cell, and lists the dead ends.
func (s *Search) readCells(open *grid.Bits) {
	s.place(grid.Cell{}, 1, open.Rows, open.Cols)
	s.exits = grid.Resize(s.exits, s.rows*s.cols+cellsPerWord) // a row's last word runs on into the next row
	s.deadEnds = grid.Resize(s.deadEnds, countDeadEnds(open))[:0]
	for row := range s.rows {
		for col := 0; col < s.cols; col += cellsPerWord {
			first := row*s.cols + col
			word := exitsOfWord(open, open.RowStart(row)+col/cellsPerWord)
			word.write((*[cellsPerWord]exits)(s.exits[first:]))
			for deadEnds := word.deadEnds(); deadEnds != 0; deadEnds &= deadEnds - 1 {
				s.deadEnds = append(s.deadEnds, standingIn(first+bits.TrailingZeros64(deadEnds)))
			}
		}
	}
}

// countDeadEnds spares their list the copies that growing leaves behind. Half the cells may be on it.
func countDeadEnds(open *grid.Bits) (count int) {
	for word := open.RowStart(0); word < open.RowStart(open.Rows); word++ {
		count += bits.OnesCount64(exitsOfWord(open, word).deadEnds())
	}
	return count
}

// write gives each cell its byte, eight cells at a time.
func (e exitWords) write(into *[cellsPerWord]exits) {
	for i := 0; i < cellsPerWord; i += 8 {
		eight := bitsToBytes[byte(e.east)]<<east | bitsToBytes[byte(e.south)]<<south |
			bitsToBytes[byte(e.west)]<<west | bitsToBytes[byte(e.north)]<<north
		binary.LittleEndian.PutUint64(into[i:i+8], eight)
		e = exitWords{east: e.east >> 8, south: e.south >> 8, west: e.west >> 8, north: e.north >> 8}
	}
}

// bitsToBytes gives each of a byte's bits a byte of its own.
var bitsToBytes = func() (table [256]uint64) {
	for some := 1; some < len(table); some++ {
		table[some] = table[some>>1]<<8 | uint64(some&1)
	}
	return table
}()

// spellCells returns the steps of a route whose rooms are cells, in the memory of steps.
func (s *Search) spellCells(steps []grid.Step) []grid.Step {
	steps = grid.Resize(steps, len(s.doors))
	for i, h := range s.doors {
		steps[i] = compass[h%headingCount]
	}
	return steps
}
