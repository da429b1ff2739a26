package knight

import (
	"fmt"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

// noisyBoard has walls at random, but for the squares near two opposite corners.
func noisyBoard(seed uint64, side, percentWalls int) *grid.Bits {
	const clearing = 3
	rng := oracle.Seeded(seed)
	open := oracle.Empty(side, side)
	for _, square := range squaresOf(Board{Rows: side, Cols: side}) {
		fromCorner := min(square.Row+square.Col, 2*(side-1)-square.Row-square.Col)
		if rng.IntN(100) < percentWalls && fromCorner > clearing {
			open.Unset(square)
		}
	}
	return open
}

// buildFence walls off two rows, which no move can cross, from a column to the right edge.
func buildFence(open *grid.Bits, fromCol int) {
	for col := fromCol; col < open.Cols; col++ {
		open.Unset(grid.Cell{Row: open.Rows * 3 / 4, Col: col})
		open.Unset(grid.Cell{Row: open.Rows*3/4 + 1, Col: col})
	}
}

func BenchmarkAmongWalls(b *testing.B) {
	const noFence = 1 << 30
	shapes := []struct {
		name                   string
		percentWalls, fenceCol int
	}{{"sparse", 10, noFence}, {"quarter", 25, noFence}, {"half", 50, noFence}, {"detour", 25, 8}, {"cut", 25, 0}}
	for _, side := range []int{301, 1999} {
		for _, shape := range shapes {
			b.Run(fmt.Sprintf("%s-%d", shape.name, side), func(b *testing.B) {
				boards := make([]*grid.Bits, 4000/side)
				for i := range boards {
					boards[i] = noisyBoard(uint64(i), side, shape.percentWalls)
					buildFence(boards[i], shape.fenceCol)
				}
				var search Search
				for i := 0; b.Loop(); i++ {
					_, _, err := search.AmongWalls(boards[i%len(boards)], grid.Cell{}, grid.Cell{Row: side - 1, Col: side - 1}, &halt.Watch{})
					if err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
