package world

import (
	"math"

	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// maxCoordinate keeps sums of coordinates on a bare board from overflowing.
const maxCoordinate = min(1_000_000_000_000_000_000, math.MaxInt/8)

// loadRoute loads a grid that is crossed from a start to a goal.
func (l *Loader) loadRoute(watch *halt.Watch) (err error) {
	if l.world.Rules.Cost == rules.ByCellNumber {
		err = l.loadCosts(watch)
	} else {
		err = l.loadWalls()
	}
	if err != nil {
		return err
	}
	return l.findEnds()
}

func (l *Loader) loadWalls() error {
	w := &l.world
	w.Open = &l.bits
	switch {
	case l.input.Shared != nil:
		w.Open = l.input.Shared.openCells(w.Tokens, w.Alphabet, &l.scan)
	case !l.wallsReady:
		pack(w.Open, w.Tokens, w.Alphabet, openRoles, &l.scan)
	}
	return l.checkSymbols(rules.Open, rules.Wall)
}

// loadBareBoard loads a board that has a size, or no edges at all, and no grid.
func (l *Loader) loadBareBoard() error {
	in := l.input
	if !in.Start.IsSet || !in.Goal.IsSet {
		return puzzle.Invalid("a knight without a grid needs a start and a goal, each as [row, col]")
	}
	start, goal := in.Start.Cell, in.Goal.Cell
	for _, number := range [...]int{in.Rows, in.Cols, start.Row, start.Col, goal.Row, goal.Col} {
		if number > maxCoordinate || number < -maxCoordinate {
			return puzzle.OverLimit("%d is beyond the largest side or coordinate, %d", number, maxCoordinate)
		}
	}
	return l.findEnds()
}
