package solver

func breachKind() kind {
	return kind{
		name:     "breach",
		question: "Fewest walls entered on the way from start to goal.",
		example:  "S.#.##.\n..#.##.\n###.#.G\n",
		unit:     "cost",
		defaults: Rules{Moves: 4},
		symbols:  mazeSymbols(),
		trail:    Walk,
		load:     loadWalls,
		search: func(s *Solver, b *board, solution *Solution) error {
			walls, steps, err := s.flood.Breach(b.cells, b.start, b.goal, b.moves(), &s.watch)
			solution.found(Route{Start: b.start, Steps: steps}, whole(walls))
			return err
		},
		replay: replayBreach,
	}
}

func replayBreach(b *board, route Route) (tally, error) {
	worth, err := b.walkToGoal(route, true)
	if err != nil {
		return worth, err
	}
	at := route.Start
	for _, step := range route.Steps {
		if at = at.After(step); !b.cells.Has(at) {
			worth.answer.Whole++
		}
	}
	return worth, nil
}
