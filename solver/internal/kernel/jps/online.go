package jps

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// searchOnline is A* that scans for a node's successors when it expands the node.
//
// The goal is no node. The search ends at the first node from which it is one jump, since there the heuristic is exact.
func (s *Search) searchOnline(graph *Graph, start, goal grid.Cell, watch *halt.Watch) ([]grid.Step, bool, error) {
	const (
		nodesPerCheck = 32
		longSearch    = 128 // nodes, after which a scan from the goal costs little beside them
	)
	s.begin(graph, goal)
	if graph.cachesSuccessors {
		s.cache.use(graph)
	}
	approach := graph.approachTo(goal)
	s.successors = graph.appendSuccessors(s.successors[:0], start, allHeadings)
	s.relaxSuccessors(s.successors, coordOf(start), startNode, 0)
	for count := 0; !s.frontier.Empty(); count++ {
		if err := watch.EveryNth(count, nodesPerCheck); err != nil {
			return nil, false, err
		}
		if count == longSearch && s.isShutIn(goal, start) {
			break
		}
		_, popped := s.frontier.Pop()
		id := nodeID(popped)
		v := &s.visits[id]
		if v.arrival == expanded {
			continue
		}
		at := graph.coords[id]
		if approach.admits(at) && graph.isOneJump(at.cell(), goal) {
			s.traceBack(start, id)
			s.steps = s.appendJump(s.steps, at.cell(), goal)
			return s.steps, true, nil
		}
		s.relaxSuccessors(s.successorsOf(id, v.arrival), at, id, v.length())
		v.arrival = expanded
	}
	return nil, false, nil
}

// isShutIn reports whether no jump leaves a cell, for a jump point or for the route's other end.
func (s *Search) isShutIn(cell, otherEnd grid.Cell) bool {
	for bit := range headingCount {
		s.successors = s.graph.appendSuccessors(s.successors[:0], cell, 1<<bit)
		if len(s.successors) > 0 {
			return false
		}
	}
	return !s.graph.isOneJump(cell, otherEnd)
}

func (s *Search) successorsOf(id nodeID, arrival headings) []successor {
	if s.graph.cachesSuccessors {
		return s.cache.after(id, arrival)
	}
	at := s.graph.coords[id].cell()
	s.successors = s.graph.appendSuccessors(s.successors[:0], at, s.graph.headingsAfter(at, arrival))
	return s.successors
}

// relaxSuccessors tries the jumps from a cell that lies at that length from the start.
func (s *Search) relaxSuccessors(successors []successor, from coord, parent nodeID, length int64) {
	for _, next := range successors {
		to := s.graph.coords[next.node]
		total := length + octileDistance(from, to)
		if total < s.visits[next.node].length() {
			s.record(next.node, parent, total, next.arrival)
			s.frontier.Push(total+octileDistance(to, s.goal), int64(next.node))
		}
	}
}

// An approach is the open cells in line with the goal, on which a jump's straight steps must lie.
type approach struct {
	goal                  coord
	left, right, up, down int32 // how many there are on each side
}

func (g *Graph) approachTo(goal grid.Cell) approach {
	index := g.open.Index(goal)
	transposed := g.transposed.Index(grid.TransposeCell(goal))
	return approach{
		goal:  coordOf(goal),
		left:  int32(index - 1 - previousUnset(g.open.Words, index)),
		right: int32(nextUnset(g.open.Words, index) - 1 - index),
		up:    int32(transposed - 1 - previousUnset(g.transposed.Words, transposed)),
		down:  int32(nextUnset(g.transposed.Words, transposed) - 1 - transposed),
	}
}

// admits reports whether the straight steps of the jump from a cell to the goal are open. Most cells fail this quick test.
func (a *approach) admits(from coord) bool {
	rows, cols := from.row-a.goal.row, from.col-a.goal.col
	inRow, inCol := a.right, a.down
	if cols < 0 {
		inRow = a.left
	}
	if rows < 0 {
		inCol = a.up
	}
	wider := max(cols, -cols) - max(rows, -rows)
	return -inCol <= wider && wider <= inRow
}
