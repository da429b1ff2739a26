// Package world loads a puzzle: it infers the kind, compiles the rules, checks the tokens, finds the ends, and builds
// the layers that the engines search.
package world

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// World is one loaded puzzle. Nothing may change it. A layer that its rules do not use is nil.
type World struct {
	puzzle.Puzzle

	Open           *grid.Bits // the cells that are not walls; nil on a bare board
	Costs          []int64    // of entering each open cell, row after row; beside Land, what each cell weighs
	Land           *grid.Bits
	Fresh, Sources *grid.Bits
	Tray, Target   []int64 // the tiles row after row, as they are and as they must end; 0 is the blank

	// SmallCosts is set in place of Costs for a route by a kind's own rules, if every cost fits it.
	SmallCosts *grid.SmallCosts

	// Board is set for a Composed piece, beside Open and, if any cell has a number, Costs.
	Board *Board
}

// EndsAreOpen reports whether neither the start nor the goal is a wall.
func (w *World) EndsAreOpen() bool { return w.Open.Has(w.Start.Cell) && w.Open.Has(w.Goal.Cell) }

// Input is a puzzle as it was read, before anything is checked.
type Input struct {
	Spec   rules.Spec
	Likely rules.Kind // the kind that the format suggests, if the Spec names none

	Tokens      *grid.Tokens // nil for a bare board
	GoalTray    *grid.Tokens
	Rows, Cols  int // of a bare board; 0 if it has no edges
	Start, Goal GivenCell

	Shared *Shared // if set, it is common to every Input with these Tokens and symbols

	MaxStates int // for the search; the loader does not read it
}

// GivenCell is a cell that an option may have given.
type GivenCell struct {
	Cell  grid.Cell
	IsSet bool
}
