package dijkstra

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// Dial is the search for small costs. It holds one worker's scratch memory.
//
// The frontier never spans more than the dearest cell's cost, so a ring of buckets, one for each cost, serves as the queue.
// The cells of one bucket are expanded in two loops without a branch that depends on the grid: the first gathers their
// unseen neighbours, and the second puts those in their buckets.
//
// See Dial, "Algorithm 360: Shortest-Path Forest with Topological Ordering", Communications of the ACM 12(11), 1969.
type Dial struct {
	field  field
	ring   ring
	offers []offer // room for those of one bucket
	steps  []grid.Step
}

// These are the places of two steps in the compass.
const south, north = 1, 3

// Route is Search.Route for small costs.
func (d *Dial) Route(costs *grid.SmallCosts, start, goal grid.Cell, moves grid.Moves, watch *halt.Watch) (int64, []grid.Step, error) {
	d.load(costs, gainsByBands(costs.Rows, costs.Cols))
	cost, err := d.search(d.field.indexOf(start), d.field.indexOf(goal), moves, watch)
	if cost == noRoute {
		return noRoute, nil, err
	}
	return cost, d.traceBack(start, goal), nil
}

func (d *Dial) load(costs *grid.SmallCosts, inBands bool) {
	d.field.load(costs, inBands)
	d.ring.reset(costs.Bound())
	// No cell is gathered twice, and one more item is written past the last.
	d.offers = grid.Resize(d.offers, len(costs.Cells)+1)
}

func (d *Dial) search(start, goal int, moves grid.Moves, watch *halt.Watch) (int64, error) {
	if start == goal {
		return 0, nil
	}
	lastCost := int64(d.field.cells[goal])
	d.begin(start)
	for {
		d.expand(goal, halt.Period, moves)
		if d.field.isSeen(goal) {
			return d.ring.spent + lastCost, nil
		}
		if d.ring.waiting == 0 {
			return noRoute, nil
		}
		if err := watch.Err(); err != nil {
			return noRoute, err
		}
	}
}

// begin enters the start from two sides, since no cell steps back the way it came.
func (d *Dial) begin(start int) {
	d.field.cells[start] = seen
	d.ring.put(offerOf(start, south), 0)
	d.ring.put(offerOf(start, north), 0)
}

func (d *Dial) traceBack(start, goal grid.Cell) []grid.Step {
	// No route is shorter. A narrow grid's is about that long, and is then spared the copies that a growing slice leaves behind.
	fewest := max(grid.Abs(goal.Row-start.Row), grid.Abs(goal.Col-start.Col))
	d.steps = grid.Resize(d.steps, fewest)[:0]
	for at := goal; at != start; {
		back := compass[d.field.cells[d.field.indexOf(at)]&directionMask].Back()
		d.steps = append(d.steps, back)
		at = at.After(back)
	}
	grid.Reverse(d.steps)
	return d.steps
}
