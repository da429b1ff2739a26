package knight

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// phaseOf returns bit 1 of a level, in every bit. The neighbours of a square have the other colour, so they are one
// level nearer or one level further, and those two levels differ in that bit. It is all that the way back needs.
func phaseOf(level int) uint64 { return -uint64(level >> 1 & 1) }

// meetingSquare returns a square of one end's frontier that the other end has reached. There must be one.
func (s *Search) meetingSquare(end int) grid.Cell {
	f := &s.frontiers[end]
	for i := 0; ; i++ {
		p := f.patches[i]
		shared := p.squares &^ s.planes.blocks[f.colour][p.word].unreached[1-end]
		if shared != 0 {
			return s.planes.squareAt(f.colour, p.word, bits.TrailingZeros64(shared))
		}
	}
}

// traceThrough builds the route through a square that lies on both frontiers.
func (s *Search) traceThrough(open *grid.Bits, meeting grid.Cell) {
	s.steps = s.steps[:0]
	s.appendWayBack(open, meeting, startEnd)
	grid.Reverse(s.steps)
	s.appendWayBack(open, meeting, goalEnd)
}

// appendWayBack appends the way from a square of an end's frontier to that end.
func (s *Search) appendWayBack(open *grid.Bits, at grid.Cell, end int) {
	for level := s.frontiers[end].level - 1; level >= 0; level-- {
		for _, step := range &knightMoves {
			to := at.After(step)
			if grid.Inside(to, open.Rows, open.Cols) && s.mayBeAtLevel(to, end, level) {
				s.steps = append(s.steps, step)
				at = to
				break
			}
		}
	}
}

// mayBeAtLevel reports whether one end alone has reached a square, at a level with the same phase as the given one.
func (s *Search) mayBeAtLevel(square grid.Cell, end, level int) bool {
	word, bit := s.planes.locate(square)
	b := &s.planes.blocks[colourOf(square)][word]
	reached := b.unreached[1-end] &^ b.unreached[end]
	return reached&^(b.phase^phaseOf(level))&bit != 0
}
