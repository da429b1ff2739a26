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

// visit floods a tile from its frontier, and steps into the tiles round it. It returns the cells flooded, with that frontier.
func (w *wave) visit(index int) (flooded patch) {
	tile := &w.tiles[index]
	open := w.open[index]
	wasUnseen := tile.unseen
	if w.hasDiagonals {
		tile.floodEightWays(open)
	} else {
		tile.floodFourWays(open)
	}
	seen := wasUnseen ^ tile.unseen
	flooded = tile.frontier | seen&open
	tile.frontier = 0
	w.addWalls(tile, index, seen&^open)

	column := int(uint32(index) % uint32(w.stride))
	rowsAhead := w.targetTile - w.targetColumn - (index - column)
	w.enter(index+1, flooded.overEast(), east, column < w.targetColumn)
	w.enter(index-1, flooded.overWest(), west, column > w.targetColumn)
	w.enter(index+w.stride, flooded.overSouth(), south, rowsAhead > 0)
	w.enter(index-w.stride, flooded.overNorth(), north, rowsAhead < 0)
	if w.hasDiagonals {
		w.enterDiagonally(index, flooded)
	}
	return flooded
}

func (t *waveTile) floodFourWays(open patch) {
	unseen, ones, twos := t.unseen, t.enteredBy.ones, t.enteredBy.twos
	for cells := t.frontier; cells != 0; {
		vertical := cells.south() | cells.north()
		seen := (vertical | cells.east() | cells.west()) & unseen
		unseen ^= seen
		// This is record, for the four directions at once. North goes before south, and both before west, and that before east.
		ones |= seen & vertical
		twos |= seen & (cells.north() | cells.west()&^vertical)
		cells = seen & open
	}
	t.unseen, t.enteredBy.ones, t.enteredBy.twos = unseen, ones, twos
}

func (t *waveTile) floodEightWays(open patch) {
	for cells := t.frontier; cells != 0; {
		seen := t.see(cells.east(), east)
		seen |= t.see(cells.south(), south)
		seen |= t.see(cells.west(), west)
		seen |= t.see(cells.north(), north)
		seen |= t.see(cells.east().south(), southEast)
		seen |= t.see(cells.west().south(), southWest)
		seen |= t.see(cells.east().north(), northEast)
		seen |= t.see(cells.west().north(), northWest)
		cells = seen & open
	}
}

// see returns those of some cells that were unseen, and records the step that reached them.
func (t *waveTile) see(cells patch, way direction) patch {
	cells &= t.unseen
	t.unseen ^= cells
	t.enteredBy.record(cells, way)
	return cells
}

// enterDiagonally takes the diagonal steps that leave a tile. Each is a step sideways and a step up or down, and either may cross an edge.
func (w *wave) enterDiagonally(index int, cells patch) {
	w.enterUpAndDown(index, cells.east(), northEast, southEast)
	w.enterUpAndDown(index, cells.west(), northWest, southWest)
	w.enterUpAndDown(index+1, cells.overEast(), northEast, southEast)
	w.enterUpAndDown(index-1, cells.overWest(), northWest, southWest)
}

func (w *wave) enterUpAndDown(index int, cells patch, up, down direction) {
	w.enter(index, cells.north(), up, false)
	w.enter(index, cells.south(), down, false)
	w.enter(index-w.stride, cells.overNorth(), up, false)
	w.enter(index+w.stride, cells.overSouth(), down, false)
}

// enter steps onto some cells of a tile, whose index may be off the grid.
func (w *wave) enter(index int, cells patch, way direction, isNearer bool) {
	if uint(index) < uint(len(w.tiles)) && cells&w.tiles[index].unseen != 0 {
		w.enterUnseen(index, cells, way, isNearer)
	}
}

func (w *wave) enterUnseen(index int, cells patch, way direction, isNearer bool) {
	tile := &w.tiles[index]
	cells = tile.see(cells, way)
	open := w.open[index]
	w.addWalls(tile, index, cells&^open)
	isNewlyDue := tile.frontier == 0 && cells&open != 0
	tile.frontier |= cells & open
	switch {
	case isNewlyDue && isNearer:
		w.nearer = append(w.nearer, int32(index))
	case isNewlyDue:
		w.later = append(w.later, int32(index))
	}
}

func (w *wave) addWalls(tile *waveTile, index int, walls patch) {
	if tile.waiting == 0 && walls != 0 {
		w.walled = append(w.walled, int32(index))
	}
	tile.waiting |= walls
}
