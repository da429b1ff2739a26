package solver

import (
	"fmt"
	"math"
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

func spreadKind() kind {
	return kind{
		name:     "spread",
		question: "Rounds until mould, spreading from every source at once, covers every fresh cell.",
		example:  "2111011\n0101112\n1111001\n",
		unit:     "rounds",
		defaults: Rules{Moves: 4},
		symbols:  slices.Concat(symbolsOf(empty, "0", "."), symbolsOf(fresh, "1"), symbolsOf(source, "2")),
		load:     loadSpread,
		search: func(s *Solver, b *board, solution *Solution) (err error) {
			var last int
			last, solution.Solved, solution.Labels, err = s.flood.Spread(b.cells, &b.sources, b.moves(), &s.watch)
			solution.Answer = whole(last)
			return err
		},
		audit: auditSpread,
	}
}

func loadSpread(b *board, p *Puzzle) error {
	pack(&b.sources, p.Grid, b.alphabet, rolesOf(source), &b.census)
	return b.loadRole(fresh)
}

// auditSpread checks that each fresh cell's round is one more than its earliest neighbour's, which only the
// true rounds satisfy. Having served, the rounds of an unsolvable puzzle are dropped.
func auditSpread(b *board, solution *Solution) error {
	rounds, last, covered := solution.Labels, int32(0), true
	for r := range b.rows {
		if err := b.watch.Every(r<<8 | 255); err != nil {
			return err
		}
		for c := range b.cols {
			cell, want := Cell{Row: r, Col: c}, int32(-1)
			if b.sources.Has(cell) {
				want = 0
			} else if b.cells.Has(cell) {
				earliest := b.earliestBeside(cell, rounds)
				if covered = covered && earliest != math.MaxUint32; earliest != math.MaxUint32 {
					want = int32(earliest) + 1
				}
			}
			if last = max(last, want); rounds[r*b.cols+c] != want {
				return fmt.Errorf("the cell %v has round %d, not %d", cell, rounds[r*b.cols+c], want)
			}
		}
	}
	if covered != solution.Solved || covered && solution.Answer != whole(int(last)) {
		return fmt.Errorf("the rounds end at %d, not %v", last, solution.Answer)
	}
	if !covered {
		solution.Labels = nil
	}
	return nil
}

// earliestBeside is the least round among a cell's neighbours. Unsigned, the -1 of an unreached one is the largest.
func (b *board) earliestBeside(cell Cell, rounds []int32) uint32 {
	if at := cell.Row*b.cols + cell.Col; b.rules.Moves == 4 && min(cell.Row, cell.Col, b.rows-1-cell.Row, b.cols-1-cell.Col) > 0 {
		return min(uint32(rounds[at-1]), uint32(rounds[at+1]), uint32(rounds[at-b.cols]), uint32(rounds[at+b.cols]))
	}
	earliest, steps := uint32(math.MaxUint32), grid.Compass()
	for _, step := range steps[:b.rules.Moves] {
		if near := cell.After(step); b.holds(near) {
			earliest = min(earliest, uint32(rounds[near.Row*b.cols+near.Col]))
		}
	}
	return earliest
}
