package solver

import (
	"encoding/binary"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A packer turns tokens into bit rows. Nearly every cell of a grid is one of two bytes, so it learns those two
// and takes eight cells with one multiplication; a group that holds anything else goes cell by cell.
type packer struct {
	alphabet *Alphabet
	wanted   roleSet
	tokens   tokenReader
	census   *census

	set, unset   byte // the commonest tokens of each value, as far as is known
	zeros, delta uint64
	shift        uint
}

type roleSet uint16

func rolesOf(roles ...Role) (set roleSet) {
	for _, role := range roles {
		set |= 1 << role
	}
	return set
}

// A census is what packing noticed besides the bits.
type census struct {
	starts, goals []Cell
	notBinary     bool // some token is neither 0 nor 1
	strange       string
	strangeAt     Cell // the first token that has no role, if strange is set
}

const eachByte = 0x0101010101010101

// pack sets the bits of the cells whose role is wanted.
func pack(into *grid.Bits, g *Grid, alphabet *Alphabet, wanted roleSet, seen *census) {
	*seen = census{starts: seen.starts[:0], goals: seen.goals[:0]}
	into.Reset(g.Rows, g.Cols)
	p := packer{alphabet: alphabet, wanted: wanted, tokens: g.tokens(), census: seen, zeros: 0xfe * eachByte}
	for r := range g.Rows {
		row, words := g.Row(r), into.Row(r)
		for from := 0; from < len(row); from += 64 {
			cells := row[from:min(from+64, len(row))]
			word, clean := p.quickly(cells)
			if !clean {
				word = p.carefully(cells, Cell{Row: r, Col: from})
			}
			words[from>>6] = word
		}
	}
}

// quickly packs up to 64 cells, and reports whether each was one of the two learnt tokens.
func (p *packer) quickly(cells []byte) (word uint64, clean bool) {
	if len(cells) < 8 {
		return 0, false
	}
	zeros, delta, shift := p.zeros, p.delta, p.shift&7
	var stray uint64
	group := func(eight []byte) uint64 {
		differ := binary.LittleEndian.Uint64(eight) ^ zeros
		ones := differ >> shift & eachByte
		stray |= ones*delta ^ differ
		return ones * 0x0102040810204080 >> 56
	}
	if len(cells) == 64 {
		word = group(cells[0:]) | group(cells[8:])<<8 | group(cells[16:])<<16 | group(cells[24:])<<24 |
			group(cells[32:])<<32 | group(cells[40:])<<40 | group(cells[48:])<<48 | group(cells[56:])<<56
		return word, stray == 0
	}
	last := len(cells) - 8
	for at := 0; at < last; at += 8 {
		word |= group(cells[at:]) << (at & 63)
	}
	word |= group(cells[last:]) << (last & 63)
	return word, stray == 0
}

func (p *packer) carefully(cells []byte, first Cell) (word uint64) {
	const notable = 1<<unknown | 1<<start | 1<<goal
	learnt := [2]byte{p.unset, p.set}
	var others byte
	for i, c := range cells {
		role := p.alphabet.roles[c]
		others |= c&^1 ^ '0'
		if notable>>role&1 != 0 {
			role = p.note(p.tokens.next(cells[i:i+1]), Cell{Row: first.Row, Col: first.Col + i})
		} else {
			learnt[p.wanted>>role&1] = c
		}
		word |= uint64(p.wanted>>role&1) << (i & 63)
	}
	p.census.notBinary = p.census.notBinary || others != 0
	p.unset, p.set = learnt[0], learnt[1]
	// A token not yet learnt is stood in for by a byte that no grid holds.
	off, on := uint64(p.unset), uint64(p.set)
	if off == 0 {
		off = 0xfe
	}
	if on == 0 {
		on = 0xfd
	}
	p.zeros, p.delta, p.shift = off*eachByte, off^on, uint(bits.TrailingZeros64(off^on))
	return word
}

func (p *packer) note(token []byte, at Cell) Role {
	role, seen := p.alphabet.role(token), p.census
	switch {
	case role == start:
		seen.starts = append(seen.starts, at)
	case role == goal:
		seen.goals = append(seen.goals, at)
	case role == unknown && seen.strange == "":
		seen.strange, seen.strangeAt = string(token), at
	}
	return role
}
