package knight

import "github.com/gridmill/gridmill/solver/internal/grid"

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

// A bfs is breadth-first search from both ends, on a word of squares at a time. It advances a whole level at once,
// so the first square that both ends reach is on a shortest route.
//
// Only the words that hold some of a frontier are touched, so the time is linear in the squares at worst.
type bfs struct {
	planes    planes
	frontiers [2]frontier // by end
	met       bool
}

// marks is the scratch memory of one advance.
type marks struct {
	attacked []uint64 // by word: the squares a move away from the frontier. It is empty between advances.
	touched  []int    // memory for the list of the attacked words
}

// begin makes each end the whole of its frontier. The ends' words must be loaded.
func (b *bfs) begin(ends [2]grid.Cell) {
	b.met = false
	for end, square := range ends {
		word, bit := b.planes.locate(square)
		colour := colourOf(square)
		b.planes.blocks[colour][word].unreached[end] &^= bit
		patches := append(b.frontiers[end].patches[:0], patch{word: word, squares: bit})
		b.frontiers[end] = frontier{patches: patches, colour: colour}
	}
}

// isOver reports whether the ends have met, or one of them has nowhere left to go.
func (b *bfs) isOver() bool {
	return b.met || len(b.frontiers[startEnd].patches) == 0 || len(b.frontiers[goalEnd].patches) == 0
}

// smallerEnd returns the end whose frontier takes fewer words.
func (b *bfs) smallerEnd() int {
	if len(b.frontiers[goalEnd].patches) < len(b.frontiers[startEnd].patches) {
		return goalEnd
	}
	return startEnd
}

// advance moves one end's frontier on by a level.
func (b *bfs) advance(end int, m *marks) {
	const wordsInReach = 9 // of a patch: its own and those around it
	f := &b.frontiers[end]
	room := wordsInReach * len(f.patches)
	if len(m.touched) < room {
		m.touched = make([]int, 2*room)
	}
	touched := attack(f.patches, upperCols(f.colour), b.planes.height, m.attacked, m.touched)
	f.level++
	f.colour ^= 1
	if cap(f.patches) < len(touched) {
		f.patches = make([]patch, 2*len(touched))
	}
	f.patches, b.met = claim(touched, m.attacked, b.planes.blocks[f.colour], end, phaseOf(f.level), f.patches)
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
		left, right := p.word-height, p.word+height
		if p.squares<<62 != 0 && left > 0 {
			byOne, byTwo = p.squares<<63, p.squares<<62
			mark(left-1, byOne|byTwo&inUpper)
			mark(left, byTwo)
			mark(left+1, byOne|byTwo&^inUpper)
		}
		if p.squares>>62 != 0 && right < len(attacked) {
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
