package jps

import "github.com/gridmill/gridmill/solver/internal/grid"

// A successorCache keeps the successors that one worker has found on a shared map. It changes no route.
type successorCache struct {
	graph      *Graph
	newest     []listID // by node
	lists      []cachedList
	successors []successor
}

// A listID is one more than a place in lists, so that 0 is no list.
type listID = int32

// A cachedList says where the successors of a node lie, for one arrival.
type cachedList struct {
	node       nodeID
	arrival    headings
	older      listID // of the same node, for another arrival
	first, end int32
}

// A map with more nodes is searched without a cache, as one query could fill too much memory.
const maxCachedNodes = 1 << 18

// A cache that has more lists or successors than this is emptied before the next search.
const maxCached = 1 << 19

// use readies the cache for a search of a graph.
func (c *successorCache) use(graph *Graph) {
	if c.graph == graph && max(len(c.lists), len(c.successors)) <= maxCached {
		return
	}
	for _, list := range c.lists {
		c.newest[list.node] = 0
	}
	c.graph = graph
	c.newest = grid.Resize(c.newest, len(graph.coords))
	c.lists = c.lists[:0]
	c.successors = c.successors[:0]
}

// after returns the successors of a node, and scans for them if they are not yet known.
func (c *successorCache) after(id nodeID, arrival headings) []successor {
	for next := c.newest[id]; next != 0; {
		list := &c.lists[next-1]
		if list.arrival == arrival {
			return c.successors[list.first:list.end]
		}
		next = list.older
	}
	first := len(c.successors)
	at := c.graph.coords[id].cell()
	c.successors = c.graph.appendSuccessors(c.successors, at, c.graph.headingsAfter(at, arrival))
	c.lists = append(c.lists, cachedList{node: id, arrival: arrival, older: c.newest[id], first: int32(first), end: int32(len(c.successors))})
	c.newest[id] = listID(len(c.lists))
	return c.successors[first:]
}
