package solver

import (
	"slices"
	"strings"
)

// Kind names a kind of puzzle, such as "maze".
type Kind string

// A kind is everything that sets one kind of puzzle apart. Each lives in a file of its own.
type kind struct {
	name     Kind
	question string
	example  string // a small puzzle, as text
	unit     Unit
	units    map[Measure]Unit // in place of unit, where the measure decides
	defaults Rules            // a rule that is not set here does not apply
	symbols  []Symbol
	reading  Alphabet // its exported fields only
	trail    Trail

	labelsAreNames bool // its labels only tell groups of cells apart

	// load reads the puzzle into the board, or says what is wrong with it.
	load func(*board, *Puzzle) error
	// search finds the solution, or leaves it unsolved.
	search func(*Solver, *board, *Solution) error
	// replay says what a route is worth or which step is illegal. A kind without routes has audit in its place.
	replay func(*board, Route) (tally, error)
	audit  func(*board, *Solution) error
}

func allKinds() []kind {
	return []kind{
		crossingKind(),
		mazeKind(),
		knightKind(),
		islandKind(),
		breachKind(),
		weightedKind(),
		octileKind(),
		spreadKind(),
		regionsKind(),
		tilesKind(),
	}
}

func (k *kind) unitUnder(rules Rules) Unit {
	if k.unit == "" {
		return k.units[rules.Measure]
	}
	return k.unit
}

func (s *Solver) kindNamed(name Kind) *kind {
	for i := range s.kinds {
		if s.kinds[i].name == name {
			return &s.kinds[i]
		}
	}
	return nil
}

// ParseKind returns the kind of that name, in any letter case.
func ParseKind(name string) (Kind, error) { return New(nil).ParseKind(name) }

// ParseKind is the function ParseKind, quick enough to be called for each record.
func (s *Solver) ParseKind(name string) (Kind, error) {
	if k := s.kindNamed(Kind(name)); k != nil {
		return k.name, nil
	}
	var names []string
	for _, k := range s.kinds {
		names = append(names, string(k.name))
	}
	i, err := choose("kind", name, names)
	return Kind(names[i]), err
}

// About describes a kind to a user.
type About struct {
	Kind     Kind
	Question string
	Unit     Unit
	Defaults Rules
	Symbols  string // such as "land: # 1; water: . 0"
	Example  string // a small puzzle, as text
}

// Kinds describes every kind.
func Kinds() []About {
	var all []About
	for _, k := range allKinds() {
		all = append(all, About{k.name, k.question, k.unitUnder(k.defaults), k.defaults, k.legend(), k.example})
	}
	return all
}

func (k *kind) legend() string {
	var roles []string
	for i, symbol := range k.symbols {
		if i == 0 || k.symbols[i-1].Role != symbol.Role {
			roles = append(roles, symbol.Role.String()+":")
		}
		roles[len(roles)-1] += " " + strings.ReplaceAll(symbol.Token, " ", "space")
	}
	if k.reading.Numeric {
		roles = slices.Insert(roles, 0, "whole numbers")
	}
	return strings.Join(roles, "; ")
}
