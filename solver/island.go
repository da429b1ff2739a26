package solver

import (
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// An island needs no search. A loop round the land must pass its extreme in each of the eight directions, and
// the octagon one step beyond those extremes does no more than that.
func islandKind() kind {
	return kind{
		name:     "island",
		question: "Shortest closed loop of water cells round all the land. A straight step is 1, a diagonal √2.",
		example:  ".......\n..##...\n.#####.\n...#...\n.......\n",
		unit:     "length",
		symbols:  landSymbols(),
		reading:  Alphabet{Free: true},
		trail:    Loop,
		load:     loadIsland,
		search:   searchIsland,
		replay:   replayLoop,
	}
}

func landSymbols() []Symbol {
	return slices.Concat(symbolsOf(land, "#", "1"), symbolsOf(water, ".", "0"))
}

func loadLand(b *board, _ *Puzzle) error { return b.loadRole(land) }

func loadIsland(b *board, p *Puzzle) error {
	err := loadLand(b, p)
	if err != nil && b.adoptSymbols(p.Grid) {
		err = loadLand(b, p)
	}
	if err == nil && !slices.ContainsFunc(b.cells.Words, func(word uint64) bool { return word != 0 }) {
		return invalid("there is no land to go round; mark it with #, or use --symbol land=TOKEN")
	}
	return err
}

// adoptSymbols lets a grid of two symbols use its own. The one in the corner is water, unless the alphabet says
// otherwise of either; if both touch the border there is no loop, whichever is which.
func (b *board) adoptSymbols(g *Grid) bool {
	var pair []string
	for _, token := range g.All() {
		if !slices.Contains(pair, string(token)) {
			if pair = append(pair, string(token)); len(pair) > 2 {
				return false
			}
		}
	}
	roles := [2]Role{water, land}
	for i, token := range pair {
		if (token == "#" || slices.Contains(b.alphabet.own, token)) && b.alphabet.role([]byte(token)) != roles[i] {
			roles = [2]Role{land, water}
			break
		}
	}
	adopted := *b.alphabet
	adopted.long = maps.Clone(adopted.long)
	for i, token := range pair {
		adopted.assign(token, roles[i])
	}
	b.alphabet = &adopted
	return true
}

// A reach is the range that the land covers along one axis.
type reach struct{ low, high int }

func (r *reach) include(low, high int) { r.low, r.high = min(r.low, low), max(r.high, high) }

func searchIsland(_ *Solver, b *board, solution *Solution) error {
	none := reach{math.MaxInt, math.MinInt}
	rows, cols, sums, differences := none, none, none, none
	for r := range b.rows {
		if first, last, ok := outermost(b.cells.Row(r)); ok {
			rows.include(r-1, r+1)
			cols.include(first-1, last+1)
			sums.include(r+first-1, r+last+1)
			differences.include(r-last-1, r-first+1)
		}
	}
	if rows.low < 0 || cols.low < 0 || rows.high >= b.rows || cols.high >= b.cols {
		return nil
	}
	corners := [8]Cell{
		{Row: rows.low, Col: sums.low - rows.low}, {Row: rows.low, Col: rows.low - differences.low},
		{Row: differences.low + cols.high, Col: cols.high}, {Row: sums.high - cols.high, Col: cols.high},
		{Row: rows.high, Col: sums.high - rows.high}, {Row: rows.high, Col: rows.high - differences.high},
		{Row: differences.high + cols.low, Col: cols.low}, {Row: sums.low - cols.low, Col: cols.low},
	}
	var steps []Step
	var sides [2]int // straight and diagonal take turns
	for i, from := range corners {
		down, right := corners[(i+1)%8].Row-from.Row, corners[(i+1)%8].Col-from.Col
		side := max(grid.Abs(down), grid.Abs(right))
		steps = grid.Repeat(steps, StepBy(grid.Sign(down), grid.Sign(right)), side)
		sides[i%2] += side
	}
	solution.found(Route{Start: corners[0], Steps: steps}, length(sides[0], sides[1]))
	return nil
}

// outermost returns the first and last set column of a row.
func outermost(row []uint64) (first, last int, ok bool) {
	for i, word := range row {
		if word != 0 {
			if !ok {
				first, ok = i<<6+bits.TrailingZeros64(word), true
			}
			last = i<<6 + bits.Len64(word) - 1
		}
	}
	return first, last, ok
}

// replayLoop checks that a loop is closed, simple and on water, and that a ray from each land cell crosses it
// an odd number of times.
func replayLoop(b *board, route Route) (tally, error) {
	stood, crossings := &b.scratch[0], &b.scratch[1]
	stood.Reset(b.rows, b.cols)
	crossings.Reset(b.rows, b.cols)
	end, worth, walkErr := b.walk(route, true)
	at := route.Start
	if b.holds(at) && b.cells.Has(at) {
		return worth, fmt.Errorf("step 1 begins on the land at %v", at)
	}
	for i, step := range route.Steps {
		to := at.After(step)
		switch {
		case walkErr != nil && at == end:
			return worth, walkErr
		case b.cells.Has(to):
			return worth, misstep(i, at, step, "goes on land")
		case stood.Has(to):
			return worth, misstep(i, at, step, "meets the loop again")
		}
		stood.Set(to)
		if upper := [...]Cell{to, {}, at}[step.Rows()+1]; step.Rows() != 0 {
			crossings.Words[crossings.Index(upper)>>6] ^= 1 << (upper.Col & 63)
		}
		at = to
	}
	if walkErr != nil || end != route.Start {
		return worth, fmt.Errorf("after step %d the loop ends at %v and is not closed", len(route.Steps), end)
	}
	worth.answer = length(worth.straight, worth.diagonal)
	return worth, b.encloses(crossings)
}

func (b *board) encloses(crossings *grid.Bits) error {
	var carry uint64 // every row has an even number of crossings, so this is 0 again at each row's end
	for i, inside := range crossings.Words {
		for shift := 1; shift < 64; shift *= 2 {
			inside ^= inside << shift
		}
		inside ^= carry
		if outside := b.cells.Words[i] &^ inside; outside != 0 {
			return fmt.Errorf("the loop leaves out the land at %v", b.cells.CellAt(i<<6+bits.TrailingZeros64(outside)))
		}
		carry = -(inside >> 63)
	}
	return nil
}
