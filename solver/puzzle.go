package solver

import (
	"slices"

	"github.com/gridmill/gridmill/solver/internal/kernel"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// DefaultMaxStates is the limit of a Puzzle that sets none.
const DefaultMaxStates = kernel.DefaultMaxStates

// Puzzle is what a format read, with the options that apply to it.
type Puzzle struct {
	Options
	Grid       *Grid // nil for a board given by size alone
	Rows, Cols int   // the size of such a board; 0 if it has no edges
	GoalGrid   *Grid // the goal, where the kind's Alphabet says that it is a grid
	Likely     Kind  // the kind that the format suggests, if Options set none

	// Shared, if set, is common to every puzzle with this Grid and these symbols.
	Shared *Shared
	// Proven is a route that an earlier search of this very puzzle found. It is replayed in place of a search,
	// so it must be legal, and it is taken on trust to be the best. It is ignored where the answer is not a route's cost or tie.
	Proven *Route
	// MaxStates bounds the states that a search may hold under rules that combine. If it is not above 0, it is DefaultMaxStates.
	MaxStates int
	// Prove asks for a proof that the answer is the best, or that there is none. MaxStates bounds that too, and it has the timeout anew.
	// An answer that fails its proof is an error, even if it came from a Proven route.
	Prove bool
	// OmitLabels spares the work of numbering each cell with its round or region. The answer and the details stay the same,
	// but the Solution has no Labels, so it draws none and cannot judge a drawing.
	OmitLabels bool
}

// fillInput states the puzzle as the loader takes it, and reuses the input's memory.
func (p *Puzzle) fillInput(input *world.Input) {
	p.fillSpec(&input.Spec)
	input.Spec.HasGoalTray = p.GoalGrid != nil
	input.Likely = rules.Kind(p.Likely)
	input.Tokens = p.Grid.tokens()
	input.GoalTray = p.GoalGrid.tokens()
	input.Rows, input.Cols = p.Rows, p.Cols
	input.Start = world.GivenCell{Cell: p.Start.Cell, IsSet: p.Start.isCell()}
	input.Goal = world.GivenCell{Cell: p.Goal.Cell, IsSet: p.Goal.isCell()}
	input.MaxStates = max(p.MaxStates, 0)
	input.Shared = nil
	if p.Shared != nil {
		input.Shared = &p.Shared.cells
	}
}

// clone copies what a Solution goes on using: the grids, and a proven route. The clone of nil is nil.
func (p *Puzzle) clone() *Puzzle {
	if p == nil {
		return nil
	}
	clone := *p
	clone.Grid = (*Grid)(p.Grid.tokens().Clone())
	clone.GoalGrid = (*Grid)(p.GoalGrid.tokens().Clone())
	if p.Proven != nil {
		clone.Proven = &Route{Start: p.Proven.Start, Steps: slices.Clone(p.Proven.Steps), Jumps: slices.Clone(p.Proven.Jumps)}
	}
	return &clone
}
