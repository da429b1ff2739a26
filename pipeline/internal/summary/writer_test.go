package summary

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/gridmill/gridmill/solver"
)

func TestAWriterWritesWhatARowDoes(t *testing.T) {
	if first, last := columns[firstFigure].name, columns[afterFigures-1].name; first != "kind" || last != "diagonal" {
		t.Fatalf("the figures are the columns from %s to %s", first, last)
	}
	rng := rand.New(rand.NewPCG(1, 0))
	var solution solver.Solution
	row := Row{Solution: &solution}
	word := func() string { return []string{"", "a", "=b,c"}[rng.IntN(3)] }
	// One change at a time leaves each row like the one before, whose figures must not pass for its own.
	changes := []func(){
		func() { row.Kind = solver.Kind(word()) },
		func() { row.Rules = word() },
		func() { row.Rows = rng.IntN(3) },
		func() { row.Cols = rng.IntN(3) },
		func() { row.Status = Status(rng.IntN(2)) },
		func() { row.Message = word() },
		func() { solution.Unit = solver.Unit(word()) },
		func() { solution.Answer.Whole = 128 * rng.Int64N(3) },
		func() { solution.Answer.IsLength = rng.IntN(2) == 0 },
		func() { solution.Trail = []solver.Trail{solver.NoTrail, solver.Walk, solver.Loop}[rng.IntN(3)] },
		func() { solution.Moves = rng.IntN(3) },
		func() { solution.Straight = rng.IntN(3) },
		func() { solution.Diagonal = 128 * rng.IntN(3) },
	}
	var writer Writer
	for range 5000 {
		changes[rng.IntN(len(changes))]()
		got, want := writer.Append(nil, &row), row.Append(nil)
		if !bytes.Equal(got, want) {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}
