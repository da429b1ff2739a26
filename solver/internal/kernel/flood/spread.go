package flood

// Spreading.
//
// A round has two passes over the tiles that are awake. In the first, each takes the unseen cells that it was offered:
// they are its part of the frontier. In the second, each offers its neighbours the cells that are a step from those.
// A tile that takes nothing falls asleep, and wakes when it is offered an unseen cell. So a tile is visited about once
// for each round in which it gains a cell, and the work is linear on any grid.

import (
	"math/bits"
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// neverReached is the round of a cell that no source spreads to.
const neverReached = -1

// Spreader grows from all the sources at once over the fresh cells, a step a round. Diagonal steps, if there are any,
// pass between any two cells. It holds one worker's scratch memory.
type Spreader struct {
	tiling
	sweeper sweeper
	patches []patch
	tiles   []spreadTile
	awake   []awakeTile
	rounds  []int32
	offsets [tileSide * tileSide]int // in rounds, from a tile's corner to the cell of each bit
}

type spreadTile struct {
	unseen  patch
	offered patch // these are a step from the frontier, and may be walls or seen
	alarm   patch // an offer of any of these wakes the tile; it is empty while the tile is awake
}

type awakeTile struct {
	index    int
	frontier patch
}

// LastRound returns the round in which the last fresh cell is reached, or false if some cell never is.
func (s *Spreader) LastRound(fresh, sources *grid.Bits, moves grid.Moves, watch *halt.Watch) (last int, covered bool, err error) {
	if hasLoneCell(fresh, sources, moves) {
		return 0, false, nil
	}
	swept := 0
	if moves == grid.Four {
		swept, fresh, sources, err = s.sweeper.sweep(fresh, sources, watch)
		if err != nil {
			return 0, false, err
		}
	}
	last, covered, err = s.spread(fresh, sources, moves, nil, watch)
	return swept + last, covered, err
}

// Rounds returns the last round, whether every fresh cell was reached, and each cell's round or -1, which is valid until the next call.
func (s *Spreader) Rounds(fresh, sources *grid.Bits, moves grid.Moves, watch *halt.Watch) (last int, covered bool, rounds []int32, err error) {
	if err := s.resetRounds(fresh.Rows*fresh.Cols, watch); err != nil {
		return 0, false, nil, err
	}
	last, covered, err = s.spread(fresh, sources, moves, s.rounds, watch)
	return last, covered, s.rounds, err
}

// spread labels the cells unless rounds is nil.
func (s *Spreader) spread(fresh, sources *grid.Bits, moves grid.Moves, rounds []int32, watch *halt.Watch) (last int, covered bool, err error) {
	s.load(fresh, sources)
	visits := 0 // since the last look at the watch
	for round := 0; len(s.awake) > 0; round++ {
		last = round
		if rounds != nil {
			s.label(rounds, fresh.Cols, int32(round))
		}
		visits += len(s.awake)
		if moves == grid.Four {
			s.offerFourWays()
		} else {
			s.offerEightWays()
		}
		s.takeOffers()
		if visits < halt.Period {
			continue
		}
		visits = 0
		if err := watch.Err(); err != nil {
			return 0, false, err
		}
	}
	hasUnseen := slices.ContainsFunc(s.tiles, func(tile spreadTile) bool { return tile.unseen != 0 })
	return last, !hasUnseen, nil
}

// load makes the sources the frontier.
func (s *Spreader) load(fresh, sources *grid.Bits) {
	s.tiling = tilingOf(fresh)
	for bit := range s.offsets {
		s.offsets[bit] = bit/tileSide*fresh.Cols + bit%tileSide
	}
	s.tiles = grid.Resize(s.tiles, s.count)
	s.patches = s.cut(fresh, s.patches)
	for i, cells := range s.patches {
		s.tiles[i] = spreadTile{unseen: cells, alarm: cells}
	}
	s.awake = grid.Resize(s.awake, s.count)[:0]
	s.patches = s.cut(sources, s.patches)
	for i, cells := range s.patches {
		if cells != 0 {
			s.tiles[i].alarm = 0
			s.awake = append(s.awake, awakeTile{index: i, frontier: cells})
		}
	}
}

func (s *Spreader) offerFourWays() {
	tiles, stride := s.tiles, s.stride
	for _, from := range s.awake {
		cells := from.frontier
		tiles[from.index].offered |= cells.east() | cells.west() | cells.south() | cells.north()
		s.offer(tiles, from.index+1, cells.overEast())
		s.offer(tiles, from.index-1, cells.overWest())
		s.offer(tiles, from.index+stride, cells.overSouth())
		s.offer(tiles, from.index-stride, cells.overNorth())
	}
}

// offerEightWays takes a step sideways or none, and then a step up or down or none.
func (s *Spreader) offerEightWays() {
	for _, from := range s.awake {
		cells := from.frontier
		s.offerUpAndDown(from.index, cells|cells.east()|cells.west())
		s.offerUpAndDown(from.index+1, cells.overEast())
		s.offerUpAndDown(from.index-1, cells.overWest())
	}
}

func (s *Spreader) offerUpAndDown(index int, cells patch) {
	tiles := s.tiles
	s.offer(tiles, index, cells|cells.south()|cells.north())
	s.offer(tiles, index+s.stride, cells.overSouth())
	s.offer(tiles, index-s.stride, cells.overNorth())
}

// offer is handed s.tiles so that they stay in registers. The index may be off the grid.
func (s *Spreader) offer(tiles []spreadTile, index int, cells patch) {
	if uint(index) >= uint(len(tiles)) {
		return
	}
	tile := &tiles[index]
	tile.offered |= cells
	if cells&tile.alarm != 0 {
		tile.alarm = 0
		s.awake = s.awake[:len(s.awake)+1] // There is room for every tile.
		s.awake[len(s.awake)-1].index = index
	}
}

// takeOffers makes the next frontier. An old offer does no harm, as its cells are no longer unseen.
func (s *Spreader) takeOffers() {
	tiles, awake := s.tiles, s.awake
	kept := 0
	for _, at := range awake {
		tile := &tiles[at.index]
		cells := tile.offered & tile.unseen
		if cells == 0 {
			tile.alarm = tile.unseen
			continue
		}
		tile.unseen ^= cells
		awake[kept] = awakeTile{index: at.index, frontier: cells}
		kept++
	}
	s.awake = awake[:kept]
}

// label gives the frontier's cells their round.
func (s *Spreader) label(rounds []int32, cols int, round int32) {
	for _, at := range s.awake {
		corner := s.cellAt(at.index, 0)
		fromCorner := rounds[corner.Row*cols+corner.Col:]
		// Four cells a turn make the loop's end easier to foresee. If fewer are left, the last is labelled again.
		last := patch(1) << (bits.Len64(uint64(at.frontier)) - 1)
		labelFirst := func(cells patch) (rest patch) {
			fromCorner[s.offsets[(cells|last).first()&63]] = round
			return cells & (cells - 1)
		}
		for cells := at.frontier; cells != 0; {
			cells = labelFirst(labelFirst(cells))
			cells = labelFirst(labelFirst(cells))
		}
	}
}

// resetRounds works in chunks, because on a huge grid even this takes long enough to overrun a deadline.
func (s *Spreader) resetRounds(cells int, watch *halt.Watch) error {
	const chunkSize = 1 << 20
	s.rounds = grid.Resize(s.rounds, cells)
	for chunk := range slices.Chunk(s.rounds, chunkSize) {
		grid.Fill(chunk, neverReached)
		if len(chunk) < chunkSize {
			break
		}
		if err := watch.Err(); err != nil {
			return err
		}
	}
	return nil
}
