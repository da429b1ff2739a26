package flood

// A direction is the number of a step in grid.Compass.
type direction uint8

const (
	east direction = iota
	south
	west
	north
	southEast
	southWest
	northEast
	northWest
)

// directions holds a direction for each cell of a tile, one binary digit in each patch.
type directions struct{ ones, twos, fours patch }

// record may be called once for a cell. Negating a digit turns it into a mask of all zeros or all ones.
func (d *directions) record(cells patch, way direction) {
	d.ones |= cells & -patch(way&1)
	d.twos |= cells & -patch(way>>1&1)
	d.fours |= cells & -patch(way>>2)
}

func (d *directions) at(bit int) direction {
	ones := d.ones >> bit & 1
	twos := d.twos >> bit & 1
	fours := d.fours >> bit & 1
	return direction(ones | twos<<1 | fours<<2)
}

// A waveTile is what one wave knows of a tile.
type waveTile struct {
	seen    patch // and whatever is off the grid
	free    patch // the open cells, and the walls that the wave has paid for
	pending patch // seen, and not yet flooded from; those that are not free wait for the next level

	// Entering any cell but these means that the tile must be listed. They are none until it is touched,
	// all while it is due for a visit, and otherwise those that are not free.
	quiet     patch
	enteredBy directions
}

// enter steps onto some cells of the tile, and reports whether the tile must be listed.
func (t *waveTile) enter(cells patch, way direction) bool {
	cells &^= t.seen
	t.seen |= cells
	t.pending |= cells
	t.enteredBy.record(cells, way)
	return cells&^t.quiet != 0
}

// floodFourWays floods the tile from its pending cells that are free. It returns those, and the free cells that they reach.
func (t *waveTile) floodFourWays() (flooded patch) {
	unseen, free := ^t.seen, t.free
	ones, twos := t.enteredBy.ones, t.enteredBy.twos
	for cells := t.pending & free; cells != 0; {
		vertical := cells.south() | cells.north()
		seen := (vertical | cells.east() | cells.west()) & unseen
		unseen ^= seen
		// This is record, for the four directions at once. North goes before south, that before west, and that before east.
		ones |= seen & vertical
		twos |= seen & (cells.north() | cells.west()&^vertical)
		cells = seen & free
	}
	t.enteredBy.ones, t.enteredBy.twos = ones, twos
	t.pending |= ^unseen &^ t.seen
	t.seen = ^unseen
	return t.endVisit()
}

// floodEightWays is floodFourWays with diagonal steps.
func (t *waveTile) floodEightWays() (flooded patch) {
	for cells := t.pending & t.free; cells != 0; {
		wasSeen := t.seen
		t.enter(cells.east(), east)
		t.enter(cells.south(), south)
		t.enter(cells.west(), west)
		t.enter(cells.north(), north)
		t.enter(cells.east().south(), southEast)
		t.enter(cells.west().south(), southWest)
		t.enter(cells.east().north(), northEast)
		t.enter(cells.west().north(), northWest)
		cells = (wasSeen ^ t.seen) & t.free
	}
	return t.endVisit()
}

func (t *waveTile) endVisit() (flooded patch) {
	flooded = t.pending & t.free
	t.pending ^= flooded
	t.quiet = ^t.free
	return flooded
}
