package solver

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
)

// A packer turns tokens into bit rows. Nearly every cell of a grid is one of two bytes, so it learns those two
// and packs whole rows at once; only a word that holds anything else goes cell by cell.
type packer struct {
	alphabet *Alphabet
	wanted   roleSet
	tokens   tokenReader
	census   *census

	learnt [2]byte // by bit: the token last seen, or at first a byte that no grid holds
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

// pack sets the bits of the cells whose role is wanted.
func pack(into *grid.Bits, g *Grid, alphabet *Alphabet, wanted roleSet, seen *census) {
	*seen = census{starts: seen.starts[:0], goals: seen.goals[:0]}
	into.Reset(g.Rows, g.Cols)
	p := packer{alphabet: alphabet, wanted: wanted, tokens: g.tokens(), census: seen, learnt: [2]byte{0xfd, 0xfe}}
	for r := range g.Rows {
		row, words := g.Row(r), into.Row(r)
		if grid.Pack(words, row, p.learnt[0], p.learnt[1]) {
			continue
		}
		for from := 0; from < len(row); from += 64 {
			if cells := row[from:min(from+64, len(row))]; len(row) <= 64 || !grid.Pack(words[from>>6:], cells, p.learnt[0], p.learnt[1]) {
				words[from>>6] = p.carefully(cells, Cell{Row: r, Col: from})
			}
		}
	}
}

func (p *packer) carefully(cells []byte, first Cell) (word uint64) {
	const notable = 1<<unknown | 1<<start | 1<<goal
	var others byte
	for i, c := range cells {
		role := p.alphabet.roles[c]
		others |= c&^1 ^ '0'
		if notable>>role&1 != 0 {
			role = p.note(p.tokens.next(cells[i:i+1]), Cell{Row: first.Row, Col: first.Col + i})
		} else {
			p.learnt[p.wanted>>role&1] = c
		}
		word |= uint64(p.wanted>>role&1) << (i & 63)
	}
	p.census.notBinary = p.census.notBinary || others != 0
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
