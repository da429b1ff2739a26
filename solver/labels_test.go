package solver

import (
	"bytes"
	"testing"
)

func TestOmittingLabelsChangesNothingElse(t *testing.T) {
	compared := 0
	for p := range provables(t, *combinations/2) {
		if p.Kind != Spread && p.Kind != Regions {
			continue
		}
		labelled, err := Solve(t.Context(), p.Puzzle)
		if err != nil {
			continue
		}
		for _, proves := range []bool{false, true} {
			bare := *p.Puzzle
			bare.OmitLabels = true
			bare.Prove = proves
			got := mustSolve(t, &bare)
			isSame := got.Answer == labelled.Answer && bytes.Equal(got.Details, labelled.Details) && got.Fingerprint() == labelled.Fingerprint()
			if !isSame || got.Labels != nil || (got.Proof == Proved) != proves {
				t.Fatalf("%v: got %+v, want %+v without labels", p, got, labelled)
			}
		}
		compared++
	}
	if compared < 10 {
		t.Errorf("only %d puzzles were compared", compared)
	}
}

func TestADrawingIsNotJudgedWithoutLabels(t *testing.T) {
	p := puzzleOf(Spread, "211/101")
	p.OmitLabels = true
	solution := mustSolve(t, p)
	if _, err := solution.Judge(t.Context(), Claim{Drawing: p.Grid}, 0); err == nil {
		t.Error("the drawing was judged")
	}
	judgement, err := solution.Judge(t.Context(), Claim{Figure: Figure{Text: "3"}}, 0)
	if err != nil || judgement.Verdict != Correct {
		t.Errorf("the right number is %q (%v)", judgement.Verdict, err)
	}
}
