package solver

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridmill/gridmill/solver/internal/rules"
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
	o.Kind = cmp.Or(o.Kind, weaker.Kind)
	o.Rules = o.Rules.over(weaker.Rules)
	o.Start = cmp.Or(o.Start, weaker.Start)
	o.Goal = cmp.Or(o.Goal, weaker.Goal)
	switch {
	case len(o.Symbols) == 0:
		o.Symbols = weaker.Symbols
	case len(weaker.Symbols) > 0:
		o.Symbols = slices.Concat(weaker.Symbols, o.Symbols)
	}
	return o
}

// Validate reports the first option that has no meaning. The error is a *Fault.
func (o Options) Validate() error {
	spec := o.spec(nil)
	if err := spec.Validate(); err != nil {
		return &Fault{Cause: err.Error()}
	}
	return nil
}

// Canonical returns a text that differs whenever two sets of options do. Cache keys are made from it.
func (o Options) Canonical() string {
	spec := o.spec(nil)
	text := spec.Canonical()
	if o.Start.isCell() {
		text += fmt.Sprintf(" start=%d,%d", o.Start.Cell.Row, o.Start.Cell.Col)
	}
	if o.Goal.isCell() {
		text += fmt.Sprintf(" goal=%d,%d", o.Goal.Cell.Row, o.Goal.Cell.Col)
	}
	return text
}

// spec states the rules in the options. Their symbols are written over the buffer.
func (o *Options) spec(buffer []rules.Symbol) rules.Spec {
	spec := rules.Spec{Symbols: buffer}
	o.fillSpec(&spec)
	return spec
}

// fillSpec is spec in place. It leaves HasGoalTray as it is.
func (o *Options) fillSpec(spec *rules.Spec) {
	spec.Symbols = spec.Symbols[:0]
	for _, symbol := range o.Symbols {
		spec.Symbols = append(spec.Symbols, rules.Symbol{Role: rules.Role(symbol.Role), Token: symbol.Token})
	}
	spec.Kind = rules.Kind(o.Kind)
	o.Rules.fillChoices(&spec.Choices)
	spec.Extras = o.Rules.extras
	spec.StartToken = o.Start.Token
	spec.GoalToken = o.Goal.Token
	spec.HasEndCells = o.Start.isCell() && o.Goal.isCell()
}

// Place is a start or a goal: a cell, from [At], or the token that marks one. The zero Place is not set.
type Place struct {
	Cell   Cell
	IsCell bool
	Token  string
}

// isCell also takes a Cell that was set without IsCell, so that it is not passed over in silence.
func (p Place) isCell() bool { return p.IsCell || p.Cell != Cell{} }

// At returns the Place of a cell.
func At(cell Cell) Place { return Place{Cell: cell, IsCell: true} }
