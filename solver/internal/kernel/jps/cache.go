package jps

import (
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A successorCache keeps the successors that one worker has found on a shared map. It changes no route.
type successorCache struct {
	graph      *Graph
	places     []int32 // by key: 0, or one more than the key's place in lists
	lists      []cachedList
	successors []successor
}

// A cachedList says where the successors of a node and an arrival lie.
type cachedList struct{ key, first, end int32 }

// These hold a cache to about 16 MB.
const (
	maxCachedNodes      = 1 << 17
	maxCachedSuccessors = 1 << 20
)

// use readies the cache for a search of a graph.
func (c *successorCache) use(graph *Graph) {
	if c.graph == graph && len(c.successors) < maxCachedSuccessors {
		return
	}
	for _, list := range c.lists {
		c.places[list.key] = 0
	}
	c.graph = graph
	c.places = grid.Resize(c.places, headingCount*len(graph.coords))
	c.lists = c.lists[:0]
	c.successors = c.successors[:0]
}

// after returns the successors of a node, and scans for them if they are not yet known.
func (c *successorCache) after(id nodeID, arrival headings) []successor {
	key := headingCount*id + int32(bits.TrailingZeros8(uint8(arrival)))
	if c.places[key] == 0 {
		first := len(c.successors)
		at := c.graph.coords[id].cell()
		c.successors = c.graph.appendSuccessors(c.successors, at, c.graph.headingsAfter(at, arrival))
		c.lists = append(c.lists, cachedList{key: key, first: int32(first), end: int32(len(c.successors))})
		c.places[key] = int32(len(c.lists))
	}
	list := c.lists[c.places[key]-1]
	return c.successors[list.first:list.end]
}
