package knight

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// phaseOf returns bit 1 of a level, in every bit. The neighbours of a square have the other colour, so they are one
// level nearer or one level further, and those two levels differ in that bit. It is all that the way back needs.
func phaseOf(level int) uint64 { return -uint64(level >> 1 & 1) }

// route returns the route of a search whose ends have met, in the memory of the given steps.
func (b *bfs) route(steps []grid.Step, open *grid.Bits) []grid.Step {
	meeting := b.meetingSquare()
	steps = b.appendWayBack(steps[:0], open, meeting, startEnd)
	grid.Reverse(steps)
	return b.appendWayBack(steps, open, meeting, goalEnd)
}

// meetingSquare returns a square that lies on both frontiers. There must be one.
func (b *bfs) meetingSquare() grid.Cell {
	f := &b.frontiers[startEnd]
	for i := 0; ; i++ {
		p := f.patches[i]
		shared := p.squares &^ b.planes.blocks[f.colour][p.word].unreached[goalEnd]
		if shared != 0 {
			return b.planes.squareAt(f.colour, p.word, bits.TrailingZeros64(shared))
		}
	}
}

// appendWayBack appends the way from a square of an end's frontier to that end.
func (b *bfs) appendWayBack(steps []grid.Step, open *grid.Bits, at grid.Cell, end int) []grid.Step {
	for level := b.frontiers[end].level - 1; level >= 0; level-- {
		for _, step := range &knightMoves {
			to := at.After(step)
			if grid.Inside(to, open.Rows, open.Cols) && b.mayBeAtLevel(to, end, level) {
				steps = append(steps, step)
				at = to
				break
			}
		}
	}
	return steps
}

// mayBeAtLevel reports whether one end alone has reached a square, at a level with the same phase as the given one.
func (b *bfs) mayBeAtLevel(square grid.Cell, end, level int) bool {
	word, bit := b.planes.locate(square)
	known := &b.planes.blocks[colourOf(square)][word]
	reached := known.unreached[1-end] &^ known.unreached[end]
	return reached&^(known.phase^phaseOf(level))&bit != 0
}
