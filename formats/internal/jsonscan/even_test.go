package jsonscan

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
)

// spoiledRows returns a list of even strings in which a few bytes may have been replaced.
func spoiledRows(rng *rand.Rand) []byte {
	rows := make([]string, 1+rng.IntN(6))
	width := 6 + rng.IntN(22)
	for i := range rows {
		rows[i] = strings.Repeat("0", width)
	}
	joint := []string{`","`, `", "`}[rng.IntN(2)]
	text := []byte(`["` + strings.Join(rows, joint) + `"]`)
	const spoilers = "\"\\, ]\n#\x80"
	for range rng.IntN(3) {
		text[2+rng.IntN(len(text)-3)] = spoilers[rng.IntN(len(spoilers))]
	}
	return text
}

func TestEvenStringsAreThoseThatAPlainDecoderFinds(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	found := 0
	for range 20_000 {
		text := spoiledRows(rng)
		if Valid(text, 2) != json.Valid(text) {
			t.Fatalf("%q: Valid is %t", text, Valid(text, 2))
		}
		run := FindEvenStrings(text, 1)
		if run.Count == 0 {
			continue
		}
		found += run.Count
		var rows []string
		err := json.Unmarshal([]byte(string(text[:run.End()])+"]"), &rows)
		if err != nil || len(rows) != run.Count {
			t.Fatalf("%q: %+v holds %d strings, %v", text, run, len(rows), err)
		}
		for i, want := range rows {
			if got := text[run.Start+i*run.Pitch:][:run.Length]; string(got) != want {
				t.Fatalf("%q: string %d is %q, want %q", text, i, got, want)
			}
		}
	}
	if found < 20_000 {
		t.Errorf("only %d strings were found to be even", found)
	}
}

func TestCountingMatchesItsPortableTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for range 20_000 {
		text := spoiledRows(rng)
		text = text[:len(text)-rng.IntN(4)]
		end := SkipPlain(text, 2)
		for _, j := range []joint{tightJoint, spacedJoint} {
			length := max(end-2, 8)
			got := countEven(text[end:], length, j.length, j.bytes, j.mask)
			want := countEvenPortably(text[end:], length, j.length, j.bytes, j.mask)
			if got != want {
				t.Fatalf("%q: got %d, want %d", text, got, want)
			}
		}
	}
}
