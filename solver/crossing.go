package solver

func crossingKind() kind {
	cellsStoodOn := func(steps int) Answer { return whole(steps + 1) }
	return kind{
		name:     "crossing",
		question: "Fewest cells stood on from the top-left to the bottom-right cell, both counted.",
		example:  "0010000\n1010110\n1001100\n",
		unit:     "cells",
		defaults: Rules{Moves: 8, Diagonals: always},
		symbols:  mazeSymbols(),
		trail:    Walk,
		load:     loadWalls,
		search: func(s *Solver, b *board, solution *Solution) error {
			return s.fewestSteps(b, solution, cellsStoodOn)
		},
		replay: func(b *board, route Route) (tally, error) {
			worth, err := b.walkToGoal(route, false)
			worth.answer = cellsStoodOn(len(route.Steps))
			return worth, err
		},
	}
}
