package fingerprint

import (
	"github.com/zeebo/xxh3"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// hashComposed hashes a puzzle under composed rules as it lies. Such rules can tell left from right, and start from goal.
func (h *Hasher) hashComposed(w *world.World) uint64 {
	board := w.Board
	kindHashes := make([]uint64, len(board.Kinds))
	for i := range board.Kinds {
		kindHashes[i] = hashKind(&board.Kinds[i])
	}
	hash := h.hashRulesAndSize(w)
	add := func(value uint64) { hash = puzzle.Scramble(hash + value) }
	add(uint64(w.Rows))
	for offset, kind := range board.KindAt {
		add(kindHashes[kind])
		if w.Costs != nil {
			add(uint64(w.Costs[offset]))
		}
	}
	for _, start := range board.Starts {
		add(hashCell(start))
	}
	layers := []*grid.Bits{&board.Goals}
	if w.Lattice != nil {
		layers = append(layers, &board.WallRight, &board.WallBelow)
	}
	for _, layer := range layers {
		for row := range w.Rows {
			for _, word := range layer.Row(row) {
				add(word)
			}
		}
	}
	return hash
}

// hashKind goes by the token only where a rule does. The ends are hashed as cells, however they were given.
func hashKind(kind *world.TokenKind) uint64 {
	role := kind.Role
	switch {
	case role.IsEnd():
		role = rules.Open
	case role == rules.StartOnTarget:
		role = rules.Target
	}
	hash := puzzle.Scramble(uint64(role))
	if role == rules.Named || kind.Exits != nil {
		hash += xxh3.HashString(kind.Token)
	}
	return hash
}
