package jps

import "github.com/gridmill/gridmill/solver/internal/halt"

// preprocessed is what is worth working out only for a map with many queries. It is packed small, because on a large
// map a search waits mostly for memory. Until preprocess has finished, all of it is nil.
type preprocessed struct {
	edges     []edge  // those of node 0, then those of node 1, and so on
	firstEdge []int32 // by node, and one more
	component []int32 // by node: no route joins nodes of different components
	nodes     []node
}

func (p *preprocessed) isPreprocessed() bool { return p.nodes != nil }

func (p *preprocessed) edgesOf(from nodeID) []edge {
	return p.edges[p.firstEdge[from]:p.firstEdge[from+1]]
}

// An edge is a stored jump.
type edge struct {
	to    nodeID
	shape uint32 // from the lowest bit: its headings, its short extent and its long extent
}

const (
	extentBits = 12
	shortShift = 8
	longShift  = shortShift + extentBits
)

func (g *Graph) edgeTo(to nodeID, from coord) edge {
	long, short := extent(from, g.coords[to])
	shape := uint32(long)<<longShift | uint32(short)<<shortShift | uint32(g.headingsOf(from, g.coords[to]))
	return edge{to: to, shape: shape}
}

func (e edge) headings() headings { return headings(e.shape) }

func (e edge) length() int64 {
	long := int32(e.shape >> longShift)
	short := int32(e.shape >> shortShift & (1<<extentBits - 1))
	return lengthOf(long, short)
}

// A map beyond these limits is not preprocessed.
const (
	maxNodes = 1 << 21         // bounds the memory, which is about 100 bytes a node
	maxJumps = 16 * maxNodes   // likewise; each makes two edges
	maxSide  = 1 << extentBits // keeps a jump's extent within its bits
)

func (g *Graph) canBePreprocessed() bool {
	return len(g.coords) > 0 && len(g.coords) <= maxNodes && max(g.open.Rows, g.open.Cols) <= maxSide
}

// preprocess stores every node's jumps, component and distances from the landmarks. It gives up if the jumps are too many.
func (g *Graph) preprocess(watch *halt.Watch) error {
	g.tabulateTurns(g.moves)
	jumps, fits, err := g.scanAllJumps(watch)
	if err != nil || !fits {
		return err
	}
	var made preprocessed
	made.edges, made.firstEdge, err = g.edgesBothWays(jumps, watch)
	if err != nil {
		return err
	}
	made.nodes = make([]node, len(g.coords))
	for id, at := range g.coords {
		made.nodes[id].coord = at
	}
	firstLandmark := made.labelComponents()
	if err := made.placeLandmarks(firstLandmark, watch); err != nil {
		return err
	}
	g.preprocessed = made
	return nil
}

// A jumpList has each jump once, under its earlier end. Jumps go both ways, so that halves the scanning.
type jumpList struct {
	laterEnds []nodeID
	first     []int32 // by node, and one more: where its part of laterEnds begins
}

func (j *jumpList) from(earlier int) []nodeID {
	return j.laterEnds[j.first[earlier]:j.first[earlier+1]]
}

// scanAllJumps gives up, and reports that they do not fit, once there are more than maxJumps.
func (g *Graph) scanAllJumps(watch *halt.Watch) (jumps jumpList, fits bool, err error) {
	const (
		expectedJumpsPerNode = 8
		nodesPerCheck        = 512
	)
	jumps.laterEnds = make([]nodeID, 0, expectedJumpsPerNode*len(g.coords))
	jumps.first = make([]int32, len(g.coords)+1)
	for id, at := range g.coords {
		if err := watch.EveryNth(id, nodesPerCheck); err != nil {
			return jumpList{}, false, err
		}
		jumps.laterEnds = g.appendNeighbours(jumps.laterEnds, at.cell(), laterNeighbours)
		if len(jumps.laterEnds) > maxJumps {
			return jumpList{}, false, nil
		}
		jumps.first[id+1] = int32(len(jumps.laterEnds))
	}
	return jumps, true, nil
}

// edgesBothWays makes two edges of each jump, and groups them by node with a counting sort.
func (g *Graph) edgesBothWays(jumps jumpList, watch *halt.Watch) (edges []edge, firstEdge []int32, err error) {
	// One table serves three times, each time seen from one place further left. First it counts each node's edges.
	table := make([]int32, len(g.coords)+2)
	counts := table[2:]
	for id := range g.coords {
		if err := watch.Every(id); err != nil {
			return nil, nil, err
		}
		laterEnds := jumps.from(id)
		counts[id] += int32(len(laterEnds))
		for _, later := range laterEnds {
			counts[later]++
		}
	}

	// Summed up, it gives each node's next free place.
	nextFree := table[1:]
	for id := range g.coords {
		nextFree[id+1] += nextFree[id]
	}
	edges = make([]edge, 2*len(jumps.laterEnds))
	for id, at := range g.coords {
		if err := watch.Every(id); err != nil {
			return nil, nil, err
		}
		for _, later := range jumps.from(id) {
			edges[nextFree[id]] = g.edgeTo(later, at)
			edges[nextFree[later]] = g.edgeTo(nodeID(id), g.coords[later])
			nextFree[id]++
			nextFree[later]++
		}
	}

	// Once a node's places are full, its next free one is the first of the node after it.
	return edges, table[:len(g.coords)+1], nil
}

// labelComponents floods each component. It returns a node on the rim of the largest: the one that its flood reached last.
func (p *preprocessed) labelComponents() (remote nodeID) {
	const unlabelled = 0
	p.component = make([]int32, len(p.nodes))
	queue := make([]nodeID, 0, len(p.nodes))
	largest := 0
	for seed := range p.component {
		if p.component[seed] != unlabelled {
			continue
		}
		label := int32(seed + 1)
		p.component[seed] = label
		queue = append(queue[:0], nodeID(seed))
		for head := 0; head < len(queue); head++ {
			for _, e := range p.edgesOf(queue[head]) {
				if p.component[e.to] == unlabelled {
					p.component[e.to] = label
					queue = append(queue, e.to)
				}
			}
		}
		if len(queue) > largest {
			largest = len(queue)
			remote = queue[len(queue)-1]
		}
	}
	return remote
}
