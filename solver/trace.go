package solver

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// judgeDrawing puts a drawing's marked cells in an order that walks through them all, and judges that route.
// A shortest route never passes beside itself, so there the order is forced; others may take some backtracking.
func (s *Solver) judgeDrawing(drawing *Grid) (Judgement, error) {
	b := &s.board
	marks := b.marksIn(drawing)
	judged, err := s.judgeMarks(marks)
	// A start or goal symbol that an option overrules is never drawn over, so the route may or may not pass it.
	spare := slices.DeleteFunc(slices.Concat(b.census.starts, b.census.goals), func(c Cell) bool { return c == b.start || c == b.goal })
	for choice := 1; choice < 1<<min(len(spare), 6) && err == nil && judged.Verdict != Correct; choice++ {
		with := slices.Clip(marks)
		for i, cell := range spare[:min(len(spare), 6)] {
			if choice>>i&1 != 0 {
				with = append(with, cell)
			}
		}
		var other Judgement
		if other, err = s.judgeMarks(with); other.Verdict == Correct || other.Verdict == Longer && judged.Verdict == Illegal {
			judged = other
		}
	}
	return judged, err
}

func (s *Solver) judgeMarks(marks []Cell) (Judgement, error) {
	b := &s.board
	t := tracer{board: b, number: map[Cell]int{}, closed: b.kind.trail == Loop}
	if !t.closed {
		t.add(b.start)
		t.add(b.goal)
	}
	ends := len(t.cells)
	for _, cell := range marks {
		t.add(cell)
	}
	if len(marks) == 0 && (t.closed || !s.solution.Solved || s.solution.Cells() > ends) {
		if !s.solution.Solved {
			return Judgement{Correct, "-1", ""}, nil
		}
		return Judgement{Wrong, "-1", "the claimed drawing marks no route, and the answer is " + s.solution.Answer.String()}, nil
	}
	// If no legal order exists, one that breaks the move rule lets the replay name the step.
	var fault error
	for _, strict := range []bool{true, false} {
		t.link(strict)
		route, err := t.trace()
		if err == nil {
			return s.judgeRoute(route, Figure{})
		}
		if t.gaveUp {
			return unreadable("the claimed drawing is too tangled to follow; give its cells in order"), nil
		}
		fault = err
	}
	return illegal(fault), nil
}

// marksIn lists the cells where a drawing differs from the puzzle in more than spelling.
func (b *board) marksIn(drawing *Grid) (marks []Cell) {
	original := b.puzzle.Grid
	var tokens tokenReader
	if original != nil {
		tokens = original.tokens()
	}
	for cell, drawn := range drawing.All() {
		was := []byte{'.'}
		if original != nil {
			was = tokens.next(original.Row(cell.Row)[cell.Col:][:1])
		}
		if role := b.alphabet.role(was); !bytes.Equal(was, drawn) && (role == unknown || role != b.alphabet.role(drawn)) {
			marks = append(marks, cell)
		}
	}
	return marks
}

// A tracer looks for a way through every marked cell. Cell 0 is the start, and on an open route cell 1 is the goal.
type tracer struct {
	board  *board
	closed bool
	cells  []Cell
	number map[Cell]int
	next   [][]int
	gaveUp bool
}

func (t *tracer) add(cell Cell) {
	if _, seen := t.number[cell]; !seen {
		t.number[cell], t.cells = len(t.cells), append(t.cells, cell)
	}
}

func (t *tracer) link(strict bool) {
	compass := grid.Compass()
	steps := compass[:]
	if t.board.kind.trail == Leaps {
		steps = nil
		for _, step := range compass[4:] {
			steps = append(steps, StepBy(2*step.Rows(), step.Cols()), StepBy(step.Rows(), 2*step.Cols()))
		}
	}
	t.next = make([][]int, len(t.cells))
	for i, cell := range t.cells {
		for _, step := range steps {
			to, marked := t.number[cell.After(step)]
			if marked && strict && t.board.kind.trail == Walk {
				_, _, err := t.board.walk(Route{Start: cell, Steps: []Step{step}}, true)
				marked = err == nil
			}
			if marked {
				t.next[i] = append(t.next[i], to)
			}
		}
	}
}

// trace searches depth first. Where it fails, it reports the farthest that it came.
func (t *tracer) trace() (Route, error) {
	order, tries := []int{0}, []int{0}
	used := make([]bool, len(t.cells))
	used[0] = true
	farthest, stuckAt, hopeless := 1, 0, t.hasLooseEnd()
	for budget := 1_000_000 + 50*len(t.cells); len(order) > 0; budget-- {
		depth := len(order) - 1
		at := order[depth]
		if len(order) == len(t.cells) && (!t.closed || slices.Contains(t.next[at], 0)) {
			return t.route(order), nil
		}
		if t.gaveUp = budget == 0; t.gaveUp || hopeless && tries[depth] == len(t.next[at]) {
			break
		}
		if tries[depth] == len(t.next[at]) {
			used[at], order, tries = false, order[:depth], tries[:depth]
			continue
		}
		to := t.next[at][tries[depth]]
		if tries[depth]++; used[to] || t.isGoal(to) && len(order)+1 < len(t.cells) {
			continue
		}
		used[to], order, tries = true, append(order, to), append(tries, 0)
		if len(order) > farthest {
			farthest, stuckAt = len(order), to
		}
	}
	return Route{}, fmt.Errorf("step %d, from %v, has no marked cell to go on to that makes one route of all %d", farthest, t.cells[stuckAt], len(t.cells))
}

func (t *tracer) isGoal(cell int) bool { return !t.closed && t.cells[cell] == t.board.goal }

// hasLooseEnd reports a dead end or a detached piece, either of which makes backtracking pointless.
func (t *tracer) hasLooseEnd() bool {
	reached, queue := make([]bool, len(t.cells)), []int{0}
	reached[0] = true
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		if len(t.next[at]) < 2 && (t.closed || at != 0 && !t.isGoal(at)) {
			return true
		}
		for _, to := range t.next[at] {
			if !reached[to] {
				reached[to], queue = true, append(queue, to)
			}
		}
	}
	return len(queue) < len(t.cells)
}

func (t *tracer) route(order []int) Route {
	if t.closed {
		order = append(order, 0)
	}
	cells := make([]Cell, len(order))
	for i, at := range order {
		cells[i] = t.cells[at]
	}
	return routeThrough(cells, false)
}
