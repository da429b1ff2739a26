package grid

import "slices"

// TokenIndex finds the token of any cell. Long tokens can only be read in order, so it keeps a bookmark every few columns.
type TokenIndex struct {
	tokens    *Tokens
	perRow    int
	bookmarks []int // offsets into the long tokens; empty for a narrow grid
}

// bookmarkSpacing trades the time of a look-up against the memory of the index.
const bookmarkSpacing = 64

// Reset makes x the index of a grid, reusing its memory.
func (x *TokenIndex) Reset(tokens *Tokens) {
	x.tokens = tokens
	x.perRow = (tokens.Cols + bookmarkSpacing - 1) / bookmarkSpacing
	x.bookmarks = x.bookmarks[:0]
	if tokens.Narrow() {
		return
	}
	x.bookmarks = slices.Grow(x.bookmarks, tokens.Rows*x.perRow)
	reader := tokens.Reader()
	for row := range tokens.Rows {
		cells := tokens.Row(row)
		for col := 0; col < len(cells); col += bookmarkSpacing {
			x.bookmarks = append(x.bookmarks, len(tokens.long)-len(reader.unread))
			reader.skip(cells[col:min(col+bookmarkSpacing, len(cells))])
		}
	}
}

// Token returns the token of a cell on the grid.
func (x *TokenIndex) Token(at Cell) []byte {
	cells := x.tokens.Row(at.Row)
	if cells[at.Col] != StandIn {
		return cells[at.Col : at.Col+1]
	}
	stretch := at.Col / bookmarkSpacing
	reader := TokenReader{unread: x.tokens.long[x.bookmarks[at.Row*x.perRow+stretch]:]}
	reader.skip(cells[stretch*bookmarkSpacing : at.Col])
	return reader.Token(cells[at.Col : at.Col+1])
}
