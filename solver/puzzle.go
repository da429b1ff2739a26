package solver

import (
	"bytes"
	"fmt"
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

// StepBy returns the step that goes so many rows down and columns right, each from -2 to 2.
func StepBy(rows, cols int) Step { return grid.StepBy(rows, cols) }

// Puzzle is what a format read, with the options that apply to it.
type Puzzle struct {
	Options
	Grid       *Grid // nil for a board given by size alone
	Rows, Cols int   // the size of such a board; 0 if it has no edges
	GoalGrid   *Grid // the goal, where the kind's Alphabet says that it is a grid
	Likely     Kind  // the kind that the format suggests, if Options set none

	// Shared, if set, is common to every puzzle with this Grid and these symbols.
	Shared *Shared
	// Proven is a route that an earlier search of this very puzzle found. It is checked and not searched for.
	Proven *Route
}

// Grid is rows of tokens, a byte a cell, so that a clean text file serves as it is.
type Grid struct {
	Rows, Cols int
	Stride     int    // bytes from one row of Cells to the next
	Cells      []byte // a token of one ASCII character, or a stand-in for the next token in long
	long       []byte // the other tokens in reading order, each ended by the stand-in
}

// standIn is no part of any UTF-8 text.
const standIn = 0xff

// Reset empties the grid for Add, keeping its memory.
func (g *Grid) Reset() { *g = Grid{Cells: g.Cells[:0], long: g.long[:0]} }

// Add appends a cell. The token must be UTF-8.
func (g *Grid) Add(token []byte) {
	if len(token) == 1 {
		g.Cells = append(g.Cells, token[0])
		return
	}
	g.Cells, g.long = append(g.Cells, standIn), append(append(g.long, token...), standIn)
}

// Shape cuts the cells added so far into rows.
func (g *Grid) Shape(cols int) { g.Rows, g.Cols, g.Stride = len(g.Cells)/cols, cols, cols }

// Narrow reports whether every token is one ASCII character, so that Row is the whole truth.
func (g *Grid) Narrow() bool { return len(g.long) == 0 }

// Row returns one row of Cells.
func (g *Grid) Row(row int) []byte { return g.Cells[row*g.Stride:][:g.Cols] }

// All yields every cell with its token, in reading order.
func (g *Grid) All() iter.Seq2[Cell, []byte] {
	return func(yield func(Cell, []byte) bool) {
		tokens := g.tokens()
		for r := range g.Rows {
			row := g.Row(r)
			for c := range row {
				if !yield(Cell{Row: r, Col: c}, tokens.next(row[c:c+1])) {
					return
				}
			}
		}
	}
}

// A tokenReader resolves stand-ins. It must be shown each of them, in reading order.
type tokenReader struct{ rest []byte }

func (g *Grid) tokens() tokenReader { return tokenReader{g.long} }

func (t *tokenReader) next(cell []byte) []byte {
	if cell[0] != standIn {
		return cell
	}
	end := bytes.IndexByte(t.rest, standIn)
	token := t.rest[:end]
	t.rest = t.rest[end+1:]
	return token
}

// Fault says why a puzzle has no answer: it is invalid, or it is beyond a limit.
type Fault struct {
	Cause string
	Limit bool
	At    *Cell // the cell at fault, if there is one
	Kind  Kind  // empty if the fault came before the kind was known
	Rules Rules
}

func (f *Fault) Error() string { return f.Cause }

func invalid(format string, args ...any) *Fault { return &Fault{Cause: fmt.Sprintf(format, args...)} }

func beyond(format string, args ...any) *Fault {
	return &Fault{Cause: fmt.Sprintf(format, args...), Limit: true}
}

func (f *Fault) at(cell Cell) *Fault {
	f.At = &cell
	return f
}
