package flood

import (
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A wave is the flood from one end.
type wave struct {
	tiling
	open         []patch
	tiles        []waveTile
	hasDiagonals bool
	level        int
	backSteps    [8]grid.Step // by direction

	// A tile that has a frontier is in one of these. The nearer ones, which were entered towards the target, are a stack.
	nearer, later []int32
	walled        []int32 // the tiles that have walls waiting

	targetTile, targetColumn int // the other end's tile, and that tile's place in its row
}

type waveTile struct {
	unseen    patch
	frontier  patch // seen at this level, and not yet flooded from
	waiting   patch // walls that are seen, and belong to the next level
	enteredBy directions
}

// held returns the cells of this level and the earlier ones, and those that are off the grid.
func (t *waveTile) held() patch { return ^(t.unseen | t.waiting) }

func (w *wave) reset(size *grid.Bits, open []patch, from, target grid.Cell, moves grid.Moves) {
	w.tiling = tilingOf(size)
	w.open = open
	w.hasDiagonals = moves != grid.Four
	w.level = 0
	for way, step := range grid.Compass() {
		w.backSteps[way] = step.Back()
	}
	w.targetTile, _ = w.locate(target)
	w.targetColumn = target.Col / tileSide

	w.tiles = grid.Resize(w.tiles, w.count)
	rowsLeft := size.Rows
	for band := range slices.Chunk(w.tiles, w.stride) {
		rows := ^patch(0) >> (tileSide * max(tileSide-rowsLeft, 0))
		grid.Fill(band, waveTile{unseen: rows})
		band[w.stride-1].unseen &= leftColumn * (1<<(size.Cols%tileSide) - 1)
		rowsLeft -= tileSide
	}

	tile, alone := w.locate(from)
	w.tiles[tile].unseen ^= alone
	w.tiles[tile].frontier = alone
	w.nearer = append(w.nearer[:0], int32(tile))
	w.later = w.later[:0]
	w.walled = w.walled[:0]
}

// advance visits a tile, or begins the next level. It returns any cells that both waves then hold.
func (w *wave) advance(other *wave) (tile int, shared patch) {
	switch {
	case len(w.nearer) > 0:
		tile = pop(&w.nearer)
	case len(w.later) > 0:
		tile = pop(&w.later)
	default:
		return w.beginNextLevel(other)
	}
	return tile, w.visit(tile) & other.tiles[tile].held()
}

func pop(stack *[]int32) int {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return int(top)
}

// beginNextLevel makes the waiting walls the frontier. If the other wave has paid for one of them, the level stays as it is.
func (w *wave) beginNextLevel(other *wave) (tile int, shared patch) {
	for _, index := range w.walled {
		at := &w.tiles[index]
		shared = at.waiting & other.tiles[index].held()
		if shared != 0 {
			return int(index), shared
		}
		at.frontier = at.waiting
		at.waiting = 0
	}
	w.later, w.walled = w.walled, w.later
	w.level++
	return 0, 0
}

func (w *wave) holds(cell grid.Cell) bool {
	tile, alone := w.locate(cell)
	return w.tiles[tile].held()&alone != 0
}

// stepBack undoes the step by which the wave came to a cell.
func (w *wave) stepBack(cell grid.Cell) grid.Step {
	tile, alone := w.locate(cell)
	return w.backSteps[w.tiles[tile].enteredBy.at(alone.first())]
}
