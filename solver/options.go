package solver

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Options say how a grid is to be understood. A zero field is not set.
type Options struct {
	Kind        Kind
	Rules       Rules
	Start, Goal Place
	Symbols     []Symbol // where two give the same token, the later counts
}

// Over returns o with whatever it leaves unset taken from weaker options.
func (o Options) Over(weaker Options) Options {
	o.Kind, o.Rules = cmp.Or(o.Kind, weaker.Kind), o.Rules.over(weaker.Rules)
	o.Start, o.Goal = cmp.Or(o.Start, weaker.Start), cmp.Or(o.Goal, weaker.Goal)
	if len(o.Symbols) == 0 {
		o.Symbols = weaker.Symbols
	} else if len(weaker.Symbols) > 0 {
		o.Symbols = slices.Concat(weaker.Symbols, o.Symbols)
	}
	return o
}

// Place is a start or a goal: a cell, or the token that marks one. The zero Place is not set.
type Place struct {
	Cell   Cell
	IsCell bool
	Token  string
}

// At returns the Place of a cell.
func At(cell Cell) Place { return Place{Cell: cell, IsCell: true} }

// Rules are the options that change an answer. The zero value of each is not set.
type Rules struct {
	Moves     int // 4 or 8
	Diagonals Diagonals
	Measure   Measure
	Blank     Blank
}

type (
	// Diagonals is what a diagonal step needs of the two cells beside it: always, one-open or both-open.
	Diagonals string
	// Measure is the figure that answers a regions puzzle: count, largest, perimeter or shapes.
	Measure string
	// Blank is where the blank of a tray ends: first or last.
	Blank string
)

const (
	always, oneOpen, bothOpen             Diagonals = "always", "one-open", "both-open"
	count, largest, perimeter, shapeCount Measure   = "count", "largest", "perimeter", "shapes"
	blankFirst, blankLast                 Blank     = "first", "last"
)

// RuleNames lists the names that Rules.Set takes.
func RuleNames() []string { return []string{"moves", "diagonals", "measure", "blank"} }

// RuleValues lists the values of a rule, or nothing if there is no such rule.
func RuleValues(name string) []string {
	switch name {
	case "moves":
		return []string{"4", "8"}
	case "diagonals":
		return []string{string(always), string(oneOpen), string(bothOpen)}
	case "measure":
		return []string{string(count), string(largest), string(perimeter), string(shapeCount)}
	case "blank":
		return []string{string(blankFirst), string(blankLast)}
	}
	return nil
}

// Set sets one rule by its name.
func (r *Rules) Set(name, value string) error {
	if _, err := choose("rule", name, RuleNames()); err != nil {
		return err
	}
	i, err := choose(name, value, RuleValues(name))
	if err != nil {
		return err
	}
	switch value = RuleValues(name)[i]; name {
	case "moves":
		r.Moves = 4 << i
	case "diagonals":
		r.Diagonals = Diagonals(value)
	case "measure":
		r.Measure = Measure(value)
	default:
		r.Blank = Blank(value)
	}
	return nil
}

// String gives the rules that are set, such as "moves=8 diagonals=always".
func (r Rules) String() string {
	values := []string{strconv.Itoa(r.Moves), string(r.Diagonals), string(r.Measure), string(r.Blank)}
	var pairs []string
	for i, name := range RuleNames() {
		if values[i] != "" && values[i] != "0" {
			pairs = append(pairs, name+"="+values[i])
		}
	}
	return strings.Join(pairs, " ")
}

func (r Rules) over(weaker Rules) Rules {
	return Rules{cmp.Or(r.Moves, weaker.Moves), cmp.Or(r.Diagonals, weaker.Diagonals), cmp.Or(r.Measure, weaker.Measure), cmp.Or(r.Blank, weaker.Blank)}
}

// within fills in a kind's defaults, and drops the rules that the kind lacks or that have no effect.
func (r Rules) within(defaults Rules) Rules {
	r = r.over(defaults)
	if defaults.Moves == 0 {
		r.Moves = 0
	}
	if defaults.Diagonals == "" || r.Moves != 8 {
		r.Diagonals = ""
	}
	if defaults.Measure == "" {
		r.Measure = ""
	}
	if defaults.Blank == "" {
		r.Blank = ""
	}
	return r
}

// choose finds a value among the allowed ones, in any letter case.
func choose(what, value string, allowed []string) (int, error) {
	i := slices.IndexFunc(allowed, func(one string) bool { return strings.EqualFold(one, strings.TrimSpace(value)) })
	if i < 0 {
		return 0, fmt.Errorf("%s cannot be %q; use one of %s", what, value, strings.Join(allowed, ", "))
	}
	return i, nil
}
