package reply

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/gridmill/gridmill/formats/internal/textgrid"
	"github.com/gridmill/gridmill/solver"
)

// addLinePlainly is addLine without its shortcut for a line whose bytes are its cells.
func addLinePlainly(drawing *solver.Grid, line []byte, width int, q Question) (familiar int, fits bool) {
	cells := drawnCells(line, width)
	if cells == nil {
		return 0, false
	}
	for cell := range cells {
		token := textgrid.Token(q.Alphabet, cell, new([]byte))
		if isFamiliar(token, q) {
			familiar++
		}
		drawing.Add(token)
	}
	return familiar, true
}

func TestALineOfBytesIsReadAsCuttingItIntoCellsDoes(t *testing.T) {
	q := Question{Alphabet: new(solver.Solver).Alphabet(solver.Options{Kind: solver.Maze})}
	pieces := []string{"S", "G", ".", "#", "0", "7", "o", "x", " ", ",", "\t", `"`, "\x7f", "é", "█", "\u00a0", "\x80", "\xff"}
	shortcuts := 0
	for seed := range uint64(5000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var line []byte
		count := 1 + rng.IntN(8)
		for range count {
			line = append(line, pieces[rng.IntN(len(pieces))]...)
		}
		width := []int{len(line), count, 1 + rng.IntN(8)}[rng.IntN(3)]
		var r Reader
		var want solver.Grid
		familiar, fits := r.addLine(line, width, q)
		wantFamiliar, wantFits := addLinePlainly(&want, line, width, q)
		if familiar != wantFamiliar || fits != wantFits || !reflect.DeepEqual(r.drawing, want) {
			t.Fatalf("seed %d: %q at width %d gives %v, %d, %t; want %v, %d, %t",
				seed, line, width, r.drawing, familiar, fits, want, wantFamiliar, wantFits)
		}
		if !isByteACell(line, width) {
			continue
		}
		shortcuts++
		if !want.Narrow() {
			t.Fatalf("seed %d: %q has a long cell, which hasWord would miss", seed, line)
		}
	}
	if shortcuts == 0 {
		t.Error("no line took the shortcut")
	}
}
