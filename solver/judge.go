package solver

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/judge"
	"github.com/gridmill/gridmill/solver/internal/kernel"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// Claim is someone's answer to a puzzle: a figure, a route, or both. The zero Claim is one that could not be read.
type Claim struct {
	Figure  Figure   // the answer, -1 for no solution; or the count that comes with a route
	Steps   [][]Step // the ways that directions can be read, the likeliest first
	Cells   []Cell
	Drawing *Grid // of the puzzle's size

	// SaysSolvable is a yes: the claim that there is a solution. It counts only where the claim has nothing else.
	SaysSolvable bool
}

// Figure is a claimed number. It is absent if Text is empty.
type Figure struct {
	Text    string  // as it was written
	Value   float64 // the number, to the precision of a float
	Whole   int64   // the number exactly, if IsWhole
	IsWhole bool
	Exact   Answer // the length, if it was written exactly, as 6+4√2 is; then no tolerance applies
}

// completed fills in what a caller has left out of a whole number.
func (f Figure) completed() Figure {
	if !f.IsWhole && f.Text != "" {
		whole, err := strconv.ParseInt(f.Text, 10, 64)
		f.Whole = whole
		f.IsWhole = err == nil
	}
	if f.IsWhole && f.Text == "" {
		f.Text = strconv.FormatInt(f.Whole, 10)
	}
	if f.IsWhole {
		f.Value = float64(f.Whole)
	}
	return f
}

// internal returns the figure as the judge takes it. A Text with a comma, such as 1,414, has two readings.
func (f Figure) internal() judge.Figure {
	f = f.completed()
	return judge.Figure{
		Text:         strings.ReplaceAll(f.Text, ",", ""),
		Value:        f.Value,
		Whole:        f.Whole,
		IsWhole:      f.IsWhole,
		Exact:        puzzle.Answer(f.Exact),
		MayBeDecimal: f.IsWhole && strings.Count(f.Text, ",") == 1,
	}
}

// Verdict is what a claim is worth.
type Verdict string

// The verdicts. Each is its name in lower case.
const (
	Correct            = Verdict(judge.Correct)
	Wrong              = Verdict(judge.Wrong)
	Longer             = Verdict(judge.Longer)
	Illegal            = Verdict(judge.Illegal)
	Unreadable         = Verdict(judge.Unreadable)
	Missing    Verdict = "missing"
)

// Judgement is a verdict with its grounds.
type Judgement struct {
	Verdict  Verdict
	Expected string // the claim as a number; empty for a route that is illegal
	Grounds  string

	IsRoute    bool     // the claim lists or draws a route
	LacksRoute bool     // it does not, though the puzzle has a route that would answer its question
	Progress   Progress // of a route that is not correct; a correct one costs what is Expected
}

// Judge judges a claim about the solution's puzzle. A route is replayed, never compared with the solution's.
// The searches that may explain a wrong number cost about as much as solving did. The timeout is for each, and 0 is none.
// It can cut the grounds short, but never changes the verdict.
func (s *Solution) Judge(ctx context.Context, claim Claim, timeout time.Duration) (Judgement, error) {
	if s.lacksLabels && claim.Drawing != nil {
		return Judgement{}, errors.New("a drawing cannot be judged by a solution that was made with OmitLabels")
	}
	lender := s.lender()
	j := judge.Judge{
		Puzzle:   &s.world.Puzzle,
		Result:   &s.result,
		Referee:  &lender.referee,
		Solution: &judged{ctx: ctx, timeout: timeout, solution: s, lender: lender},
	}
	stated := &judge.Claim{
		Figure:  claim.Figure.internal(),
		Steps:   claim.Steps,
		Cells:   claim.Cells,
		Drawing: claim.Drawing.tokens(),

		SaysSolvable: claim.SaysSolvable,
	}
	found, err := j.Judge(stated)
	judgement := Judgement{Verdict: Verdict(found.Verdict), Expected: found.Expected, Grounds: found.Grounds}
	if found.Verdict != judge.Unreadable {
		judgement.IsRoute = j.ShowsRoute(stated)
		judgement.LacksRoute = j.LacksRoute(stated)
	}
	if err == nil && found.Walk != nil {
		judgement.Progress = progressOf(found.Walk, &j)
	}
	if err == nil && (found.Verdict == judge.Wrong || found.Walk != nil) {
		err = ctx.Err() // a stop may have cut a search short
	}
	return judgement, err
}

// judged is a Solution as the judge sees it, for the length of one call.
type judged struct {
	ctx      context.Context
	timeout  time.Duration
	solution *Solution
	lender   *Solver
}

func (j *judged) Drawing() *grid.Tokens {
	drawing := &grid.Tokens{}
	j.solution.scene().Draw(drawing)
	return drawing
}

func (j *judged) Mark() byte { return j.solution.scene().Mark() }

// spareSolver returns a Solver that holds a copy of the puzzle, to be changed and solved again.
func (j *judged) spareSolver() *Solver {
	if j.lender.spare == nil {
		j.lender.spare = New(j.lender.tables)
	}
	spare := j.lender.spare
	spare.solution.reset(spare, j.solution.shared)
	input := &spare.solution.input
	*input = j.solution.input
	input.Spec.Kind = j.solution.world.Rules.Preset.Kind
	return spare
}

func (j *judged) CostFrom(start grid.Cell) (cost puzzle.Answer, isFound bool) {
	spare := j.spareSolver()
	spare.solution.input.Start = world.GivenCell{Cell: start, IsSet: true}
	rest, err := spare.solveInput(j.ctx, searchTerms{timeout: j.timeout})
	switch {
	case err != nil:
		return cost, false
	case !rest.Solved:
		return puzzle.NoSolution(), true
	case rest.world.Rules.Piece == rules.Composed:
		return rest.result.Cost, true
	default:
		return rest.result.Answer, true
	}
}

func (j *judged) AnswerUnder(convention judge.Convention, claimed judge.Figure) (puzzle.Answer, judge.Finding) {
	spare := j.spareSolver()
	input := &spare.solution.input
	input.Spec.Choices = convention.Choices
	if convention.EndsAsXY {
		input.Start.Cell = grid.TransposeCell(input.Start.Cell)
		input.Goal.Cell = grid.TransposeCell(input.Goal.Cell)
	}
	terms := searchTerms{timeout: j.timeout, probe: &kernel.Probe{Answer: claimed.Whole}, omitsLabels: true}
	other, err := spare.solveInput(j.ctx, terms)
	switch {
	case errors.Is(err, kernel.ErrGaveUp):
		return puzzle.Answer{}, judge.SolutionExists
	case err != nil:
		return puzzle.Answer{}, judge.NothingFound
	default:
		return other.result.Answer, judge.AnswerFound
	}
}
