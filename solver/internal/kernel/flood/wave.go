package flood

import "github.com/gridmill/gridmill/solver/internal/grid"

// A wave is the flood from one end of a breach.
type wave struct {
	tiling
	open         []patch
	tiles        []waveTile // all zeros until they are touched, so a wave takes time and memory only where it goes
	isTouched    []bool     // by tile: the wave has seen a cell of it
	hasDiagonals bool
	level        int
	target       grid.Cell    // the other end
	backSteps    [8]grid.Step // by direction

	active []int32 // the tiles that are touched, and may still have pending cells
	// A tile that is due for a visit is on one of these stacks. The nearer ones were entered towards the target, and go first.
	// The later ones wait until the current ones are done, which keeps a route from winding to and fro across open ground.
	nearer, current, later []int32
	isSteered              bool // this level tells the nearer ones from the rest
}

// maxSteeredTiles is the most tiles that a level may begin with, and still be steered towards the target. One that begins
// with more is seldom the last, and any other must be flooded in full.
const maxSteeredTiles = 16

func (w *wave) reset(tiles tiling, open []patch, from, target grid.Cell, moves grid.Moves) {
	for index, isTouched := range w.isTouched {
		if isTouched {
			w.tiles[index] = waveTile{}
		}
	}
	w.tiling = tiles
	w.open = open
	w.tiles = grid.Resize(w.tiles, w.count)
	w.hasDiagonals = moves != grid.Four
	w.level = 0
	w.isSteered = true
	w.target = target
	for way, step := range grid.Compass() {
		w.backSteps[way] = step.Back()
	}
	w.isTouched = grid.Zeroed(w.isTouched, w.count)
	w.active = w.active[:0]
	w.nearer, w.current, w.later = w.nearer[:0], w.current[:0], w.later[:0]

	index, alone := w.locate(from)
	w.enter(index, alone, east)
}

// advance makes some visits, and begins new levels as need be. It stops at a tile with cells that both waves hold.
func (w *wave) advance(other *wave, visits int) (index int, shared patch) {
	tiles, stride := w.tiles, w.stride
	for range visits {
		switch {
		case len(w.nearer) > 0:
			index, w.nearer = pop(w.nearer)
		case len(w.current) > 0:
			index, w.current = pop(w.current)
		case len(w.later) > 0:
			w.current, w.later = w.later, w.current
			continue
		default:
			return w.beginNextLevel(other)
		}
		var flooded patch
		if w.hasDiagonals {
			flooded = tiles[index].floodEightWays()
			w.enterDiagonally(index, flooded)
		} else {
			flooded = tiles[index].floodFourWays()
		}
		shared = other.heldAmong(index, flooded)
		if shared != 0 {
			return index, shared
		}

		// Each of these is w.enter, written out so that its direction is a constant.
		if index+1 < len(tiles) && tiles[index+1].enter(flooded.overEast(), east) {
			w.wake(index+1, east)
		}
		if index > 0 && tiles[index-1].enter(flooded.overWest(), west) {
			w.wake(index-1, west)
		}
		if index+stride < len(tiles) && tiles[index+stride].enter(flooded.overSouth(), south) {
			w.wake(index+stride, south)
		}
		if index >= stride && tiles[index-stride].enter(flooded.overNorth(), north) {
			w.wake(index-stride, north)
		}
	}
	return 0, 0
}

func pop(stack []int32) (top int, rest []int32) {
	last := len(stack) - 1
	return int(stack[last]), stack[:last]
}

// enterDiagonally takes the diagonal steps that leave a tile. Each is a step sideways and a step up or down, and either may cross an edge.
func (w *wave) enterDiagonally(index int, cells patch) {
	w.enterUpAndDown(index, cells.east(), northEast, southEast)
	w.enterUpAndDown(index, cells.west(), northWest, southWest)
	w.enterUpAndDown(index+1, cells.overEast(), northEast, southEast)
	w.enterUpAndDown(index-1, cells.overWest(), northWest, southWest)
}

func (w *wave) enterUpAndDown(index int, cells patch, up, down direction) {
	w.enter(index, cells.north(), up)
	w.enter(index, cells.south(), down)
	w.enter(index-w.stride, cells.overNorth(), up)
	w.enter(index+w.stride, cells.overSouth(), down)
}

// enter steps onto some cells of a tile, whose index may be off the grid.
func (w *wave) enter(index int, cells patch, way direction) {
	if uint(index) < uint(len(w.tiles)) && w.tiles[index].enter(cells, way) {
		w.wake(index, way)
	}
}

// wake lists a tile that was entered at a cell that is not quiet.
func (w *wave) wake(index int, way direction) {
	tile := &w.tiles[index]
	if !w.isTouched[index] {
		w.touch(index)
	}
	if tile.pending&tile.free == 0 {
		return
	}
	tile.quiet = wholeTile
	if w.isSteered && w.leadsNearer(index, way) {
		w.nearer = append(w.nearer, int32(index))
	} else {
		w.later = append(w.later, int32(index))
	}
}

// touch sets up a tile that has just been entered for the first time, unless that was only a step off the grid.
func (w *wave) touch(index int) {
	tile := &w.tiles[index]
	onGrid := w.onGrid(index)
	if tile.pending&onGrid == 0 {
		*tile = waveTile{}
		return
	}
	tile.pending &= onGrid
	tile.seen |= ^onGrid
	tile.free = w.open[index]
	tile.quiet = ^tile.free
	w.isTouched[index] = true
	w.active = append(w.active, int32(index))
}

// leadsNearer reports whether a step into a tile goes towards the target's tile.
func (w *wave) leadsNearer(index int, way direction) bool {
	corner := w.cellAt(index, 0)
	back := w.backSteps[way]
	rowsAhead := w.target.Row>>3 - corner.Row>>3
	colsAhead := w.target.Col>>3 - corner.Col>>3
	return rowsAhead*back.Rows()+colsAhead*back.Cols() <= 0
}

// beginNextLevel pays for the pending walls. If the other wave has paid for one of them, it returns that and the level stays.
func (w *wave) beginNextLevel(other *wave) (index int, shared patch) {
	due := w.current
	for _, index := range w.active {
		tile := &w.tiles[index]
		if tile.pending == 0 {
			continue // All of it is flooded.
		}
		shared = other.heldAmong(int(index), tile.pending)
		if shared != 0 {
			return int(index), shared
		}
		tile.free |= tile.pending
		tile.quiet = wholeTile
		due = append(due, index)
	}
	w.current = due
	w.active = append(w.active[:0], due...)
	w.isSteered = len(due) <= maxSteeredTiles
	w.level++
	return 0, 0
}

// heldAmong returns those of some cells that are in the wave's level or an earlier one.
func (w *wave) heldAmong(index int, cells patch) patch {
	// The flags are far more likely to be in the cache than a tile that the wave is nowhere near.
	if !w.isTouched[index] {
		return 0
	}
	tile := &w.tiles[index]
	return cells & tile.free & tile.seen
}

func (w *wave) holds(cell grid.Cell) bool { return w.heldAmong(w.locate(cell)) != 0 }

// stepBack undoes the step by which the wave came to a cell.
func (w *wave) stepBack(cell grid.Cell) grid.Step {
	index, alone := w.locate(cell)
	return w.backSteps[w.tiles[index].enteredBy.at(alone.first())]
}
