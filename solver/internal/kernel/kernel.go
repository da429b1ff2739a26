// Package kernel is the table of engines. An engine says which rules it accepts, and hands a World to one of the
// searches in the folders below. Those know bit rows and moves, and nothing of kinds, symbols or answers.
package kernel

import (
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/kernel/npuzzle"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// Engine solves the puzzles of certain rules. It keeps its scratch memory, so it serves one goroutine.
type Engine interface {
	// Accepts goes by the rules in use, never by the name of the kind.
	Accepts(*world.World) bool
	// Search fills in a zero Result, or leaves it so if there is no solution. The Result is valid until the next search.
	Search(Query, *puzzle.Result) error
}

// Query is one puzzle to search.
type Query struct {
	*world.World
	Watch  *halt.Watch
	Graphs *SharedGraphs // if set, it is common to every query on this grid
	Probe  *Probe        // if set, a search that can take more than linear time gives up early

	MaxStates int // that a search under composed rules may hold; 0 is the default

	// OmitsLabels lets an engine for rounds or regions leave the result's Labels nil. All else in the result must be the same.
	OmitsLabels bool
}

// Probe is a claimed answer that a search is run only to test.
type Probe struct{ Answer int64 }

// ErrGaveUp ends the search for a Probe. The puzzle has a solution, but not one that was quick to find.
var ErrGaveUp = npuzzle.ErrOverBudget

// Tables holds what the engines of a run work out on first need and then share. The zero Tables is ready.
type Tables struct{ patterns npuzzle.Tables }

// Engines is tried in order, so a quicker engine stands before a more general one.
type Engines []Engine

// NewEngines returns one goroutine's engines.
func NewEngines(tables *Tables) Engines {
	routes := Engines{
		&tinyEngine{},
		&bitParallelEngine{},
		&jumpPointEngine{},
		&zeroOneEngine{},
		&dijkstraEngine{},
		&bareKnightEngine{},
		&walledKnightEngine{},
	}
	return append(routes,
		hullEngine{},
		&spreadEngine{},
		&regionsEngine{},
		slidesEngine{patterns: &tables.patterns},
		&boxesEngine{},
		&coreRouteEngine{kernels: routes},
		&coreFieldEngine{},
		&generalEngine{},
	)
}

// Search solves a puzzle with the first engine that accepts it.
func (e Engines) Search(query Query, result *puzzle.Result) error {
	if isBetterTransposed(query) {
		return e.searchTransposed(query, result)
	}
	for _, engine := range e {
		if engine.Accepts(query.World) {
			return engine.Search(query, result)
		}
	}
	return puzzle.Invalid("no search can solve a %s puzzle with the rules %q", query.Rules.Preset.Kind, query.Rules.Choices)
}
