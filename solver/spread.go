package solver

import (
	"fmt"
	"math"
	"slices"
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
	rounds, steps, last, covered := solution.Labels, b.compass(), int32(0), true
	for r := range b.rows {
		if err := b.watch.Every(r<<8 | 255); err != nil {
			return err
		}
		for c := range b.cols {
			cell, want := Cell{Row: r, Col: c}, int32(-1)
			if b.sources.Has(cell) {
				want = 0
			} else if b.cells.Has(cell) {
				earliest := uint32(math.MaxUint32) // which is what -1 becomes
				for _, step := range steps {
					if near := cell.After(step); b.holds(near) {
						earliest = min(earliest, uint32(rounds[near.Row*b.cols+near.Col]))
					}
				}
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
