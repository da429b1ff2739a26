// Package proof checks that an answer is the best, or that there is none. Each file has one argument, and opens with it.
//
// A Certificate comes from package certify, and nothing in it is trusted: a wrong one can fail a true answer, but cannot
// pass a false one. The rules come from the referee, which reads the tokens. A test keeps all else out of the imports.
package proof

import (
	"errors"

	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/referee"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// Case is a result to be proved. It must have passed the referee's Check, so a listed route is legal and costs what it says.
type Case struct {
	Referee *referee.Referee
	Result  *puzzle.Result
	Watch   *halt.Watch
}

// Certificate holds what the argument for one Case needs. The rest of it is empty.
type Certificate struct {
	Cells  Bounds         // for a kind's route
	Legs   []Leg          // for a knight's route that is too long to list
	Tables []*Table       // under composed rules, one for each of the Case's Claims
	Trays  map[string]int // for the length of a tray's solution
}

// Check returns nil if the certificate proves the result.
func (c Case) Check(certificate *Certificate) error {
	p := c.Referee.Puzzle()
	switch {
	case p.Rules.Question == rules.SpreadRounds:
		return c.Referee.AuditLabels(c.Result, c.Watch) // Only the true rounds pass.
	case p.Rules.Question == rules.RegionFigures:
		return c.checkRegions()
	case p.Rules.Piece == rules.Composed:
		return c.checkPositions(certificate.Tables)
	case p.Tokens == nil:
		return c.checkBareBoard(certificate)
	case c.Result.Solved && !c.Result.Listed:
		return errors.New("the answer comes without its route")
	case p.Rules.Question == rules.ShortestLoop:
		return c.checkLoop()
	case p.Rules.Question == rules.FewestSlides:
		return c.checkTray(certificate.Trays)
	default:
		return c.checkCells(&certificate.Cells)
	}
}
