package bitbfs

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// A levelSearch is the search by levels, on the grid cut into lanes. The package's comment explains both.
type levelSearch struct {
	source              *grid.Bits
	moves               grid.Moves
	down                int       // 1, or -1 when the source's rows are read bottom up
	startCell, goalCell grid.Cell // with rows counted in that order
	start, goal         position

	sides, bands, lanes int          // how many there are, with the spare bands and the spare lanes before the first
	pitch               int          // words from one strip to the next
	words               []laneWord   // by strip, then lane
	open                []uint64     // parallel to words; kept only if needsOpenSides
	strips              []stripState // by side, then band
	gained              []uint64     // by lane: the cells that the last sweep reached

	level                    int
	current, previous, older int // the planes of this level and of the two before it
	lowBand, highBand        int // the bands reached so far
	wordsSwept               int
}

// nextPlane and planeAfterNext are those of the two levels to come. The three planes are used in turn.
func (l *levelSearch) nextPlane() int      { return l.older }
func (l *levelSearch) planeAfterNext() int { return l.previous }

// run sweeps level after level until the goal is reached.
func (l *levelSearch) run(watch *halt.Watch) (outcome, error) {
	const (
		wordsPerCheck = 1 << 16
		// A sweep schedules others at most two levels ahead, so after two levels without one nothing is pending.
		maxIdleLevels = 2
	)
	l.begin()
	nextCheck := wordsPerCheck
	for idleLevels := 0; idleLevels < maxIdleLevels; l.level++ {
		sweptBefore := l.wordsSwept
		if l.sweepLevel() {
			return routeFound, nil
		}
		idleLevels++
		if l.wordsSwept > sweptBefore {
			idleLevels = 0
		}
		if l.isWinding() {
			return unsuited, nil
		}
		if l.wordsSwept > nextCheck {
			if err := watch.Err(); err != nil {
				return noRoute, err
			}
			nextCheck = l.wordsSwept + wordsPerCheck
		}
		l.current, l.previous, l.older = l.nextPlane(), l.current, l.previous
	}
	return noRoute, nil
}

// begin makes the start the only seed of level 0.
func (l *levelSearch) begin() {
	l.level = 0
	l.current, l.previous, l.older = 0, 2, 1
	l.wordsSwept = 0
	l.lowBand, l.highBand = l.start.band(), l.start.band()

	strip := l.stripOf(l.start)
	l.ensureLoaded(strip, l.start.lane, l.start.lane)
	l.words[l.wordOf(l.start)][l.current] = 1 << (l.start.progress & 63)
	l.schedule(strip, l.current, l.start.lane, l.start.lane)
}

// isWinding reports whether the levels have become too thin to pay: there have been more of them than units of
// progress, or more words have been swept than the grid has cells.
func (l *levelSearch) isWinding() bool {
	progressCovered := 64 * (l.highBand - l.lowBand + 1)
	return l.level > progressCovered || l.wordsSwept > l.source.Rows*l.source.Cols
}

// schedule has some lanes of a strip swept on the coming level that uses a plane, which may be the current one.
func (l *levelSearch) schedule(strip, plane, low, high int) {
	l.strips[strip].pending[plane].cover(low, high)
}

// sweepLevel sweeps the pending lanes of each band in turn, and reports whether it reached the goal.
func (l *levelSearch) sweepLevel() bool {
	for band := l.lowBand; band <= l.highBand; band++ {
		for strip := band; strip < len(l.strips); strip += l.bands { // once for each side
			pending := &l.strips[strip].pending[l.current]
			if pending.empty() {
				continue
			}
			low := max(int(pending.low), firstLane)
			high := min(int(pending.high), l.lanes-1)
			*pending = noLanes()
			if l.moves == grid.Four {
				l.advanceRows(band, low, high)
			} else {
				l.advanceDiagonals(strip, band, low, high)
			}
		}
		if band == l.goal.band() && l.reachedGoal() {
			return true
		}
	}
	return false
}

func (l *levelSearch) reachedGoal() bool {
	loaded := l.strips[l.stripOf(l.goal)].loaded
	return loaded.contains(l.goal.lane) && l.reached(l.goal, l.current)
}

// sweep visits a strip's lanes from high down to low, and further down for as long as they gain cells.
// It returns the lowest and highest lanes that gained any, and the union of all the words gained.
func (l *levelSearch) sweep(strip, low, high int) (lowGained, highGained int, union uint64) {
	const firstExtension = 4 // lanes; each further extension is twice as long
	top := high
	for extension := firstExtension; ; extension *= 2 {
		l.ensureLoaded(strip, low, top)
		switch l.moves {
		case grid.Four:
			union |= l.sweepRows(strip, low, top)
		case grid.Eight:
			union |= l.sweepDiagonals(strip, low, top)
		default:
			union |= l.sweepDiagonalsBySides(strip, low, top)
		}
		if low == firstLane {
			break
		}
		// A free step goes down at most two lanes, so only the last two can seed those below.
		lastTwo := l.gained[low] | l.gained[min(low+1, high)]
		if lastTwo == 0 {
			break
		}
		top = low - 1
		low = max(low-extension, firstLane)
	}
	l.wordsSwept += high - low + 1
	if union != 0 {
		lowGained, highGained = l.lanesThatGained(low, high, union)
	}
	return lowGained, highGained, union
}

// lanesThatGained trims a range of lanes to those that gained a cell of the mask. At least one lane must have.
func (l *levelSearch) lanesThatGained(low, high int, mask uint64) (int, int) {
	gained := l.gained
	for gained[low]&mask == 0 {
		low++
	}
	for gained[high]&mask == 0 {
		high--
	}
	return low, high
}

// slide moves every seed up through the free bits above it, as the package's comment shows. The seeds must be free.
// They are added back at the end because a seed that another's carry runs through does not change.
func slide(seeds, free uint64) uint64 { return ((free+seeds)^free)&free | seeds }
