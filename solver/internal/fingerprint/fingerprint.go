// Package fingerprint hashes a puzzle so that the hash is the same however the puzzle is turned, mirrored or spelled.
//
// A grid can be looked at in eight ways, its views. Each view is hashed with the ends in it, and the least hash counts.
// A puzzle under composed rules has only the one view.
package fingerprint

import (
	"math"
	"sync"

	"github.com/zeebo/xxh3"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// Hasher makes fingerprints, and remembers the hash of the last rules. The zero Hasher is ready. It serves one goroutine.
type Hasher struct {
	lastRules     *rules.Compiled
	lastRulesHash uint64
}

// Shared hashes a grid once for all the puzzles on it. The zero Shared is ready for any number of goroutines.
type Shared struct {
	once   sync.Once
	hashes viewHashes
}

// Of returns a puzzle's fingerprint, which no puzzle with another answer has. If shared is set, it must be common to
// puzzles with the same cells alone.
//
// Default corners do not turn with the grid, so they are left out. A turn may then change the answer, which is therefore
// hashed in their place.
func (h *Hasher) Of(w *world.World, answer puzzle.Answer, shared *Shared) uint64 {
	if w.Board != nil {
		return h.hashComposed(w)
	}
	var hashes viewHashes
	if shared == nil {
		hashes = hashCells(w)
	} else {
		shared.once.Do(func() { shared.hashes = hashCells(w) })
		hashes = shared.hashes
	}
	least := uint64(math.MaxUint64)
	isRoute := w.Rules.Question == rules.BestRoute
	withEnds := isRoute && hasStatedEnds(w)
	for v, hash := range hashes {
		if hash == notACandidate {
			continue
		}
		if withEnds {
			hash += hashEnds(w, view(v))
		}
		least = min(least, puzzle.Scramble(hash))
	}
	if isRoute && !withEnds {
		least = puzzle.Scramble(puzzle.Scramble(least+uint64(answer.Whole)) + uint64(answer.Root2))
	}
	return least ^ h.hashRulesAndSize(w)
}

func hashCells(w *world.World) viewHashes {
	switch {
	case w.Tray != nil:
		// The target is hashed too, so a turned tray is the same only if its target is turned with it.
		return hashNumbers(w, w.Tray, w.Target)
	case w.SmallCosts != nil:
		return hashSmallCosts(w.SmallCosts)
	case w.Costs != nil:
		return hashNumbers(w, w.Costs)
	case w.Open != nil:
		return hashBits(w.Open)
	case w.Land != nil:
		return hashBits(w.Land)
	case w.Fresh != nil:
		return hashBits(w.Fresh, w.Sources)
	default:
		return landscapeViews(w.Rows, w.Cols)
	}
}

func hasStatedEnds(w *world.World) bool {
	return w.Start.Origin != puzzle.Corner || w.Goal.Origin != puzzle.Corner
}

// endsCanSwap reports whether a route costs the same both ways. A route pays for its goal and not for its start.
func endsCanSwap(w *world.World) bool {
	switch w.Rules.Cost {
	case rules.PerWall:
		return w.Open.Has(w.Start.Cell) == w.Open.Has(w.Goal.Cell)
	case rules.ByCellNumber:
		return w.CostAt(w.Start.Cell) == w.CostAt(w.Goal.Cell)
	default:
		return true
	}
}

// hashEnds sums the hashes of the two ends, which are hashed alike if they can be swapped.
func hashEnds(w *world.World, v view) uint64 {
	if !w.HasEdges() {
		// Such a board has no places, only the way from one end to the other.
		way := grid.Cell{Row: w.Goal.Row - w.Start.Row, Col: w.Goal.Col - w.Start.Col}
		return 2 * hashCell(v.show(way, 1, 1))
	}
	start := v.show(w.Start.Cell, w.Rows, w.Cols)
	goal := v.show(w.Goal.Cell, w.Rows, w.Cols)
	if !endsCanSwap(w) {
		return hashCell(start) + puzzle.Scramble(hashCell(goal))
	}
	return hashCell(start) + hashCell(goal)
}

func hashCell(cell grid.Cell) uint64 {
	return puzzle.Scramble(puzzle.Scramble(uint64(cell.Row)) + uint64(cell.Col))
}

func (h *Hasher) hashRulesAndSize(w *world.World) uint64 {
	if h.lastRules != w.Rules {
		h.lastRules = w.Rules
		h.lastRulesHash = hashRules(w.Rules)
	}
	hash := h.lastRulesHash
	hash += puzzle.Scramble(uint64(min(w.Rows, w.Cols)))
	hash += uint64(max(w.Rows, w.Cols))
	return puzzle.Scramble(hash)
}

// hashRules leaves out where a tray's blank ends, which is in its target.
func hashRules(inForce *rules.Compiled) uint64 {
	choices := &inForce.Choices
	hash := xxh3.HashString(string(inForce.Preset.Kind))
	if choices[rules.Moves] != "" {
		hash += uint64(inForce.Neighbours.Count())
	}
	diagonals := choices[rules.Diagonals]
	if choices[rules.Moves] == rules.EightMoves && diagonals == "" {
		diagonals = rules.Always // in the sum alone, four more moves would pass for four more columns
	}
	hash += xxh3.HashString(string(diagonals))
	hash += xxh3.HashString(string(choices[rules.Measure]))
	if inForce.Extras != "" {
		hash += xxh3.HashString(string(inForce.Extras))
	}
	return hash
}
