package solver

import (
	"iter"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

type (
	// Cell is a zero-based Row and Col, counted from the top left.
	Cell = grid.Cell
	// Step is a move of at most two Rows and two Cols.
	Step = grid.Step
	// Route is a Start and the Steps taken from it.
	Route = grid.Route
)

// StepBy returns the step that goes so many rows down and columns right. Beyond 2 either way, it is one that no rules allow.
func StepBy(rows, cols int) Step { return grid.StepOrJump(rows, cols) }

// Grid is rows of tokens, a byte a cell, so that a clean text file serves as it is. Build one with Add and Shape.
// If every token is one byte, the fields can be set instead:
//
//	Rows, Cols int
//	Stride     int    // bytes from one row of Cells to the next
//	Cells      []byte
type Grid grid.Tokens

func (g *Grid) tokens() *grid.Tokens { return (*grid.Tokens)(g) }

// Reset empties the grid for Add, and keeps its memory.
func (g *Grid) Reset() { g.tokens().Reset() }

// Grow makes room for so many more cells, whose tokens of several bytes take so many bytes with a separator after each.
func (g *Grid) Grow(cells, longBytes int) { g.tokens().Grow(cells, 0, longBytes) }

// Add appends a cell. The token must be UTF-8.
func (g *Grid) Add(token []byte) { g.tokens().Add(token) }

// AddFields appends a cell for each field of a text that a separator parts. The text must be UTF-8, and the separator ASCII.
func (g *Grid) AddFields(text []byte, separator byte) { g.tokens().AddFields(text, separator) }

// Shape cuts the cells added so far into rows. A grid whose cells do not fill their rows is refused when it is solved.
func (g *Grid) Shape(cols int) { g.tokens().Shape(cols) }

// Narrow reports whether every token is one ASCII character, so that Row gives the tokens themselves.
func (g *Grid) Narrow() bool { return g.tokens().Narrow() }

// Row returns one row of Cells.
func (g *Grid) Row(row int) []byte { return g.tokens().Row(row) }

// All yields every cell with its token, in reading order.
func (g *Grid) All() iter.Seq2[Cell, []byte] { return g.tokens().All() }
