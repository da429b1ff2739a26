package world

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// A roleSet has a bit for each role.
type roleSet uint32

// openRoles are those of the cells that a route may stand on.
const openRoles roleSet = 1<<rules.Open | 1<<rules.Start | 1<<rules.Goal

// rolesToRecord are those that the scan notes. A long token's stand-in has no role, so it is among them.
const rolesToRecord roleSet = 1<<rules.NoRole | 1<<rules.Start | 1<<rules.Goal

func rolesOf(role rules.Role) roleSet { return 1 << role }

// bit is 1 if the role is in the set, and otherwise 0.
func (s roleSet) bit(role rules.Role) uint64 { return uint64(s>>role) & 1 }

// A scanResult is what packing notices besides the bits.
type scanResult struct {
	starts, goals         []grid.Cell
	startToken, goalToken string // those of the last of each

	notBinary    bool   // some token is neither 0 nor 1
	hasUnknown   bool   // some token has no role
	unknownToken string // the first of those
	unknownAt    grid.Cell
}

// reset forgets everything, and keeps the memory.
func (s *scanResult) reset() { *s = scanResult{starts: s.starts[:0], goals: s.goals[:0]} }

func (s *scanResult) addStart(at grid.Cell, token []byte) {
	s.starts = append(s.starts, at)
	s.startToken = string(token)
}

func (s *scanResult) addGoal(at grid.Cell, token []byte) {
	s.goals = append(s.goals, at)
	s.goalToken = string(token)
}

func (s *scanResult) copyFrom(other *scanResult) {
	starts := append(s.starts[:0], other.starts...)
	goals := append(s.goals[:0], other.goals...)
	*s = *other
	s.starts = starts
	s.goals = goals
}

// A packer turns tokens into bit rows. Nearly every cell of a grid is one of two bytes, so the packer learns those two
// and packs whole rows at once. Only a word that holds anything else goes cell by cell.
type packer struct {
	alphabet *rules.Alphabet
	wanted   roleSet
	reader   grid.TokenReader
	scan     *scanResult
	usual    [2]byte // the tokens last seen for a 0 and for a 1
}

const wordCells = 64

// pack sets the bits of the cells whose role is wanted.
func pack(into *grid.Bits, tokens *grid.Tokens, alphabet *rules.Alphabet, wanted roleSet, scan *scanResult) {
	scan.reset()
	into.Reset(tokens.Rows, tokens.Cols)
	p := packer{alphabet: alphabet, wanted: wanted, reader: tokens.Reader(), scan: scan}
	p.usual = [2]byte{0xfd, 0xfe} // no UTF-8 text holds these, so the first word goes cell by cell
	if hasShortRows(tokens) {
		p.packShortRows(into, tokens)
		return
	}
	for row := range tokens.Rows {
		cells := tokens.Row(row)
		words := into.Row(row)
		if !p.packUsual(words, cells) {
			p.packByWord(words, cells, row)
		}
	}
}

// packUsual fails if any cell is not one of the two usual tokens.
func (p *packer) packUsual(words []uint64, cells []byte) bool {
	return grid.Pack(words, cells, p.usual[0], p.usual[1])
}

// packByWord packs a row that has an unusual token somewhere.
func (p *packer) packByWord(words []uint64, row []byte, rowNumber int) {
	// In a row of one word, that word is already known to be unusual.
	hasSeveralWords := len(row) > wordCells
	for col := 0; col < len(row); col += wordCells {
		cells := row[col:min(col+wordCells, len(row))]
		word := col / wordCells
		if hasSeveralWords && p.packUsual(words[word:], cells) {
			continue
		}
		words[word] = p.packByCell(cells, grid.Cell{Row: rowNumber, Col: col})
	}
}

func (p *packer) packByCell(cells []byte, first grid.Cell) (word uint64) {
	roles := p.alphabet.ByteRoles()
	var notBinary byte
	for i, cell := range cells {
		// '0' and '1' differ only in the lowest bit.
		notBinary |= (cell &^ 1) ^ '0'
		role := roles[cell]
		if rolesToRecord.bit(role) == 1 {
			role = p.record(p.reader.Token(cells[i:i+1]), grid.Cell{Row: first.Row, Col: first.Col + i})
		} else {
			p.usual[p.wanted.bit(role)] = cell
		}
		word |= p.wanted.bit(role) << (i & (wordCells - 1))
	}
	if notBinary != 0 {
		p.scan.notBinary = true
	}
	return word
}

// record notes where a start, a goal or the first unknown token is, and returns the token's role.
func (p *packer) record(token []byte, at grid.Cell) rules.Role {
	role := p.alphabet.Role(token)
	switch {
	case role == rules.Start:
		p.scan.addStart(at, token)
	case role == rules.Goal:
		p.scan.addGoal(at, token)
	case role == rules.NoRole && !p.scan.hasUnknown:
		p.scan.hasUnknown = true
		p.scan.unknownToken = string(token)
		p.scan.unknownAt = at
	}
	return role
}
