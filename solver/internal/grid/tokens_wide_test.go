package grid

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

func anyFields(rng *rand.Rand, count int) []string {
	fields := make([]string, count)
	limit := []int{10, 30, 1000, 1e5, 1e9}[rng.IntN(5)]
	for i := range fields {
		fields[i] = strconv.Itoa(rng.IntN(limit))
		if rng.IntN(40) == 0 {
			odd := []string{"", "#", "é", "1é", "-1", "007", "1:", "/1", ":", "/"}
			fields[i] = odd[rng.IntN(len(odd))]
		}
	}
	return fields
}

func TestFieldsAreAddedAndFoundAsSingleTokensAre(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	var got, want Tokens
	var index TokenIndex
	for range 500 {
		got.Reset()
		want.Reset()
		cols := 1 + rng.IntN(200)
		for range 1 + rng.IntN(3) {
			fields := anyFields(rng, cols)
			got.AddFields([]byte(strings.Join(fields, ";")), ';')
			for _, field := range fields {
				want.Add([]byte(field))
			}
		}
		if !bytes.Equal(got.Cells, want.Cells) || !bytes.Equal(got.long, want.long) {
			t.Fatalf("got %q and %q, want %q and %q", got.Cells, got.long, want.Cells, want.long)
		}
		got.Shape(cols)
		index.Reset(&got)
		for cell, token := range got.All() {
			if found := index.Token(cell); !bytes.Equal(found, token) {
				t.Fatalf("%v: got %q, want %q", cell, found, token)
			}
		}
	}
}

func TestReadNumbersAgreesWithStrconv(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	var costs SmallCosts
	for range 1000 {
		fields := anyFields(rng, 1+rng.IntN(100))
		var tokens Tokens
		// The last field is there so that none of the others is near the end.
		tokens.AddFields([]byte(strings.Join(fields, ",")+",the very end"), ',')
		costs.Reset(1, len(tokens.Cells))
		reader := tokens.Reader()
		for col := 0; col < len(fields); col++ {
			stop := costs.ReadNumbers(&reader, tokens.Cells, Cell{Col: col})
			for ; col < stop; col++ {
				want, err := strconv.Atoi(fields[col])
				if err != nil || int(costs.Cells[col]) != want || want >= costs.Bound() {
					t.Fatalf("%q was read as %d, below %d", fields[col], costs.Cells[col], costs.Bound())
				}
			}
			token := reader.Token(tokens.Cells[stop : stop+1])
			if _, err := strconv.ParseUint(string(token), 10, 64); err == nil && len(token) <= 4 {
				t.Fatalf("stopped at %q", token)
			}
		}
	}
}
