package solver

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/kernel"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
)

// A catcher is the check that a lie failed, in the words of the error.
type catcher string

const (
	nobody     catcher = ""
	theReferee catcher = "failed its check"
	theProof   catcher = "failed its proof"
)

// whoCatches solves a puzzle with a lying engine. It fails the test if a lie passes, or ends in an error that is from neither check.
func whoCatches(t *testing.T, solver *Solver, engine *liar, p provable) catcher {
	t.Helper()
	engine.isLie = false
	solver.engines = kernel.Engines{engine}
	solution, err := solver.Solve(t.Context(), p.Puzzle, 0)
	switch {
	case !engine.isLie:
	case err == nil:
		if !strings.Contains(solution.WhyNoProof, "--max-states") {
			t.Errorf("%v: the false answer %v has the proof %q", p, solution.Answer, solution.Proof)
		}
	case strings.Contains(err.Error(), string(theReferee)):
		return theReferee
	case strings.Contains(err.Error(), string(theProof)):
		return theProof
	default:
		t.Errorf("%v: a lie ends in %v", p, err)
	}
	return nobody
}

// kindsAndRules lists all that the provables put to the test.
func kindsAndRules() []string {
	names := slices.DeleteFunc(RuleNames(), func(name string) bool {
		return slices.Contains([]string{"measure", "blank", "off-border", "weight"}, name)
	})
	for _, about := range Kinds() {
		names = append(names, string(about.Kind))
	}
	for _, question := range RuleValues("question") {
		names = append(names, "question="+question)
	}
	return names
}

// allBut returns kindsAndRules without some names.
func allBut(names string) []string {
	return slices.DeleteFunc(kindsAndRules(), func(name string) bool { return slices.Contains(strings.Fields(names), name) })
}

func TestLyingEnginesAreCaughtInEveryKindAndRule(t *testing.T) {
	counts := []string{"question=count", "question=reach", "spread", "regions"}
	lies := []struct {
		name     string
		lie      lie
		byEither []string // the kinds, rules and questions in which it must be caught
		byProof  []string // those in which it must get past the referee, and fail its proof
	}{
		{name: "a detour", lie: detour, byProof: allBut("spread regions question=exists question=reach question=distances")},
		{name: "a false unsolvable", lie: sayUnsolvable, byProof: kindsAndRules()},
		{name: "one too many", lie: addOne, byEither: kindsAndRules(), byProof: counts},
		{name: "one too few", lie: takeOne, byEither: kindsAndRules(), byProof: counts},
		{name: "a move too many", lie: miscountMoves, byEither: kindsAndRules()},
		{name: "a cell packed wrongly", lie: mispack, byEither: allBut("tiles"), byProof: []string{"spread", "regions"}},
		{name: "a wrong label", lie: spoilLabel, byProof: []string{"spread", "regions", "question=distances"}},
	}
	puzzles := slices.Collect(provables(t, *combinations/2))
	for _, told := range lies {
		t.Run(told.name, func(t *testing.T) {
			solver := New(nil)
			engine := &liar{honest: solver.engines, rng: oracle.Seeded(1), lie: told.lie}
			caught := map[catcher]map[string]bool{nobody: {}, theReferee: {}, theProof: {}}
			for _, p := range puzzles {
				by := whoCatches(t, solver, engine, p)
				for _, name := range p.tests {
					caught[by][name] = true
				}
			}
			for _, name := range told.byEither {
				if !caught[theReferee][name] && !caught[theProof][name] {
					t.Errorf("it was never told under %s", name)
				}
			}
			for _, name := range told.byProof {
				if !caught[theProof][name] {
					t.Errorf("it never failed its proof under %s", name)
				}
			}
		})
	}
}

func TestLiesAboutABareBoardAreCaught(t *testing.T) {
	sayFar := func(l *liar) {
		if !l.result.Solved {
			*l.result = puzzle.Result{Solved: true, Answer: puzzle.Whole(200_000), Moves: 200_000}
		}
	}
	for i, told := range []lie{detour, sayUnsolvable, sayFar, addOne, takeOne, addTwo, takeTwo} {
		solver := New(nil)
		engine := &liar{honest: solver.engines, lie: told}
		caught := 0
		for p := range bareBoards(200) {
			if whoCatches(t, solver, engine, p) == theProof {
				caught++
			}
		}
		if caught < 20 {
			t.Errorf("lie %d failed its proof only %d times", i, caught)
		}
	}
}
