package dijkstra

import (
	"math/bits"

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
	cells   []uint16 // the costs, inside a border of walls
	stride  int
	offsets [8]int // of the compass steps, in cells

	buckets  [][]uint32 // a cell that is reached at some cost waits in the bucket of that cost, modulo their number
	occupied []uint64   // a bit for each bucket that holds something
	offers   []offer
	steps    []grid.Step
}

// A cell that has been gathered has this bit. Once it is in a bucket, the direction that entered it replaces its cost.
const seen = 1 << 15

// An offer is a cell, above the compass direction that enters it.
type offer int64

const (
	directionBits = 3
	directionMask = 1<<directionBits - 1
)

// Route is Search.Route for small costs, and finds the same route.
func (d *Dial) Route(costs *grid.SmallCosts, start, goal grid.Cell, moves grid.Moves, watch *halt.Watch) (int64, []grid.Step, error) {
	d.load(costs)
	from, to := d.indexOf(start), d.indexOf(goal)
	if from == to {
		return 0, d.steps[:0], nil
	}
	lastCost := int64(d.cells[to])
	d.cells[from] = seen
	d.buckets[0] = append(d.buckets[0], uint32(from))

	var spent int64
	untilPoll := halt.Period
	for {
		slot := int(spent) & (len(d.buckets) - 1)
		offers := d.gather(d.buckets[slot], moves)
		d.buckets[slot] = d.buckets[slot][:0]
		d.occupied[slot>>6] &^= 1 << (slot & 63)
		d.enqueue(offers, slot)
		if d.cells[to]&seen != 0 {
			return spent + lastCost, d.traceBack(from, to), nil
		}
		gap, found := d.gapAfter(slot)
		if !found {
			return noRoute, nil, nil
		}
		spent += int64(gap)

		untilPoll -= len(offers) + 1
		if untilPoll < 0 {
			untilPoll = halt.Period
			if err := watch.Err(); err != nil {
				return noRoute, nil, err
			}
		}
	}
}

// load copies the costs and empties the buckets. One column of walls serves as the border of both sides.
func (d *Dial) load(costs *grid.SmallCosts) {
	d.stride = costs.Cols + 1
	d.cells = grid.Resize(d.cells, (costs.Rows+2)*d.stride+1)
	grid.Fill(d.cells[:d.stride+1], grid.WallCost)
	for row := range costs.Rows {
		first := d.indexOf(grid.Cell{Row: row})
		copy(d.cells[first:], costs.Row(row))
		d.cells[first+costs.Cols] = grid.WallCost
	}
	grid.Fill(d.cells[len(d.cells)-d.stride:], grid.WallCost)
	for direction, step := range compass {
		d.offsets[direction] = step.Rows()*d.stride + step.Cols()
	}

	for word, held := range d.occupied {
		for ; held != 0; held &= held - 1 {
			slot := word<<6 + bits.TrailingZeros64(held)
			d.buckets[slot] = d.buckets[slot][:0]
		}
	}
	d.buckets = grid.Resize(d.buckets, costs.Bound())
	d.occupied = grid.Zeroed(d.occupied, (len(d.buckets)+63)/64)
}

func (d *Dial) indexOf(cell grid.Cell) int { return (cell.Row+1)*d.stride + cell.Col + 1 }

// gather marks the unseen neighbours of the cells of one cost, and returns them. The straight steps come first.
func (d *Dial) gather(tied []uint32, moves grid.Moves) []offer {
	room := min(8*len(tied), len(d.cells))
	if len(d.offers) < room {
		d.offers = make([]offer, 2*room)
	}
	count := gatherStraight(d.offers, tied, d.cells, d.stride)
	if moves != grid.Four {
		count += d.gatherDiagonal(d.offers[count:], tied, moves)
	}
	return d.offers[:count]
}

// isUnseen is 1 for a cell that is neither seen nor a wall, and otherwise 0.
func isUnseen(cell uint16) int { return int((uint64(cell) - grid.WallCost) >> 63) }

// gatherStraight writes every neighbour down, and moves on past only the unseen ones.
func gatherStraight(offers []offer, tied []uint32, cells []uint16, stride int) (count int) {
	take := func(to, direction int) {
		cell := cells[to]
		cells[to] = cell | seen
		offers[count] = offer(to<<directionBits + direction)
		count += isUnseen(cell)
	}
	for _, from := range tied {
		take(int(from)+1, 0)
		take(int(from)+stride, 1)
		take(int(from)-1, 2)
		take(int(from)-stride, 3)
	}
	return count
}

func (d *Dial) gatherDiagonal(offers []offer, tied []uint32, moves grid.Moves) (count int) {
	cells := d.cells
	for _, from := range tied {
		for direction := grid.StraightSteps; direction < len(compass); direction++ {
			to := int(from) + d.offsets[direction]
			sideways := compass[direction].Cols()
			if !moves.AllowsDiagonal(cells[int(from)+sideways]&grid.WallCost == 0, cells[to-sideways]&grid.WallCost == 0) {
				continue
			}
			cell := cells[to]
			cells[to] = cell | seen
			offers[count] = offer(to<<directionBits + direction)
			count += isUnseen(cell)
		}
	}
	return count
}

// enqueue puts each cell as many buckets past a slot as it costs.
func (d *Dial) enqueue(offers []offer, slot int) {
	cells, buckets, occupied := d.cells, d.buckets, d.occupied
	for _, o := range offers {
		to := o >> directionBits
		later := (slot + int(cells[to])) & (len(buckets) - 1)
		cells[to] = seen | uint16(o&directionMask)
		buckets[later] = append(buckets[later], uint32(to))
		occupied[later>>6] |= 1 << (later & 63)
	}
}

// gapAfter returns how far round the ring from a slot the next occupied bucket is, which may be that slot's own.
func (d *Dial) gapAfter(slot int) (gap int, found bool) {
	word := slot >> 6
	if ahead := d.occupied[word] >> (slot & 63); ahead != 0 {
		return bits.TrailingZeros64(ahead), true
	}
	for range d.occupied {
		word = (word + 1) & (len(d.occupied) - 1)
		if held := d.occupied[word]; held != 0 {
			return (word<<6 + bits.TrailingZeros64(held) - slot) & (len(d.buckets) - 1), true
		}
	}
	return 0, false
}

func (d *Dial) traceBack(start, goal int) []grid.Step {
	d.steps = d.steps[:0]
	for at := goal; at != start; {
		direction := d.cells[at] & directionMask
		d.steps = append(d.steps, compass[direction].Back())
		at -= d.offsets[direction]
	}
	grid.Reverse(d.steps)
	return d.steps
}
