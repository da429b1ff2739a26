package jps

import (
	"math"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/kernel/radix"
)

// landmarkCount cannot change alone: Search.relax is written out for four.
const landmarkCount = 4

// unreached is the distance of a node that no route has come to.
const unreached = math.MaxInt64

// landmarkDistances are a cell's distances from the landmarks. By the triangle inequality, two cells are at least as
// far apart as their distances from any one landmark differ. The distances are exact, so that where they tell the
// whole length the search goes straight down one route.
//
// The landmarks lie in the largest component. Outside it, all the distances are zero.
type landmarkDistances [landmarkCount]int64

// A node is all that the heuristic needs of a jump point, together in memory.
type node struct {
	coord     coord
	distances landmarkDistances
}

// placeLandmarks begins with the given landmark, and places each further one as far as it can from those before it.
func (p *preprocessed) placeLandmarks(landmark nodeID, watch *halt.Watch) error {
	distances := make([]int64, len(p.nodes))
	toNearestLandmark := make([]int64, len(p.nodes))
	grid.Fill(toNearestLandmark, unreached)
	var frontier radix.Queue
	for k := range landmarkCount {
		if err := p.measureFrom(landmark, distances, &frontier, watch); err != nil {
			return err
		}
		var farthest int64
		for id, distance := range distances {
			if distance == unreached {
				continue
			}
			p.nodes[id].distances[k] = distance
			toNearestLandmark[id] = min(toNearestLandmark[id], distance)
			if toNearestLandmark[id] > farthest {
				farthest = toNearestLandmark[id]
				landmark = nodeID(id)
			}
		}
	}
	return nil
}

// measureFrom fills in every node's distance from a landmark, by Dijkstra's search.
func (p *preprocessed) measureFrom(landmark nodeID, distances []int64, frontier *radix.Queue, watch *halt.Watch) error {
	grid.Fill(distances, unreached)
	distances[landmark] = 0
	frontier.Reset()
	frontier.Push(0, int64(landmark))
	for count := 0; !frontier.Empty(); count++ {
		if err := watch.Every(count); err != nil {
			return err
		}
		distance, id := frontier.Pop()
		if distance != distances[id] {
			continue // a shorter way was found after this one was queued
		}
		for _, e := range p.edgesOf(nodeID(id)) {
			total := distance + e.length()
			if total < distances[e.to] {
				distances[e.to] = total
				frontier.Push(total, int64(e.to))
			}
		}
	}
	return nil
}

// landmarkDistancesOf works out those of any open cell from those of its neighbours, of which it must have one.
func (g *Graph) landmarkDistancesOf(at coord, neighbours []nodeID) landmarkDistances {
	if g.jumpPoints.Has(at.cell()) {
		return g.nodes[g.nodeAt(g.open.Index(at.cell()))].distances
	}
	var distances landmarkDistances
	hasNoLandmarks := g.nodes[neighbours[0]].distances == landmarkDistances{}
	if hasNoLandmarks {
		return distances
	}
	grid.Fill(distances[:], unreached)
	for _, id := range neighbours {
		jump := octileDistance(at, g.coords[id])
		for k, distance := range &g.nodes[id].distances {
			distances[k] = min(distances[k], distance+jump)
		}
	}
	return distances
}

// isBetterBackwards reports whether to search from the goal. The landmark that tells most should lie beyond the
// search's end: seen from one behind its beginning, every way onwards would look equally good.
func isBetterBackwards(start, goal landmarkDistances) bool {
	var boundBeyondGoal, boundBehindStart int64
	for k := range landmarkCount {
		boundBeyondGoal = max(boundBeyondGoal, start[k]-goal[k])
		boundBehindStart = max(boundBehindStart, goal[k]-start[k])
	}
	return boundBehindStart > boundBeyondGoal
}
