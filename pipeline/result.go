package pipeline

import (
	"bytes"
	"cmp"
	"io"
	"strings"
	"time"

	"github.com/gridmill/gridmill/pipeline/internal/summary"
)

// Result is what a run has to say for itself, even one that was stopped.
type Result struct {
	Statuses []Count // every status, in a fixed order
	Verdicts []Count // likewise
	Failed   int     // puzzles that are invalid, over a limit, or in error
	Disputed int     // verdicts other than correct
	Inferred int     // puzzles whose kind was inferred
	Noted    int     // puzzles that are in order and have a message all the same
	Reused   int     // puzzles that an earlier run had finished

	Skipped int // files that are no puzzles
	Young   int // files left for the next run
	Pruned  int // inputs whose outputs were removed

	Problems []Problem // the first few
	Warnings []string
	Summary  string // the path of summary.csv, if one was written
	Elapsed  time.Duration

	tally summary.Tally
}

// Count is how many puzzles have one status or verdict.
type Count struct {
	Name string
	N    int
}

// Problem is a puzzle that failed or whose claim is not correct.
type Problem struct{ ID, Outcome, Message string }

const problemsKept = 10

// Puzzles is how many rows the summary has.
func (r *Result) Puzzles() int { return r.tally.Answered() + r.tally.Failed() }

// notice keeps the first problems. It reads them from the rows, which is all that an earlier run or a shard leaves.
func (r *Result) notice(rows []byte, tally *summary.Tally) {
	if len(r.Problems) == problemsKept || tally.Failed()+tally.Disputed() == 0 {
		return
	}
	for line, err := range summary.Lines(io.MultiReader(strings.NewReader(summary.Header), bytes.NewReader(rows))) {
		if err == nil && line.IsProblem() && len(r.Problems) < problemsKept {
			r.Problems = append(r.Problems, Problem{line.Get("id"), cmp.Or(line.Get("verdict"), line.Get("status")), line.Get("message")})
		}
	}
}

func (r *Result) close(began time.Time) {
	t := &r.tally
	for i, name := range summary.StatusNames() {
		r.Statuses = append(r.Statuses, Count{name, t.Statuses[i]})
	}
	for i, verdict := range summary.Verdicts() {
		r.Verdicts = append(r.Verdicts, Count{string(verdict), t.Verdicts[i]})
	}
	r.Failed, r.Disputed, r.Inferred, r.Noted, r.Elapsed = t.Failed(), t.Disputed(), t.Inferred, t.Noted, time.Since(began)
}
