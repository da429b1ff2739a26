package regions

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

func TestCellsThatShareAPlaceAreBeyondAnExactArea(t *testing.T) {
	sides, corners := ringForSides(), ringForCorners()
	for rows := range wordCells {
		for cols := -wordCells; cols <= wordCells; cols++ {
			across := max(cols, -cols)
			if rows+across == 0 {
				continue
			}
			if sides.place(rows, cols) == 0 && rows+across <= sides.maxExactArea {
				t.Errorf("with four moves, a cell shares its place with the one %d down and %d right", rows, cols)
			}
			if corners.place(rows, cols) == 0 && max(rows, across) <= corners.maxExactArea {
				t.Errorf("with eight moves, a cell shares its place with the one %d down and %d right", rows, cols)
			}
		}
	}
}

// Each region is a bar with one cell beneath it. Moving that cell by a whole word changes neither the area nor the imprint.
func TestShapesWithOneImprintAreToldApart(t *testing.T) {
	const barLength = 200
	bumps := []int{3, 67, 3, 131, 67, 195, 3}
	var land grid.Bits
	land.Reset(3*len(bumps), barLength+10*len(bumps))
	for i, bump := range bumps {
		for col := range barLength {
			land.Set(grid.Cell{Row: 3 * i, Col: 10*i + col})
		}
		land.Set(grid.Cell{Row: 3*i + 1, Col: 10*i + bump})
	}
	for _, moves := range []grid.Moves{grid.Four, grid.Eight} {
		got, err := new(Search).measure(&land, moves, false, &halt.Watch{})
		if got.Count != len(bumps) || got.Shapes != 4 || err != nil {
			t.Errorf("with %d moves: %+v, %v; want 4 shapes", moves.Count(), got, err)
		}
	}
}

// tiled repeats a patch three times each way, with water between the copies.
func tiled(patch *grid.Bits) *grid.Bits {
	const copies = 3
	height, width := patch.Rows+1, patch.Cols+1
	land := &grid.Bits{}
	land.Reset(copies*height-1, copies*width-1)
	for row := range land.Rows {
		for col := range land.Cols {
			if patch.Has(grid.Cell{Row: row % height, Col: col % width}) {
				land.Set(grid.Cell{Row: row, Col: col})
			}
		}
	}
	return land
}

func TestRepeatedLargeShapesMatchPlainFloods(t *testing.T) {
	var search Search
	for seed := range uint64(60) {
		rng := oracle.Seeded(seed)
		patch := oracle.Noise(rng, 1+rng.IntN(16), 1+rng.IntN(150), oracle.OneOf(rng, 0, 0.02, 0.3, 0.45, 0.6))
		checkAgainstFloods(t, &search, tiled(patch), oracle.OneOf(rng, grid.Four, grid.Eight), fmt.Sprint("seed ", seed))
	}
}

func TestTracingAsksTheWatch(t *testing.T) {
	var outlines outlineSet
	outlines.reset(oracle.Empty(2*halt.Period, 1), 0)
	watch := halt.New(context.Background(), time.Unix(1, 0))
	if _, err := outlines.addToGroup(0, 0, &watch); !errors.Is(err, halt.ErrTimeout) {
		t.Errorf("got %v, want a timeout", err)
	}
}
