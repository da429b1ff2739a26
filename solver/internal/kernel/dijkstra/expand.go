package dijkstra

import "github.com/gridmill/gridmill/solver/internal/grid"

// expandPortably expands the cheapest bucket, and then the next, until the goal is seen, no cell waits, or the quota of cells is spent.
func (d *Dial) expandPortably(goal, quota int, moves grid.Moves) {
	for {
		tied := d.ring.takeCheapest()
		// Cells of one cost take all their straight steps first, so no route zigzags where it could run straight.
		count := d.field.gatherStraight(d.offers, tied)
		if moves != grid.Four {
			count += d.field.gatherDiagonal(d.offers[count:], tied, moves)
		}
		d.enqueue(d.offers[:count])
		quota -= len(tied)
		if d.field.isSeen(goal) || d.ring.waiting == 0 || quota <= 0 {
			return
		}
	}
}

// gatherStraight marks the unseen neighbours of some cells, and lists them. It writes every neighbour down,
// and moves on past only the unseen ones.
func (f *field) gatherStraight(offers, tied []offer) (count int) {
	cells := f.cells
	take := func(o offer) {
		offers[count] = o
		count += mark(&cells[o.index()])
	}
	for _, from := range tied {
		onward := &f.onward[int(from)%len(f.onward)]
		take(from + onward[0])
		take(from + onward[1])
		take(from + onward[2])
	}
	return count
}

// gatherDiagonal is gatherStraight for the other four steps.
func (f *field) gatherDiagonal(offers, tied []offer, moves grid.Moves) (count int) {
	cells := f.cells
	pitch := 1 << f.bandShift
	for _, o := range tied {
		from := o.index()
		for direction := grid.StraightSteps; direction < len(compass); direction++ {
			to := f.neighbour(from, direction)
			sideways := compass[direction].Cols() * pitch
			if moves.AllowsDiagonal(cells[from+sideways]&wallCost == 0, cells[to-sideways]&wallCost == 0) {
				offers[count] = offerOf(to, direction)
				count += mark(&cells[to])
			}
		}
	}
	return count
}

// mark makes a cell seen. It returns 1 if the cell was neither seen nor a wall, and otherwise 0.
func mark(cell *uint16) int {
	was := *cell
	*cell = was | seen
	return int((uint64(was) - wallCost) >> 63)
}

// enqueue puts cells in their buckets, and leaves in each the direction that entered it.
func (d *Dial) enqueue(offers []offer) {
	for _, o := range offers {
		cell := &d.field.cells[o.index()]
		d.ring.put(o, *cell&^seen)
		*cell = seen | uint16(o&directionMask)
	}
}
