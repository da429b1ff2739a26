package knight

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// The two ends that are searched from.
const (
	startEnd = iota
	goalEnd
)

// A patch is the squares of a frontier that lie in one word.
type patch struct {
	word    int
	squares uint64
}

// A frontier is the squares that lie a number of moves, its level, from one end.
type frontier struct {
	patches []patch
	level   int
	colour  int
}

// AmongWalls is breadth-first search from both ends, on a word of squares at a time. It advances the smaller frontier
// by a whole level, so the first square that both searches reach is on a shortest route. Both ends must be open.
//
// Only the words that hold some of a frontier are touched, so the time is linear in the squares at worst.
func (s *Search) AmongWalls(open *grid.Bits, start, goal grid.Cell, watch *halt.Watch) (int, []grid.Step, error) {
	if start == goal {
		return 0, s.steps[:0], nil
	}
	s.begin(open, start, goal)
	for work := 0; ; {
		end := startEnd
		if len(s.frontiers[goalEnd].patches) < len(s.frontiers[startEnd].patches) {
			end = goalEnd
		}
		size := len(s.frontiers[end].patches)
		if size == 0 {
			return Unreachable, nil, nil
		}
		work += size
		if work >= halt.Period {
			work = 0
			if err := watch.Err(); err != nil {
				return Unreachable, nil, err
			}
		}
		if s.advance(end) {
			s.traceThrough(open, s.meetingSquare(end))
			return len(s.steps), s.steps, nil
		}
	}
}

// begin makes each end the whole of its frontier.
func (s *Search) begin(open *grid.Bits, start, goal grid.Cell) {
	s.planes.load(open)
	s.attacked = grid.Zeroed(s.attacked, len(s.planes.blocks[0]))
	for end, square := range [2]grid.Cell{startEnd: start, goalEnd: goal} {
		word, bit := s.planes.locate(square)
		colour := colourOf(square)
		s.planes.blocks[colour][word].unreached[end] &^= bit
		patches := append(s.frontiers[end].patches[:0], patch{word: word, squares: bit})
		s.frontiers[end] = frontier{patches: patches, colour: colour}
	}
}

// advance moves one end's frontier on by a level, and reports whether it has met the other end's search.
func (s *Search) advance(end int) (met bool) {
	const wordsInReach = 9 // of a patch: its own and those around it
	f := &s.frontiers[end]
	if room := wordsInReach*len(f.patches) + 1; len(s.touched) < room {
		s.touched = make([]int, 2*room)
	}
	touched := attack(f.patches, upperCols(f.colour), s.planes.height, s.attacked, s.touched)
	f.level++
	f.colour ^= 1
	if cap(f.patches) < len(touched) {
		f.patches = make([]patch, 2*len(touched))
	}
	f.patches, met = claim(touched, s.attacked, s.planes.blocks[f.colour], end, phaseOf(f.level), f.patches)
	return met
}

// attack marks every square that is a move away from some patches. It lists the words that it has marked in touched.
// A word is seldom listed twice, and that does no harm.
//
// A move of one column goes two rows, which is always to the next word up or down. A move of two columns goes one row.
// That stays in the word one way, and leaves it the other way: upwards from the upper row, and downwards from the lower.
func attack(patches []patch, inUpper uint64, height int, attacked []uint64, touched []int) []int {
	const nearEdge = 3<<62 | 3 // the columns from which a move can leave the strip
	count := 0
	mark := func(word int, squares uint64) {
		before := attacked[word]
		attacked[word] = before | squares
		touched[count] = word
		count += oneIf(before == 0)
	}
	for _, p := range patches {
		byOne := p.squares<<1 | p.squares>>1
		byTwo := p.squares<<2 | p.squares>>2
		mark(p.word-1, byOne|byTwo&inUpper)
		mark(p.word, byTwo)
		mark(p.word+1, byOne|byTwo&^inUpper)
		if p.squares&nearEdge == 0 {
			continue
		}
		if left := p.word - height; p.squares<<62 != 0 && left > 0 {
			byOne, byTwo = p.squares<<63, p.squares<<62
			mark(left-1, byOne|byTwo&inUpper)
			mark(left, byTwo)
			mark(left+1, byOne|byTwo&^inUpper)
		}
		if right := p.word + height; p.squares>>62 != 0 && right < len(attacked) {
			byOne, byTwo = p.squares>>63, p.squares>>62
			mark(right-1, byOne|byTwo&inUpper)
			mark(right, byTwo)
			mark(right+1, byOne|byTwo&^inUpper)
		}
	}
	return touched[:count]
}

// claim makes the next frontier of the attacked squares that an end had not reached, and clears the marks.
func claim(touched []int, attacked []uint64, blocks []block, end int, phase uint64, into []patch) (next []patch, met bool) {
	next = into[:len(touched)]
	count := 0
	var shared uint64
	for _, word := range touched {
		b := &blocks[word]
		squares := attacked[word] & b.unreached[end&1]
		attacked[word] = 0
		b.unreached[end&1] &^= squares
		b.phase |= squares & phase
		shared |= squares &^ b.unreached[^end&1]
		next[count] = patch{word: word, squares: squares}
		count += oneIf(squares != 0)
	}
	return next[:count], shared != 0
}

// oneIf compiles to no branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
