package formats

import (
	"testing"

	"github.com/gridmill/gridmill/solver"
)

func TestThePuzzlesOwnGridIsAnUnmarkedDrawingUnlessItIsARoute(t *testing.T) {
	const shut, open, route = "0,1,0,0\n1,1,0,0\n0,0,0,0\n", "0,1,0,0\n0,1,0,0\n0,0,0,0\n", "0,0\n0,1\n1,1\n"
	for _, c := range []struct {
		flags, puzzle, claim string
		verdict              solver.Verdict
		expected             string
	}{
		{"", shut, shut, solver.Correct, "-1"},
		{"", shut, "0 1 0 0\r\n1 1 0 0\r\n0 0 0 0", solver.Correct, "-1"},
		{"", shut, "```\n" + shut + "```", solver.Correct, "-1"},
		{"", shut, "[[0,1,0,0],[1,1,0,0],[0,0,0,0]]", solver.Correct, "-1"},
		{"", shut, open, solver.Illegal, ""},
		{"", open, open, solver.Wrong, "-1"},
		{"kind=weighted start=0,0 goal=1,1", route, route, solver.Correct, "1"},
	} {
		for a := range attempts(sourceOf(t, "a.csv", c.flags, c.puzzle)) {
			if a.err != nil {
				t.Fatalf("%q: %v", c.puzzle, a.err)
			}
			got, err := a.entry.Judge(t.Context(), []byte(c.claim), a.solution, 0)
			if err != nil || got.Verdict != c.verdict || got.Expected != c.expected {
				t.Errorf("%q for %q: got %+v, %v; want %s %s", c.claim, c.puzzle, got, err, c.verdict, c.expected)
			}
		}
	}
}
