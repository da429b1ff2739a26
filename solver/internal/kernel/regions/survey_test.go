package regions

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
)

// surveyByFloods is the plain twin of Survey. It floods a copy of the grid that has one more cell all round.
func surveyByFloods(land *grid.Bits, terms Terms) (found Findings) {
	var framedLand, framedWater, counted grid.Bits
	for _, framed := range []*grid.Bits{&framedLand, &framedWater} {
		framed.Reset(land.Rows+2, land.Cols+2)
		framed.SetAll()
	}
	cellAt := func(i int) grid.Cell { return grid.Cell{Row: i / land.Cols, Col: i % land.Cols} }
	inFrame := func(cell grid.Cell) grid.Cell { return grid.Cell{Row: cell.Row + 1, Col: cell.Col + 1} }
	for i := range land.Rows * land.Cols {
		if land.Has(cellAt(i)) {
			framedWater.Unset(inFrame(cellAt(i)))
		} else {
			framedLand.Unset(inFrame(cellAt(i)))
		}
	}
	mainland := oracle.Distances(oracle.Walker(&framedLand, terms.Moves), grid.Cell{})
	sea := oracle.Distances(oracle.Walker(&framedWater, grid.Four), grid.Cell{})

	counted.CopyFrom(land)
	for i := range land.Rows * land.Cols {
		if _, isMainland := mainland[inFrame(cellAt(i))]; isMainland && terms.OffBorder {
			counted.Unset(cellAt(i))
		}
	}
	found.Result = labelByFloods(&counted, terms.Moves)
	sums := map[int32]int64{}
	compass := grid.Compass()
	for i, label := range found.Labels {
		if label == noRegion {
			continue
		}
		weight := int64(1)
		if terms.Weights != nil {
			weight = terms.Weights[i]
		}
		sums[label] += weight
		found.Heaviest = max(found.Heaviest, sums[label])
		found.Total += weight
		for _, step := range compass[:grid.StraightSteps] {
			if _, isSea := sea[inFrame(cellAt(i)).After(step)]; isSea {
				found.Shore++
			}
		}
	}
	return found
}

func TestSurveyMatchesPlainFloods(t *testing.T) {
	var search Search
	for seed := range uint64(200) {
		rng := oracle.Seeded(seed)
		land := oracle.AnyGrid(rng)
		terms := Terms{Moves: oracle.OneOf(rng, grid.Four, grid.Eight), OffBorder: rng.IntN(2) == 0, Total: true, Shore: true, Labels: true}
		if rng.IntN(2) == 0 {
			for range land.Rows * land.Cols {
				terms.Weights = append(terms.Weights, 1+rng.Int64N(1<<40))
			}
		}
		got, err := search.Survey(land, terms, &halt.Watch{})
		diff := cmp.Diff(surveyByFloods(land, terms), got, cmp.Comparer(slices.Equal[[]int32]))
		if diff != "" || err != nil {
			t.Fatalf("seed %d: %v %s", seed, err, diff)
		}
	}
}
