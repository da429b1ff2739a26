package solver

import (
	"context"
	"time"
)

// explain names the one convention, other than the puzzle's, under which a wrong number is right.
func (s *Solver) explain(ctx context.Context, claimed Figure, timeout time.Duration) string {
	solution := &s.solution
	if solution.Solved && solution.Unit == "moves" && solution.Trail != Slides && claimed.equals(whole(solution.Cells())) {
		return "if it counted cells in place of moves"
	}
	if solution.Solved && solution.Unit == "cells" && solution.Trail == Walk && claimed.equals(whole(solution.Moves)) {
		return "if it counted moves in place of cells"
	}
	if s.second == nil {
		s.second = New(s.tables)
	}
	for _, other := range s.conventions() {
		if tried, err := s.second.Solve(ctx, &other.puzzle, timeout); err == nil && claimed.equals(tried.Answer) {
			return other.name
		}
	}
	return ""
}

type convention struct {
	name   string
	puzzle Puzzle
}

// conventions lists the puzzle as it would be with one thing understood differently.
func (s *Solver) conventions() (all []convention) {
	b := &s.board
	same := *b.puzzle
	same.Kind, same.Rules, same.Proven = b.kind.name, b.rules, nil
	tried := map[Rules]bool{b.rules: true}
	try := func(rules Rules, flags string) {
		if rules = rules.within(b.kind.defaults); !tried[rules] {
			other := same
			tried[rules], other.Rules = true, rules
			all = append(all, convention{"with " + flags, other})
		}
	}
	for _, name := range RuleNames() {
		for _, value := range RuleValues(name) {
			rules := b.rules
			_ = rules.Set(name, value) // the value is one of the rule's own
			try(rules, "--"+name+" "+value)
		}
	}
	for _, value := range RuleValues("diagonals") {
		rules := b.rules
		rules.Moves, rules.Diagonals = 8, Diagonals(value)
		try(rules, "--moves 8 --diagonals "+value)
	}
	swapped := same
	for _, end := range []*Place{&swapped.Start, &swapped.Goal} {
		end.Cell.Row, end.Cell.Col = end.Cell.Col, end.Cell.Row
	}
	if swapped.Start != same.Start || swapped.Goal != same.Goal {
		all = append(all, convention{"with the start and goal as x,y in place of row,column", swapped})
	}
	return all
}
