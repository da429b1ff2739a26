package solver

// infer tells the kind of a puzzle that names none, by the first rule that fits.
func (s *Solver) infer(p *Puzzle) (Kind, error) {
	const advice = "name it with --kind, or in gridmill.toml"
	b := &s.board
	if p.Grid == nil {
		switch {
		case !p.Start.IsCell || !p.Goal.IsCell:
			return "", invalid("no grid found, nor a start and a goal for --kind knight; if the grid is under another key or column, name that with --field grid=NAME")
		case p.Rows == 0:
			return "", invalid("a start and a goal, but no grid and no size; for a board without edges use --kind knight")
		}
		return "knight", nil
	}
	if p.Likely != "" && p.Likely != "crossing" {
		return p.Likely, nil
	}
	b.packOpen(s.alphabets.get(s.kindNamed("maze"), &p.Options))
	switch {
	case b.hasStart() && b.hasGoal():
		b.packed = true
		return "maze", nil
	case p.Likely != "" || !b.census.notBinary:
		b.packed = true
		return "crossing", nil
	}
	if sea, other, ok := seaAndOther(p.Grid); ok && other != "" && sea != "#" {
		return "island", nil
	}
	if b.census.strange != "" {
		return "", invalid("cannot tell the kind of a grid with the symbol %q; correct it, or name the kind with --kind and the symbol's role with --symbol", clip(b.census.strange)).at(b.census.strangeAt)
	}
	lacks := "no start and goal"
	if b.hasStart() {
		lacks = "no goal"
	} else if b.hasGoal() {
		lacks = "no start"
	}
	return "", invalid("cannot tell the kind of a grid with %s; %s", lacks, advice)
}

// seaAndOther reports whether a grid has at most two symbols and one of them makes up its whole border.
func seaAndOther(g *Grid) (sea, other string, ok bool) {
	for cell, token := range g.All() {
		switch {
		case sea == "":
			sea = string(token)
		case string(token) == sea:
		case cell.Row == 0 || cell.Col == 0 || cell.Row == g.Rows-1 || cell.Col == g.Cols-1:
			return "", "", false
		case other == "":
			other = string(token)
		case string(token) != other:
			return "", "", false
		}
	}
	return sea, other, true
}
