package jps

import (
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/kernel/radix"
)

// Search holds one worker's scratch memory.
type Search struct {
	visits    []visit     // by node
	touched   []nodeID    // the visits to clear before the next search
	frontier  radix.Queue // nodes, by their length from the start plus the heuristic
	waypoints []grid.Cell // the route's jump points, last first
	steps     []grid.Step

	// Diagonal is how many steps of the last route were diagonal.
	Diagonal int

	graph *Graph
	goal  coord

	// An online search uses these.
	successors []successor
	cache      successorCache

	// A search of stored jumps uses these.
	neighbours     []nodeID // of the start
	goalNeighbours []nodeID
	goalDistances  landmarkDistances
}

// A visit is the shortest way to a node so far. The zero visit is no way, so fresh memory needs no writing.
type visit struct {
	saving   int64 // unreached less the length
	parent   nodeID
	arrival  headings // of the jump from the parent, or expanded
	seesGoal bool     // the goal is one jump away
}

func (v *visit) length() int64 { return unreached - v.saving }

// expanded replaces the arrival of a node that has been expanded. Every jump has a heading.
const expanded headings = 0

// The ends need not be jump points, so they have no nodes.
const (
	startNode = -1 // as a parent
	goalNode  = -1 // in the frontier
)

// Route returns the steps of a shortest route between two open cells. They are valid until the next call.
func (s *Search) Route(graph *Graph, start, goal grid.Cell, watch *halt.Watch) ([]grid.Step, bool, error) {
	s.Diagonal = 0
	if graph.isOneJump(start, goal) {
		s.steps = s.appendJump(s.steps[:0], start, goal)
		return s.steps, true, nil
	}
	if len(graph.coords) == 0 {
		return nil, false, nil
	}
	if graph.isPreprocessed() {
		return s.searchStored(graph, start, goal, watch)
	}
	return s.searchOnline(graph, start, goal, watch)
}

func (s *Search) begin(graph *Graph, goal grid.Cell) {
	s.graph = graph
	s.goal = coordOf(goal)
	s.frontier.Reset()
	for _, id := range s.touched {
		s.visits[id] = visit{}
	}
	s.touched = s.touched[:0]
	if len(s.visits) < len(graph.coords) {
		s.visits = make([]visit, len(graph.coords))
	}
}

// record notes a shorter way to a node.
func (s *Search) record(id, parent nodeID, length int64, arrival headings) {
	v := &s.visits[id]
	v.saving = unreached - length
	v.parent = parent
	v.arrival = arrival
	s.touched = append(s.touched, id)
}

// traceBack turns the chain of parents that ends at a node into steps.
func (s *Search) traceBack(start grid.Cell, last nodeID) {
	s.waypoints = s.waypoints[:0]
	for id := last; id != startNode; id = s.visits[id].parent {
		s.waypoints = append(s.waypoints, s.graph.coords[id].cell())
	}
	s.steps = s.steps[:0]
	at := start
	for _, next := range slices.Backward(s.waypoints) {
		s.steps = s.appendJump(s.steps, at, next)
		at = next
	}
}

// appendJump appends the steps of a jump, and counts the diagonal ones.
func (s *Search) appendJump(steps []grid.Step, from, to grid.Cell) []grid.Step {
	diagonal, straight := legsOf(from, to)
	s.Diagonal += diagonal.count
	steps = grid.Repeat(steps, diagonal.step, diagonal.count)
	return grid.Repeat(steps, straight.step, straight.count)
}
