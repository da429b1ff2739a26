package jps

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// BuildShared returns the Graph of a grid that has many queries. After an error the Graph is of no use.
//
// The grid alone decides how it is searched. So a query gets the same route whichever queries came before it.
func BuildShared(open *grid.Bits, moves grid.Moves, watch *halt.Watch) (*Graph, error) {
	g := &Graph{}
	if err := g.findJumpPoints(open, moves, watch); err != nil {
		return nil, err
	}
	g.cachesSuccessors = len(g.coords) <= maxCachedNodes
	if !g.canBePreprocessed() {
		return g, g.markLanes(watch)
	}
	isOnline, err := g.tryOnline(watch)
	if err != nil || isOnline {
		return g, err
	}
	if err := g.preprocess(watch); err != nil || g.isPreprocessed() {
		return g, err
	}
	return g, g.markLanes(watch) // the jumps were too many to store
}

// tryOnline reports whether the online search suits a map, and leaves the Graph ready for it if so, or else for preprocess.
//
// It suits open ground between slanting walls, where a corner has dozens of neighbours and the search passes over most.
// Where corners have few neighbours, as in a maze, the jumps are quick to store and landmarks save more.
// Among scattered pillars it does worse, as nearly every run ends at a corner of its own.
func (g *Graph) tryOnline(watch *halt.Watch) (bool, error) {
	// At these bounds the two searches take about as long over a few hundred queries.
	const (
		fewNeighbours             = 10
		maxSuccessorsPerNeighbour = 2
	)
	g.markClear()
	var nodes []nodeID
	neighbours := g.meanOverSample(func(at grid.Cell) int {
		nodes = g.appendNeighbours(nodes[:0], at, allNeighbours)
		return len(nodes)
	})
	if neighbours <= fewNeighbours {
		return false, nil
	}

	// The lanes take the memory of the layers that only the stored search needs.
	g.rowLanes.forwards, g.clear = g.clear, grid.Bits{}
	g.colLanes.forwards, g.clearTransposed = g.clearTransposed, grid.Bits{}
	if err := g.markLanes(watch); err != nil {
		return false, err
	}
	var found []successor
	successors := g.meanOverSample(func(at grid.Cell) int {
		found = g.appendSuccessors(found[:0], at, allHeadings)
		return len(found)
	})
	if successors <= maxSuccessorsPerNeighbour*neighbours {
		return true, nil
	}
	g.markClear()
	return false, nil
}

// meanOverSample estimates the mean of a count over the jump points, from some that are evenly spread.
func (g *Graph) meanOverSample(count func(grid.Cell) int) int {
	const samples = 64
	total := 0
	for i := range samples {
		total += count(g.coords[(2*i+1)*len(g.coords)/(2*samples)].cell())
	}
	return total / samples
}
