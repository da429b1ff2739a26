package formats

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver"
)

// mixedRecords returns JSON lines whose options come, go and change one at a time, so that neighbours often share them.
func mixedRecords(rng *rand.Rand, count int) string {
	choices := [][]string{
		{`"kind": "maze"`, `"kind": "breach"`, `"kind": "knight"`, `"kind": "nonsense"`},
		{`"rules": {"moves": 8}`, `"rules": {"moves": 4}`, `"rules": {"moves": 5}`},
		{`"start": [0, 0]`, `"start": [0, 1]`, `"start": "A"`},
		{`"goal": [2, 2]`, `"goal": [2, 0]`, `"goal": "B"`},
		{`"symbols": {"wall": "X"}`, `"symbols": {"open": "X"}`, `"symbols": {"wall": "A"}`},
	}
	stated := make([]string, len(choices))
	var text strings.Builder
	for range count {
		key := rng.IntN(len(choices))
		stated[key] = pick(rng, "", pick(rng, choices[key]...)+", ")
		if rng.IntN(8) == 0 {
			clear(stated)
		}
		rows := pick(rng, `"S..", ".#.", "..G"`, `"000", "010", "000"`, `"SX.", "...", "..G"`, `"A..", "##.", "B.."`)
		fmt.Fprintf(&text, "{%s\"grid\": [%s]}\n", strings.Join(stated, ""), rows)
	}
	return text.String()
}

// readAndSolve words all that an Entry makes of a record.
func readAndSolve(t *testing.T, entry *Entry, s *solver.Solver, r *Record) (outcome string, isSolved bool) {
	t.Helper()
	if err := entry.Read(r); err != nil {
		return entry.Explain(err), false
	}
	outcome = fmt.Sprintf("%+v %q ", entry.Puzzle.Options, entry.Notes)
	solution, err := s.Solve(t.Context(), &entry.Puzzle, 0)
	if err != nil {
		return outcome + entry.Explain(err), false
	}
	return outcome + solution.Answer.String(), true
}

func TestAReusedEntryReadsAsAFreshOneDoes(t *testing.T) {
	s := solver.New(nil)
	reused := NewEntry(s)
	var solved []bool
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		flags := pick(rng, "", "kind=maze", "moves=8", "start=0,2", "symbol:wall=X")
		source := sourceOf(t, "a.jsonl", flags, mixedRecords(rng, 1+rng.IntN(30)))
		for r := range NewReader(source, s).records() {
			got, _ := readAndSolve(t, reused, s, r)
			want, isSolved := readAndSolve(t, NewEntry(s), s, r)
			if got != want {
				t.Fatalf("seed %d, record %s: got %s, want %s", seed, r.inner.Raw, got, want)
			}
			solved = append(solved, isSolved)
		}
	}
	if !slices.Contains(solved, true) || !slices.Contains(solved, false) {
		t.Error("the records must include both good and bad ones")
	}
}
