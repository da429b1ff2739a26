package referee

import (
	"strconv"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// A board tells what stands in any cell, from the puzzle's tokens.
type board struct {
	puzzle *puzzle.Puzzle
	isRead bool

	// The role of a cell is roles[its byte in cells].
	cells  []byte
	stride int
	roles  *[256]rules.Role

	roleBytes []byte // the cells of a grid with long symbols: each byte is a role
	index     grid.TokenIndex
}

// sameRoles is the table for cells that already hold roles.
var sameRoles = func() (table [256]rules.Role) {
	for i := range table {
		table[i] = rules.Role(i)
	}
	return table
}()

func (b *board) reset(p *puzzle.Puzzle) {
	b.puzzle = p
	b.isRead = false
}

// read must be called before any cell is looked at. It is put off until then, as a grid of long tokens takes a pass.
func (b *board) read() {
	tokens := b.puzzle.Tokens
	if b.isRead || tokens == nil {
		return
	}
	b.isRead = true
	if b.puzzle.Rules.HasNumbers() {
		b.index.Reset(tokens)
	}
	if tokens.Narrow() || !b.puzzle.Alphabet.HasLongSymbol(tokens.MayHold) {
		b.cells = tokens.Cells
		b.stride = tokens.Stride
		b.roles = b.puzzle.Alphabet.ByteRoles()
		return
	}
	b.roleBytes = grid.Resize(b.roleBytes, tokens.Rows*tokens.Cols)
	for cell, token := range tokens.All() {
		b.roleBytes[b.puzzle.Offset(cell)] = byte(b.puzzle.Alphabet.Role(token))
	}
	b.cells = b.roleBytes
	b.stride = tokens.Cols
	b.roles = &sameRoles
}

// role returns the role of a cell that is on the grid.
func (b *board) role(at grid.Cell) rules.Role { return b.roles[b.cells[at.Row*b.stride+at.Col]] }

// isWall reports whether a cell on the board is a wall. A bare board has none.
func (b *board) isWall(at grid.Cell) bool { return b.puzzle.Tokens != nil && b.role(at) == rules.Wall }

// isLand may be asked of a cell that is off the grid.
func (b *board) isLand(at grid.Cell) bool { return b.puzzle.Contains(at) && b.role(at) == rules.Land }

// findRole returns the first column of a row, from one column up to another, whose cell has a role.
func (b *board) findRole(role rules.Role, row, from, to int) (col int, found bool) {
	roles := b.roles
	for i, cell := range b.cells[row*b.stride:][from:to] {
		if roles[cell] == role {
			return from + i, true
		}
	}
	return 0, false
}

// cost returns the number in a cell. A start or goal mark costs 0, even if its symbol is a number.
func (b *board) cost(at grid.Cell) int64 {
	if b.role(at).IsEnd() {
		return 0
	}
	return numberOf(b.index.Token(at))
}

// numberOf reads a token that loading has found to be a number.
func numberOf(token []byte) int64 {
	number, _ := strconv.ParseInt(string(token), 10, 64)
	return number
}
