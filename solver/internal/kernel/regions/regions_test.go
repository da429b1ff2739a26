package regions

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

// labelByFloods is the plain twin of measure. It floods from each cell of land that has no label yet.
func labelByFloods(land *grid.Bits, moves grid.Moves) Result {
	const rowWeight = 1000 // more than any two columns differ by, so that one number names an offset
	result := Result{Labels: slices.Repeat([]int32{noRegion}, land.Rows*land.Cols)}
	shapes := map[string]bool{}
	landBeside := oracle.Walker(land, grid.Four)
	for i := range result.Labels {
		first := grid.Cell{Row: i / land.Cols, Col: i % land.Cols}
		if !land.Has(first) || result.Labels[i] != noRegion {
			continue
		}
		result.Count++
		var offsets []int
		for cell := range oracle.Distances(oracle.Walker(land, moves), first) {
			result.Labels[cell.Row*land.Cols+cell.Col] = int32(result.Count)
			result.Perimeter += 4 - len(landBeside(cell))
			offsets = append(offsets, (cell.Row-first.Row)*rowWeight+cell.Col-first.Col)
		}
		result.Largest = max(result.Largest, len(offsets))
		slices.Sort(offsets)
		shapes[fmt.Sprint(offsets)] = true
	}
	result.Shapes = len(shapes)
	return result
}

// checkAgainstFloods measures the land with labels and without.
func checkAgainstFloods(t *testing.T, search *Search, land *grid.Bits, moves grid.Moves, name string) {
	t.Helper()
	want := labelByFloods(land, moves)
	for _, withLabels := range []bool{true, false} {
		if !withLabels {
			want.Labels = nil
		}
		got, err := search.measure(land, moves, withLabels, &halt.Watch{})
		diff := cmp.Diff(want, got, cmp.Comparer(slices.Equal[[]int32]))
		if diff != "" || err != nil {
			t.Fatalf("%s: %v %s", name, err, diff)
		}
	}
}

func TestMeasureMatchesPlainFloods(t *testing.T) {
	var search Search
	for seed := range uint64(300) {
		rng := oracle.Seeded(seed)
		land := oracle.AnyGrid(rng)
		moves := oracle.OneOf(rng, grid.Four, grid.Eight)
		if seed%3 == 0 {
			land = oracle.Noise(rng, land.Rows, land.Cols, 0.7) // many small regions, whose shapes repeat
		}
		checkAgainstFloods(t, &search, land, moves, fmt.Sprint("seed ", seed))
	}
}

func TestSweepsKeepTheRegionsThatGoOn(t *testing.T) {
	var search Search
	for seed, family := range []struct {
		rows, cols int
		water      float64
		moves      grid.Moves
	}{{700, 300, 0.5, grid.Four}, {4000, 66, 0.42, grid.Four}, {700, 400, 0.62, grid.Eight}, {80_000, 1, 0.4, grid.Eight}} {
		land := oracle.Noise(oracle.Seeded(uint64(seed)), family.rows, family.cols, family.water)
		checkAgainstFloods(t, &search, land, family.moves, fmt.Sprintf("%+v", family))
	}
}
