package jps

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// searchStored joins the two ends to a preprocessed graph, and searches from the one that suits the landmarks.
func (s *Search) searchStored(graph *Graph, start, goal grid.Cell, watch *halt.Watch) ([]grid.Step, bool, error) {
	s.neighbours = graph.appendNeighbours(s.neighbours[:0], start, allNeighbours)
	s.goalNeighbours = graph.appendNeighbours(s.goalNeighbours[:0], goal, allNeighbours)
	if len(s.neighbours) == 0 || len(s.goalNeighbours) == 0 {
		return nil, false, nil
	}
	if graph.component[s.neighbours[0]] != graph.component[s.goalNeighbours[0]] {
		return nil, false, nil
	}
	startDistances := graph.landmarkDistancesOf(coordOf(start), s.neighbours)
	s.goalDistances = graph.landmarkDistancesOf(coordOf(goal), s.goalNeighbours)
	if !isBetterBackwards(startDistances, s.goalDistances) {
		return s.followEdges(graph, start, goal, watch)
	}

	s.neighbours, s.goalNeighbours = s.goalNeighbours, s.neighbours
	s.goalDistances = startDistances
	steps, found, err := s.followEdges(graph, goal, start, watch)
	grid.Reverse(steps)
	return steps, found, err
}

// followEdges is A*. The neighbours of both ends must have been scanned.
func (s *Search) followEdges(graph *Graph, start, goal grid.Cell, watch *halt.Watch) ([]grid.Step, bool, error) {
	const nodesPerCheck = 2048
	s.begin(graph, goal)
	s.joinEnds(coordOf(start))
	goalLength := int64(unreached)
	var goalParent nodeID
	for count := 0; !s.frontier.Empty(); count++ {
		if err := watch.EveryNth(count, nodesPerCheck); err != nil {
			return nil, false, err
		}
		_, id := s.frontier.Pop()
		if id == goalNode {
			s.traceBack(start, goalParent)
			s.appendJumpFromGoal(goalParent)
			return s.steps, true, nil
		}
		v := &s.visits[id]
		if v.arrival == expanded {
			continue
		}
		s.expand(nodeID(id), v.length(), graph.ruledOutAfter[v.arrival])
		v.arrival = expanded
		if !v.seesGoal {
			continue
		}
		total := v.length() + octileDistance(graph.coords[id], s.goal)
		if total < goalLength {
			goalLength = total
			goalParent = nodeID(id)
			s.frontier.Push(total, goalNode)
		}
	}
	return nil, false, nil
}

// joinEnds marks the goal's neighbours, and queues the start's.
func (s *Search) joinEnds(start coord) {
	s.touched = append(s.touched, s.goalNeighbours...)
	for _, id := range s.goalNeighbours {
		s.visits[id].seesGoal = true
	}
	for _, id := range s.neighbours {
		to := s.graph.coords[id]
		s.relax(id, startNode, octileDistance(start, to), s.graph.headingsOf(start, to))
	}
}

// expand tries the jumps from a node that lies at that length from the start.
func (s *Search) expand(id nodeID, length int64, ruledOut headings) {
	for _, e := range s.graph.edgesOf(id) {
		if e.headings()&ruledOut != 0 {
			continue
		}
		total := length + e.length()
		if total < s.visits[e.to].length() {
			s.relax(e.to, id, total, e.headings())
		}
	}
}

// relax records a shorter way to a node, and queues the node. The heuristic is written out here because it is too
// long for the compiler to inline.
func (s *Search) relax(id, parent nodeID, length int64, arrival headings) {
	n := &s.graph.nodes[id]
	a := n.distances[0] - s.goalDistances[0]
	b := n.distances[1] - s.goalDistances[1]
	c := n.distances[2] - s.goalDistances[2]
	d := n.distances[3] - s.goalDistances[3]
	byLandmarks := max(max(a, b, c, d), -min(a, b, c, d))
	heuristic := max(byLandmarks, octileDistance(n.coord, s.goal))
	s.record(id, parent, length, arrival)
	s.frontier.Push(length+heuristic, int64(id))
}

// appendJumpFromGoal appends the last jump. It was scanned from the goal, so it is made from there and turned round.
func (s *Search) appendJumpFromGoal(last nodeID) {
	before := len(s.steps)
	s.steps = s.appendJump(s.steps, s.goal.cell(), s.graph.coords[last].cell())
	grid.Reverse(s.steps[before:])
}
