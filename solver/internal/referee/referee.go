// Package referee plays the rules plainly, a move at a time. It checks the engines' results and replays claimed routes.
//
// It reads the puzzle's tokens itself and uses nothing that was built for a search, so one fault cannot fool both the
// engine and its check. A test keeps the packages world, space, search and kernel out of its imports.
package referee

import (
	"fmt"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/referee/play"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// Referee applies the rules of one puzzle at a time, and reuses its memory. It serves one goroutine.
type Referee struct {
	puzzle *puzzle.Puzzle
	board  board
	shifts shifts

	game      play.Game // for composed rules
	gameIsSet bool

	visited        grid.Bits
	wave, nextWave []grid.Cell // of a flood
	crossings      []grid.Cell
}

// Score is what a legal route comes to.
type Score struct {
	Cost               puzzle.Answer
	Tie                int64
	Straight, Diagonal int // its steps; a knight's are neither
}

// Use sets the puzzle that later calls are about.
func (r *Referee) Use(p *puzzle.Puzzle) {
	r.puzzle = p
	r.board.reset(p)
	r.gameIsSet = false
}

// Replay plays a whole route. The error says which rule it breaks first, and where.
func (r *Referee) Replay(route grid.Route) (Score, error) {
	if r.puzzle.Rules.Piece == rules.Composed {
		return r.replayComposed(route)
	}
	r.board.read()
	switch r.puzzle.Rules.Question {
	case rules.ShortestLoop:
		return r.replayLoop(route)
	case rules.FewestSlides:
		return r.replaySlides(route)
	default:
		return r.replayRoute(route)
	}
}

// Check holds an engine's result to the rules. A route must be legal and cost exactly the answer.
// It does not show that a route is the best, or that there is none, or that rounds and regions are right: package proof does.
func (r *Referee) Check(result *puzzle.Result) (Score, error) {
	score, err := r.checkAnswer(result)
	if err != nil {
		return score, err
	}
	return score, r.checkMoves(result)
}

// AuditLabels holds rounds or regions to the rules in every cell, and the answer to them. It takes far longer than the search.
func (r *Referee) AuditLabels(result *puzzle.Result, watch *halt.Watch) error {
	if len(result.Labels) != r.puzzle.Rows*r.puzzle.Cols {
		return fmt.Errorf("there are %d labels for %dx%d cells", len(result.Labels), r.puzzle.Rows, r.puzzle.Cols)
	}
	if r.puzzle.Rules.Question == rules.SpreadRounds {
		return r.checkRounds(result, watch)
	}
	return r.checkRegions(result, watch)
}

// checkMoves holds the number of moves to the route. Only a knight on a bare board has moves that are not listed.
func (r *Referee) checkMoves(result *puzzle.Result) error {
	var moves int64
	switch {
	case !result.Solved:
		return nil
	case result.Listed:
		moves = int64(len(result.Route.Steps))
	case r.puzzle.Tokens == nil:
		moves = result.Answer.Whole
	}
	if int64(result.Moves) != moves {
		return fmt.Errorf("the route has %d moves, not %d", moves, result.Moves)
	}
	return nil
}

func (r *Referee) checkAnswer(result *puzzle.Result) (Score, error) {
	switch {
	case r.puzzle.Rules.Question.LabelsCells():
		return Score{}, nil
	case r.puzzle.Rules.Piece == rules.Composed:
		return r.checkComposed(result)
	case !result.Listed:
		return Score{}, nil
	}
	score, err := r.Replay(result.Route)
	if err != nil {
		return score, err
	}
	if score.Cost != result.Answer {
		return score, fmt.Errorf("the route is worth %v, not %v", score.Cost, result.Answer)
	}
	return score, r.CheckMarkedEnds()
}

// CheckMarkedEnds looks for the symbols of the ends where the loader says that they are.
func (r *Referee) CheckMarkedEnds() error {
	p := r.puzzle
	if p.Rules.Question != rules.BestRoute {
		return nil
	}
	r.board.read()
	if p.Start.Origin == puzzle.Marked && r.board.role(p.Start.Cell) != rules.Start {
		return fmt.Errorf("there is no start at %v", p.Start.Cell)
	}
	if p.Goal.Origin == puzzle.Marked && r.board.role(p.Goal.Cell) != rules.Goal {
		return fmt.Errorf("there is no goal at %v", p.Goal.Cell)
	}
	return nil
}
