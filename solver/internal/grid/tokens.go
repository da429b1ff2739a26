package grid

import (
	"bytes"
	"iter"
	"slices"
)

// Tokens is a grid as it was written. It takes a byte a cell, so a clean text file can serve as it is.
type Tokens struct {
	Rows, Cols int
	Stride     int    // bytes from one row of Cells to the next
	Cells      []byte // a token of one byte, or StandIn for the next token in long
	long       []byte // the longer tokens in reading order, each followed by StandIn
}

// StandIn fills the cell of a token that is longer than a byte. No UTF-8 text holds it.
const StandIn = 0xff

// Reset empties the grid for Add, and keeps its memory.
func (t *Tokens) Reset() {
	*t = Tokens{Cells: t.Cells[:0], long: t.long[:0]}
}

// Grow makes room to Add so many cells, of which some have long tokens with so many bytes in all.
// A large grid is then spared the copies that a growing slice leaves behind.
func (t *Tokens) Grow(cells, longTokens, longBytes int) {
	t.Cells = slices.Grow(t.Cells, cells)
	t.long = slices.Grow(t.long, longTokens+longBytes)
}

// Add appends a cell. The token must be UTF-8.
func (t *Tokens) Add(token []byte) {
	if len(token) == 1 {
		t.Cells = append(t.Cells, token[0])
		return
	}
	t.Cells = append(t.Cells, StandIn)
	t.long = append(t.long, token...)
	t.long = append(t.long, StandIn)
}

// Shape cuts the cells added so far into rows. If they do not fill their rows, the grid has none, and so is not whole.
func (t *Tokens) Shape(cols int) {
	t.Rows = 0
	if cols > 0 && len(t.Cells)%cols == 0 {
		t.Rows = len(t.Cells) / cols
	}
	t.Cols = cols
	t.Stride = cols
}

// Narrow reports whether every token is one byte, so that Cells holds them all.
func (t *Tokens) Narrow() bool { return len(t.long) == 0 }

// MayHold reports whether a long token is in the grid, or is part of another that is.
func (t *Tokens) MayHold(token string) bool { return bytes.Contains(t.long, []byte(token)) }

// Row returns one row of Cells.
func (t *Tokens) Row(row int) []byte { return t.Cells[row*t.Stride:][:t.Cols] }

// IsWhole reports whether Cells holds as many rows and columns as the grid claims, and at least one of each.
func (t *Tokens) IsWhole() bool {
	if t.Rows < 1 || t.Cols < 1 || t.Stride < t.Cols || len(t.Cells) < t.Cols {
		return false
	}
	return (len(t.Cells)-t.Cols)/t.Stride >= t.Rows-1
}

// Clone returns a copy that shares no memory with the grid. The clone of nil is nil.
func (t *Tokens) Clone() *Tokens {
	if t == nil {
		return nil
	}
	clone := *t
	clone.Cells = bytes.Clone(t.Cells)
	clone.long = bytes.Clone(t.long)
	return &clone
}

// CopyCells makes t a copy of source whose Cells may be overwritten. CopyLongTokens must follow, to complete it.
func (t *Tokens) CopyCells(source *Tokens) {
	t.Reset()
	t.Grow(source.Rows*source.Cols, 0, len(source.long))
	for row := range source.Rows {
		t.Cells = append(t.Cells, source.Row(row)...)
	}
	t.Shape(source.Cols)
}

// CopyLongTokens takes from source the long tokens of the cells that were not overwritten.
func (t *Tokens) CopyLongTokens(source *Tokens) {
	if source.Narrow() {
		return
	}
	for cell, token := range source.All() {
		if t.Row(cell.Row)[cell.Col] == StandIn {
			t.long = append(t.long, token...)
			t.long = append(t.long, StandIn)
		}
	}
}

// All yields every cell with its token, in reading order.
func (t *Tokens) All() iter.Seq2[Cell, []byte] {
	return func(yield func(Cell, []byte) bool) {
		reader := t.Reader()
		for row := range t.Rows {
			cells := t.Row(row)
			for col := range cells {
				if !yield(Cell{Row: row, Col: col}, reader.Token(cells[col:col+1])) {
					return
				}
			}
		}
	}
}

// TokenReader turns the bytes of Cells into tokens. It must be shown every StandIn, in reading order.
type TokenReader struct{ unread []byte }

// Reader returns a TokenReader that stands before the first cell.
func (t *Tokens) Reader() TokenReader { return TokenReader{unread: t.long} }

// Token returns the token of a cell, which is given as its one byte of Cells.
func (r *TokenReader) Token(cell []byte) []byte {
	// A grid whose Cells were set by hand may hold the byte without a token behind it.
	if cell[0] != StandIn || len(r.unread) == 0 {
		return cell
	}
	end := bytes.IndexByte(r.unread, StandIn)
	token := r.unread[:end]
	r.unread = r.unread[end+1:]
	return token
}
