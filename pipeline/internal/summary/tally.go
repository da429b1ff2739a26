package summary

import (
	"slices"

	"github.com/gridmill/gridmill/solver"
)

// Status is what became of a puzzle.
type Status uint8

// The statuses, in the order that they are reported.
const (
	Solved Status = iota
	Unsolvable
	Invalid
	Limit
	Error
)

// StatusNames lists the statuses as the summary writes them.
func StatusNames() [5]string { return [5]string{"solved", "unsolvable", "invalid", "limit", "error"} }

func (s Status) String() string { return StatusNames()[s] }

// Verdicts lists the verdicts in the order that they are reported.
func Verdicts() [6]solver.Verdict {
	return [6]solver.Verdict{solver.Correct, solver.Wrong, solver.Longer, solver.Illegal, solver.Unreadable, solver.Missing}
}

// Tally counts rows.
type Tally struct {
	Statuses [5]int
	Verdicts [6]int
	Inferred int
	Noted    int // rows that are in order and have a message all the same
}

// Count adds a row.
func (t *Tally) Count(row *Row) {
	t.Statuses[row.Status]++
	if verdicts := Verdicts(); row.Judgement.Verdict != "" {
		t.Verdicts[slices.Index(verdicts[:], row.Judgement.Verdict)]++
	}
	if row.Solution != nil && row.Solution.Inferred {
		t.Inferred++
	}
	if row.Solution != nil && row.Message != "" && row.Judgement.Grounds == "" {
		t.Noted++
	}
}

// Counters returns every count, in a fixed order that the stored state relies on.
func (t *Tally) Counters() [13]*int {
	s, v := &t.Statuses, &t.Verdicts
	return [13]*int{&s[0], &s[1], &s[2], &s[3], &s[4], &v[0], &v[1], &v[2], &v[3], &v[4], &v[5], &t.Inferred, &t.Noted}
}

// Add adds another tally.
func (t *Tally) Add(other *Tally) {
	theirs := other.Counters()
	for i, counter := range t.Counters() {
		*counter += *theirs[i]
	}
}

// Answered counts the rows that are solved or unsolvable.
func (t *Tally) Answered() int { return t.Statuses[Solved] + t.Statuses[Unsolvable] }

// Failed counts the other rows.
func (t *Tally) Failed() int { return t.Statuses[Invalid] + t.Statuses[Limit] + t.Statuses[Error] }

// Disputed counts the verdicts other than correct.
func (t *Tally) Disputed() (n int) {
	for _, count := range t.Verdicts[1:] {
		n += count
	}
	return n
}
