package solver

import (
	"cmp"
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// A board is a puzzle as its kind understands it. Searches read it and never change it, so that the check
// sees what was loaded.
type board struct {
	puzzle      *Puzzle
	kind        *kind
	rules       Rules
	alphabet    *Alphabet
	rows, cols  int
	start, goal Cell
	census      census
	watch       *halt.Watch

	cells  *grid.Bits // the open cells, or the land; nil for a board given by size alone
	own    grid.Bits  // the memory behind cells
	packed bool       // inference has already filled own and census for a maze's symbols

	sources grid.Bits // where mould begins; of no rows in other kinds
	numbers []int64   // costs, or trays

	// These serve the check.
	scratch [2]grid.Bits
	stack   []Cell
	checked int
}

func (s *Solver) load(p *Puzzle) error {
	b := &s.board
	b.puzzle, b.kind, b.cells, b.packed, b.sources.Rows = p, nil, nil, false, 0
	b.start, b.goal, b.rows, b.cols = Cell{}, Cell{}, p.Rows, p.Cols
	b.census = census{starts: b.census.starts[:0], goals: b.census.goals[:0]}
	if p.Grid != nil {
		b.rows, b.cols = p.Grid.Rows, p.Grid.Cols
	}
	name := p.Kind
	if name == "" {
		var err error
		if name, err = s.infer(p); err != nil {
			return err
		}
	}
	if b.kind = s.kindNamed(name); b.kind == nil {
		return invalid("there is no kind %q", name)
	}
	b.rules, b.alphabet = p.Rules.within(b.kind.defaults), s.alphabets.get(b.kind, &p.Options)
	if p.Grid == nil && b.kind.reading.Lines != BoardLines {
		return invalid("no grid found; if it is under another key or column, name that with --field grid=NAME")
	}
	return b.kind.load(b, p)
}

func mazeSymbols() []Symbol {
	return slices.Concat(symbolsOf(open, "0", ".", " "), symbolsOf(wall, "1", "#"), symbolsOf(start, "S", "A"), symbolsOf(goal, "G", "E", "B"))
}

func (b *board) packOpen(alphabet *Alphabet) {
	pack(&b.own, b.puzzle.Grid, alphabet, rolesOf(open, start, goal), &b.census)
}

// loadWalls reads a grid of open cells and walls, and goes corner to corner unless the ends are given.
func loadWalls(b *board, p *Puzzle) error {
	if b.cells = &b.own; p.Shared != nil {
		p.Shared.pack(b)
	} else if !b.packed {
		b.packOpen(b.alphabet)
	}
	if err := b.strangeSymbol(); err != nil {
		return err
	}
	return b.findEnds(p)
}

// loadRole reads a grid whose cells of interest are those of one role.
func (b *board) loadRole(role Role) error {
	pack(&b.own, b.puzzle.Grid, b.alphabet, rolesOf(role), &b.census)
	b.cells = &b.own
	return b.strangeSymbol()
}

func (b *board) strangeSymbol() error {
	if b.census.strange == "" {
		return nil
	}
	return invalid("%q is not a symbol of %s (by default %s); correct it, or give it a role with --symbol", clip(b.census.strange), b.kind.name, b.kind.legend()).at(b.census.strangeAt)
}

// clip shortens input that is to be quoted in a message.
func clip(text string) string {
	if letters := []rune(text[:min(len(text), 200)]); len(letters) > 40 {
		return string(letters[:40]) + "…"
	}
	return text
}

func (b *board) findEnds(p *Puzzle) error {
	var startErr, goalErr error
	b.start, startErr = b.findEnd(start, p.Start, b.census.starts, Cell{})
	b.goal, goalErr = b.findEnd(goal, p.Goal, b.census.goals, Cell{Row: b.rows - 1, Col: b.cols - 1})
	return cmp.Or(startErr, goalErr)
}

func (b *board) findEnd(role Role, given Place, marked []Cell, corner Cell) (Cell, error) {
	switch {
	case given.IsCell && !b.holds(given.Cell):
		return corner, invalid("the %s %v is off the %dx%d grid; cells are (row, column), from 0", role, given.Cell, b.rows, b.cols)
	case given.IsCell:
		return given.Cell, nil
	case len(marked) > 1:
		return corner, invalid("a second %s, after the one at cell %v; keep one, or choose with --%[1]s R,C", role, marked[0]).at(marked[1])
	case len(marked) == 1:
		return marked[0], nil
	case given.Token != "":
		return corner, invalid("no cell holds the %s symbol %q", role, clip(given.Token))
	}
	return corner, nil
}

func (b *board) hasStart() bool { return b.puzzle.Start != Place{} || len(b.census.starts) > 0 }

func (b *board) hasGoal() bool { return b.puzzle.Goal != Place{} || len(b.census.goals) > 0 }

// holds reports whether a cell is on the board. A board of no size has no edges.
func (b *board) holds(c Cell) bool {
	return b.rows == 0 || uint(c.Row) < uint(b.rows) && uint(c.Col) < uint(b.cols)
}

func (b *board) endsOpen() bool { return b.cells.Has(b.start) && b.cells.Has(b.goal) }

func (b *board) moves() grid.Moves {
	switch {
	case b.rules.Moves != 8:
		return grid.Four
	case b.rules.Diagonals == oneOpen:
		return grid.EightOneOpen
	case b.rules.Diagonals == bothOpen:
		return grid.EightBothOpen
	}
	return grid.Eight
}
