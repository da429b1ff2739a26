package record

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/textgrid"
	"github.com/gridmill/gridmill/solver"
)

func TestEvenStringsAreReadAsAnyOthers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	lender := solver.New(nil)
	var quick, plain gridReader
	for range 5000 {
		kind := []solver.Kind{"", "maze", "weighted", "regions"}[rng.IntN(4)]
		style := textgrid.Style{Alphabet: lender.Alphabet(solver.Options{Kind: kind}), MaxCells: 80}
		array := randomStrings(rng)
		quick.rows, plain.rows = array, array
		got := describeGrid(quick.readStrings(style))
		want := describeGrid(plain.parseStrings(style))
		if got != want {
			t.Fatalf("%s as %q: got %s, want %s", array, kind, got, want)
		}
	}
}

// randomStrings returns a list of rows, which now and then are uneven or hold something that is no symbol.
func randomStrings(rng *rand.Rand) []byte {
	const rare = "#.SG,[] ?7|"
	width := 6 + rng.IntN(14)
	rows := make([]string, 1+rng.IntN(6))
	for i := range rows {
		row := make([]byte, width+rng.IntN(30)/29)
		for col := range row {
			row[col] = "01"[rng.IntN(2)]
			if rng.IntN(40) == 0 {
				row[col] = rare[rng.IntN(len(rare))]
			}
		}
		rows[i] = string(row)
	}
	joint := []string{`","`, `", "`}[rng.IntN(2)]
	return []byte(`["` + strings.Join(rows, joint) + `"]`)
}

func describeGrid(grid *solver.Grid, err error) string {
	if err != nil {
		return err.Error()
	}
	var rows [][]byte
	for row := range grid.Rows {
		rows = append(rows, grid.Row(row))
	}
	return fmt.Sprintf("%q", bytes.Join(rows, []byte("/")))
}

func TestOneRunOfSymbolsIsReadAsAnyString(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	lender := solver.New(nil)
	withoutJoints := strings.NewReplacer(`["`, "", `","`, "", `", "`, "", `"]`, "")
	var quick, plain gridReader
	for range 5000 {
		kind := []solver.Kind{"", "maze", "weighted", "tiles"}[rng.IntN(4)]
		style := textgrid.Style{Alphabet: lender.Alphabet(solver.Options{Kind: kind}), MaxCells: 80}
		text := []byte(withoutJoints.Replace(string(randomStrings(rng))))
		flat := shape{cols: rng.IntN(4)}
		got := describeGrid(quick.readString(text, flat, style))
		want := describeGrid(plain.parseString(text, flat, style))
		if got != want {
			t.Fatalf("%s as %q: got %s, want %s", text, kind, got, want)
		}
	}
}

func TestKnownKeysAreNamedAsAnyOthers(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	keys := []string{`"grid"`, `"Grid"`, `"gr\u0069d"`, `"name"`, `"seed"`, `""`}
	var known knownKeys
	for range 1000 {
		key := []byte(keys[rng.IntN(len(keys))])
		got, want := known.nameOf(key, rng.IntN(3)), NameOf(jsonscan.Text(key))
		if got.spelling != want.spelling || !bytes.Equal(got.Text, want.Text) {
			t.Fatalf("%s: got %+v, want %+v", key, got, want)
		}
	}
}
