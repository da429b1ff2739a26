package solver

import (
	"slices"
	"strings"
)

// Role is what a token stands for, such as a wall.
type Role uint8

const (
	unknown Role = iota
	open
	wall
	start
	goal
	land
	water
	empty
	fresh
	source
	blank
)

// RoleNames lists the names that ParseRole takes.
func RoleNames() []string {
	return []string{"open", "wall", "start", "goal", "land", "water", "empty", "fresh", "source", "blank"}
}

// ParseRole returns the role of that name.
func ParseRole(name string) (Role, error) {
	i, err := choose("a symbol's role", name, RoleNames())
	return Role(i + 1), err
}

func (r Role) String() string {
	if r == unknown {
		return "unknown"
	}
	return RoleNames()[r-1]
}

// Symbol gives a token a role.
type Symbol struct {
	Role  Role
	Token string
}

// LineForm says whether a single line of text can be a whole puzzle.
type LineForm uint8

// The forms of line.
const (
	RowLines    LineForm = iota // no: a line is a row
	BoardLines                  // a side, a start and a goal: five numbers
	SquareLines                 // a square grid of the numbers from 0, each once
)

// Alphabet is what a format must know of a kind to cut text into cells. It never changes once made.
type Alphabet struct {
	Numeric  bool // cells are whole numbers
	Free     bool // a grid may use two symbols of its own
	GridGoal bool // the goal is a grid, not a cell
	Lines    LineForm

	roles [256]Role
	long  map[string]Role
	own   []string
	// unsure is set while the kind is not known: a space is then a cell only in what will prove a maze.
	unsure, placed bool
}

// Alphabet returns the symbols that the options put in force.
func (s *Solver) Alphabet(o Options) *Alphabet { return s.alphabets.get(s.kindNamed(o.Kind), &o) }

// Knows reports whether a token is a symbol or, in a numeric kind, made of digits.
func (a *Alphabet) Knows(token []byte) bool {
	return a.role(token) != unknown || a.Numeric && len(token) > 0 && !slices.ContainsFunc(token, func(c byte) bool { return c < '0' || c > '9' })
}

// Own lists the tokens that the user set. They are never separators or comment marks.
func (a *Alphabet) Own() []string { return a.own }

// IsOpen reports whether a token is an open cell.
func (a *Alphabet) IsOpen(token []byte) bool { return a.role(token) == open }

// SpacesMayBeCells reports whether the spaces in a grid can be cells, given a test for whether it holds a token.
func (a *Alphabet) SpacesMayBeCells(holds func(token string) bool) bool {
	if slices.Contains(a.own, " ") {
		return true
	}
	if a.roles[' '] != open || a.holdsRole(open, holds) {
		return false
	}
	return !a.unsure || a.placed || a.holdsRole(start, holds) || a.holdsRole(goal, holds)
}

func (a *Alphabet) holdsRole(role Role, holds func(string) bool) bool {
	for c := byte('!'); c < 0x7f; c++ {
		if a.roles[c] == role && holds(string(rune(c))) {
			return true
		}
	}
	for token, its := range a.long {
		if its == role && holds(token) {
			return true
		}
	}
	return false
}

func (a *Alphabet) role(token []byte) Role {
	if len(token) == 1 {
		return a.roles[token[0]]
	}
	return a.long[string(token)]
}

func (a *Alphabet) assign(token string, role Role) {
	if len(token) == 1 {
		a.roles[token[0]] = role
		return
	}
	if a.long == nil {
		a.long = map[string]Role{}
	}
	a.long[token] = role
}

// newAlphabet lays the user's symbols over a kind's defaults. With no kind it has a maze's, and all of the user's.
func newAlphabet(k *kind, symbols []Symbol, placed bool) *Alphabet {
	a := &Alphabet{Free: true, unsure: true, placed: placed}
	defaults := mazeSymbols()
	if k != nil {
		*a, defaults = k.reading, k.symbols
	}
	for _, symbol := range defaults {
		a.assign(symbol.Token, symbol.Role)
		a.assign(strings.ToLower(symbol.Token), symbol.Role)
	}
	for _, symbol := range symbols {
		if k == nil || slices.ContainsFunc(defaults, func(d Symbol) bool { return d.Role == symbol.Role }) {
			a.assign(symbol.Token, symbol.Role)
			a.own = append(a.own, symbol.Token)
		}
	}
	return a
}

func symbolsOf(role Role, tokens ...string) []Symbol {
	symbols := make([]Symbol, len(tokens))
	for i, token := range tokens {
		symbols[i] = Symbol{role, token}
	}
	return symbols
}

// An alphabetCache spares a million alike records a million tables.
type alphabetCache struct {
	recent [8]cachedAlphabet
	oldest int
}

type cachedAlphabet struct {
	kind     *kind
	symbols  []Symbol
	placed   bool
	alphabet *Alphabet
}

func (c *alphabetCache) get(k *kind, o *Options) *Alphabet {
	symbols, placed := o.Symbols, k == nil && o.Start.IsCell && o.Goal.IsCell
	if o.Start.Token != "" {
		symbols = append(slices.Clip(symbols), Symbol{start, o.Start.Token})
	}
	if o.Goal.Token != "" {
		symbols = append(slices.Clip(symbols), Symbol{goal, o.Goal.Token})
	}
	for i := range c.recent {
		if e := &c.recent[i]; e.alphabet != nil && e.kind == k && e.placed == placed && slices.Equal(e.symbols, symbols) {
			return e.alphabet
		}
	}
	made := newAlphabet(k, symbols, placed)
	c.recent[c.oldest] = cachedAlphabet{k, slices.Clone(symbols), placed, made}
	c.oldest = (c.oldest + 1) % len(c.recent)
	return made
}
