package judge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
)

func TestChangesLeaveOutOnlyRepeatsOfAKeptSymbol(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	symbols := []string{".", "#", "o", "█", "10"}
	for round := range 500 {
		isBare := round%5 == 0
		rows, cols := 1+random.IntN(6), 1+random.IntN(6)
		var own, drawing grid.Tokens
		var want []string
		wasKept := map[string]bool{}
		for at := range rows * cols {
			was, drawn := symbols[random.IntN(len(symbols))], symbols[random.IntN(len(symbols))]
			if isBare {
				was = "."
			}
			own.Add([]byte(was))
			drawing.Add([]byte(drawn))
			isKeptByte := was == drawn && len(was) == 1
			if !isKeptByte || !wasKept[was] {
				want = append(want, fmt.Sprint(grid.Cell{Row: at / cols, Col: at % cols}, was, drawn))
			}
			wasKept[was] = wasKept[was] || isKeptByte
		}
		own.Shape(cols)
		drawing.Shape(cols)
		p := &puzzle.Puzzle{}
		if !isBare {
			p.Tokens = &own
		}
		var got []string
		for c := range changes(p, &drawing) {
			got = append(got, fmt.Sprint(c.cell, string(c.was), string(c.drawn)))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}
