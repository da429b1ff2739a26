package world

import (
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

func (l *Loader) loadMould() error {
	w := &l.world
	w.Fresh = &l.bits
	w.Sources = &l.moreBits
	l.scan.reset()
	if !packUsualMould(w) {
		pack(w.Sources, w.Tokens, w.Alphabet, rolesOf(rules.Source), &l.scan)
		pack(w.Fresh, w.Tokens, w.Alphabet, rolesOf(rules.Fresh), &l.scan)
	}
	return l.checkSymbols(rules.Empty, rules.Fresh)
}

// packUsualMould packs both layers in one pass, if each row spells each role with one byte. It fails on rows that are very short.
func packUsualMould(w *World) bool {
	roles := w.Alphabet.ByteRoles()
	empty, fresh, source := slices.Index(roles[:], rules.Empty), slices.Index(roles[:], rules.Fresh), slices.Index(roles[:], rules.Source)
	if min(empty, fresh, source) < 0 {
		return false
	}
	usual := grid.Three{Neither: byte(empty), First: byte(fresh), Second: byte(source)}
	w.Fresh.Reset(w.Rows, w.Cols)
	w.Sources.Reset(w.Rows, w.Cols)
	for row := range w.Rows {
		cells := w.Tokens.Row(row)
		if grid.PackThree(w.Fresh.Row(row), w.Sources.Row(row), cells, usual) {
			continue
		}
		usual = learnMould(usual, cells, roles)
		if !grid.PackThree(w.Fresh.Row(row), w.Sources.Row(row), cells, usual) {
			return false
		}
	}
	return true
}

// learnMould takes for each role the byte that a row last spells it with.
func learnMould(usual grid.Three, cells []byte, roles *[256]rules.Role) grid.Three {
	for _, cell := range cells {
		switch roles[cell] {
		case rules.Empty:
			usual.Neither = cell
		case rules.Fresh:
			usual.First = cell
		case rules.Source:
			usual.Second = cell
		default:
		}
	}
	return usual
}
