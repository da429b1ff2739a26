package movingai

import (
	"bytes"
	"slices"

	"github.com/gridmill/gridmill/formats/internal/format"
	"github.com/gridmill/gridmill/formats/internal/record"
	"github.com/gridmill/gridmill/solver"
)

const water = 'W'

// symbolsWith says what the benchmarks' letters mean, given the roles of land and of water.
func symbolsWith(landRole, waterRole solver.Role) []solver.Symbol {
	return []solver.Symbol{
		{Role: landRole, Token: "."},
		{Role: landRole, Token: "G"},        // ground
		{Role: landRole, Token: "S"},        // swamp
		{Role: solver.RoleWall, Token: "@"}, // out of bounds
		{Role: solver.RoleWall, Token: "O"}, // out of bounds
		{Role: solver.RoleWall, Token: "T"}, // trees
		{Role: waterRole, Token: string(water)},
	}
}

var (
	landSymbols  = symbolsWith(solver.RoleOpen, solver.RoleWall)
	waterSymbols = symbolsWith(solver.RoleWall, solver.RoleOpen)
)

// mapOf gives each terrain its own preprocessing, which the first query on that terrain builds. They share the cells.
func mapOf(tokens solver.Grid) *format.Map {
	return &format.Map{
		Land:  record.DecodedGrid{Tokens: tokens, Symbols: landSymbols, Suggests: solver.Octile, Shared: &solver.Shared{}},
		Water: record.DecodedGrid{Tokens: tokens, Symbols: waterSymbols, Suggests: solver.Octile, Shared: &solver.Shared{}},
	}
}

// terrainOf returns the map as a route sees it, which stays on the terrain where it starts.
// A flag that gives water a role overrules that, so --symbol open=W joins it to the land.
func terrainOf(m *format.Map, start solver.Cell, flags *solver.Options) *record.DecodedGrid {
	if flags.Start.IsCell || flags.Start.Cell != (solver.Cell{}) {
		start = flags.Start.Cell
	}
	isWaterSymbol := func(symbol solver.Symbol) bool { return symbol.Token == string(water) }
	if isWater(&m.Land.Tokens, start) && !slices.ContainsFunc(flags.Symbols, isWaterSymbol) {
		return &m.Water
	}
	return &m.Land
}

func isWater(tokens *solver.Grid, at solver.Cell) bool {
	return record.IsInside(at, tokens.Rows, tokens.Cols) && tokens.Cells[at.Row*tokens.Cols+at.Col] == water
}

// Memory estimates the bytes that a map holds once it has been searched. On a map with many obstacles most of that is
// the graph of jump points, which lie at their corners.
func Memory(m *format.Map) int {
	const (
		bytesPerMap    = 4096
		bytesPerCell   = 2  // its letter, and its bit in each layer
		bytesPerRow    = 96 // the padding of the layers
		bytesPerCorner = 128
	)
	tokens := &m.Land.Tokens
	return bytesPerMap + bytesPerCell*len(tokens.Cells) + bytesPerRow*tokens.Rows + bytesPerCorner*estimateCorners(tokens)
}

// estimateCorners counts, on a sample of the rows, where a border between two letters ends or begins.
func estimateCorners(tokens *solver.Grid) int {
	const (
		rowStep = 7 // out of step with the walls of mazes and rooms
		stretch = 16
	)
	corners := 0
	for row := 1; row < tokens.Rows; row += rowStep {
		above := tokens.Cells[(row-1)*tokens.Cols:][:tokens.Cols]
		below := tokens.Cells[row*tokens.Cols:][:tokens.Cols]
		for from := 0; from < tokens.Cols; from += stretch {
			to := min(from+stretch+1, tokens.Cols)
			corners += rowStep * countCorners(above[from:to], below[from:to])
		}
	}
	return corners
}

// countCorners counts the corners between the same stretch of two rows. Most stretches are alike, and so have none.
func countCorners(above, below []byte) (corners int) {
	if bytes.Equal(above, below) {
		return 0
	}
	for col := 1; col < len(above); col++ {
		if (above[col-1] == above[col]) != (below[col-1] == below[col]) {
			corners++
		}
	}
	return corners
}
