package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// Claim is someone's answer to a puzzle: a figure, a route, or both. The zero Claim is one that could not be read.
type Claim struct {
	Figure  Figure   // the answer, -1 for no solution; or the count that comes with a route
	Steps   [][]Step // the ways that directions can be read, the likeliest first
	Cells   []Cell
	Drawing *Grid // of the puzzle's size
}

// Figure is a claimed number. It is absent if Text is empty.
type Figure struct {
	Text    string
	Value   float64
	Whole   int64
	IsWhole bool
}

// Verdict is what a claim is worth.
type Verdict string

// The verdicts.
const (
	Correct    Verdict = "correct"
	Wrong      Verdict = "wrong"
	Longer     Verdict = "longer"
	Illegal    Verdict = "illegal"
	Unreadable Verdict = "unreadable"
	Missing    Verdict = "missing"
)

// Judgement is a verdict with its grounds.
type Judgement struct {
	Verdict  Verdict
	Expected string // the claim as a number; empty for a route that is illegal
	Grounds  string
}

// lengthTolerance allows for published lengths, which are rounded to as few as two decimals.
const lengthTolerance = 0.01 + 1e-9

func (f Figure) equals(a Answer) bool {
	if a.IsLength {
		return math.Abs(f.Value-a.float()) <= lengthTolerance
	}
	return f.IsWhole && f.Whole == a.Whole
}

// Judge judges a claim about the puzzle that was last solved. A route is replayed, never compared with the solution's.
// The timeout is for each search that may explain a wrong number.
func (s *Solver) Judge(ctx context.Context, claim Claim, timeout time.Duration) (Judgement, error) {
	b, solution := &s.board, &s.solution
	isRoute := claim.Steps != nil || claim.Cells != nil
	switch {
	case claim.Drawing != nil && b.kind.trail == NoTrail:
		return s.judgeLabels(claim.Drawing), nil
	case isRoute && b.kind.trail == NoTrail, claim.Drawing != nil && b.kind.trail == Slides:
		return unreadable("a %s puzzle cannot be answered in that form; give a number", b.kind.name), nil
	case claim.Steps != nil && b.kind.trail == Loop:
		return unreadable("directions do not say where a loop begins; give its cells or draw it"), nil
	case claim.Drawing != nil:
		return s.judgeDrawing(claim.Drawing)
	case claim.Cells != nil:
		return s.judgeCells(claim.Cells, claim.Figure)
	case isRoute:
		return s.judgeSteps(claim.Steps, claim.Figure)
	case claim.Figure.Text == "":
		return unreadable("the claim is not a number, a list of cells, directions, or a drawing of the grid's size"), nil
	case claim.Figure.equals(solution.Answer):
		return Judgement{Correct, claim.Figure.Text, ""}, nil
	}
	grounds := fmt.Sprintf("the claim is %s and the answer is %v", claim.Figure.Text, solution.Answer)
	if convention := s.explain(ctx, claim.Figure, timeout); convention != "" {
		grounds += "; the claim would be right " + convention
	}
	return Judgement{Wrong, claim.Figure.Text, grounds}, ctx.Err()
}

func unreadable(format string, args ...any) Judgement {
	return Judgement{Verdict: Unreadable, Grounds: fmt.Sprintf(format, args...)}
}

func illegal(err error) Judgement {
	return Judgement{Verdict: Illegal, Grounds: "in the claim, " + err.Error()}
}

// judgeSteps gives directions the benefit of their best reading.
func (s *Solver) judgeSteps(readings [][]Step, count Figure) (best Judgement, err error) {
	for i, steps := range readings {
		judged, err := s.judgeRoute(Route{Start: s.board.start, Steps: steps}, count)
		if err != nil {
			return judged, err
		}
		if i == 0 || judged.Verdict == Correct || best.Verdict == Illegal && judged.Verdict != Illegal {
			best = judged
		}
	}
	return best, nil
}

func (s *Solver) judgeCells(cells []Cell, count Figure) (Judgement, error) {
	if s.board.kind.trail == Loop && cells[0] != cells[len(cells)-1] {
		cells = append(cells[:len(cells):len(cells)], cells[0])
	}
	judged, err := s.judgeRoute(routeThrough(cells, false), count)
	if err == nil && judged.Verdict == Illegal {
		if swapped, _ := s.judgeRoute(routeThrough(cells, true), count); swapped.Verdict == Correct {
			judged.Grounds += "; the claim would be right with its cells as x,y in place of row,column"
		}
	}
	return judged, err
}

// routeThrough turns cells into steps. A jump too long for a Step becomes one that no kind allows, and ends the route.
func routeThrough(cells []Cell, swapped bool) (route Route) {
	var at Cell
	for i, to := range cells {
		if swapped {
			to = Cell{Row: to.Col, Col: to.Row}
		}
		rows, cols := to.Row-at.Row, to.Col-at.Col
		switch at = to; {
		case i == 0:
			route.Start = to
		case rows < -2 || rows > 2 || cols < -2 || cols > 2:
			route.Steps = append(route.Steps, grid.Jump)
			return route
		default:
			route.Steps = append(route.Steps, StepBy(rows, cols))
		}
	}
	return route
}

func (s *Solver) judgeRoute(route Route, count Figure) (Judgement, error) {
	solution := &s.solution
	worth, err := s.board.kind.replay(&s.board, route)
	switch cost := worth.answer; {
	case err != nil:
		return illegal(err), nil
	case !solution.Solved || cost != solution.Answer && (cost.IsLength && cost.float() < solution.Answer.float() || !cost.IsLength && cost.Whole < solution.Answer.Whole):
		return Judgement{}, errors.New("the claimed route beats gridmill's own answer, which is a bug")
	case cost != solution.Answer:
		return Judgement{Longer, cost.String(), fmt.Sprintf("the claimed route is legal but worth %v, and the answer is %v", cost, solution.Answer)}, nil
	case count.Text != "" && !count.equals(cost) && !count.equals(whole(len(route.Steps))):
		return Judgement{Wrong, count.Text, fmt.Sprintf("the claimed route is a shortest one, but its count is %s and not %v", count.Text, cost)}, nil
	default:
		return Judgement{Correct, cost.String(), ""}, nil
	}
}

// judgeLabels holds a drawing of rounds or regions to the solution's. Regions may go by any names.
func (s *Solver) judgeLabels(claimed *Grid) Judgement {
	var own Grid
	s.solution.Draw(&own)
	tokens, theirs, ours := own.tokens(), map[string]string{}, map[string]string{}
	for cell, token := range claimed.All() {
		want, got := string(tokens.next(own.Row(cell.Row)[cell.Col:][:1])), string(token)
		if _, named := theirs[want]; !named && ours[got] == "" {
			theirs[want], ours[got] = got, want
		}
		if want != got && (!s.board.kind.labelsAreNames || theirs[want] != got) {
			return Judgement{Verdict: Wrong, Grounds: fmt.Sprintf("the claimed drawing has %q at %v, where the solution has %q", clip(got), cell, want)}
		}
	}
	return Judgement{Correct, s.solution.Answer.String(), ""}
}
