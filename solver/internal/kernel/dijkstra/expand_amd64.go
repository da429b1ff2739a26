//go:build !purego

package dijkstra

import "github.com/gridmill/gridmill/solver/internal/grid"

// expand is expandPortably, but may return sooner. It leaves the cells in the same order.
func (d *Dial) expand(goal, quota int, moves grid.Moves) {
	if moves != grid.Four {
		d.expandPortably(goal, quota, moves)
		return
	}
	queued, gathered := expandStraight(d, &d.field.cells[goal], quota)
	d.enqueue(d.offers[queued:gathered])
}

// expandStraight cannot make a bucket grow. So it also stops at a full one, with some of the last offers not yet queued.
//
//go:noescape
func expandStraight(d *Dial, goal *uint16, quota int) (queued, gathered int)
