package referee

import (
	"fmt"
	"math"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// replayRoute plays a route that must join the start to the goal.
func (r *Referee) replayRoute(route grid.Route) (Score, error) {
	if err := r.checkFirstCell(route.Start); err != nil {
		return Score{}, err
	}
	if !r.walksToGoal(route) {
		if err := r.playEachStep(route); err != nil {
			return Score{}, err
		}
	}
	return r.score(route)
}

// playEachStep returns the first rule that a route breaks after its first cell.
func (r *Referee) playEachStep(route grid.Route) error {
	piece := r.puzzle.Rules.Piece
	wallsBlock := r.puzzle.Rules.WallsBlock()
	at := route.Start
	for i, step := range route.Steps {
		var broken foul
		switch piece {
		case rules.Walker:
			broken = r.playWalker(at, step, wallsBlock)
		case rules.Jumper:
			broken = r.playKnight(at, step)
		}
		if broken != noFoul {
			return &illegalStep{index: i, from: at, step: step, foul: broken}
		}
		at = at.After(step)
	}
	if goal := r.puzzle.Goal.Cell; at != goal {
		return fmt.Errorf("after step %d the route ends at %v, not at the goal %v", len(route.Steps), at, goal)
	}
	return nil
}

func (r *Referee) checkFirstCell(first grid.Cell) error {
	switch {
	case first != r.puzzle.Start.Cell:
		return wrongFirstCell(first, r.puzzle.Start.Cell)
	case !r.puzzle.Rules.WallsBlock() || !r.board.isWall(first):
		return nil
	case r.puzzle.Rules.Piece == rules.Jumper:
		return wrongStart{fmt.Errorf("step 1 begins on the wall at %v", first)}
	default:
		return nowhereToStand(first)
	}
}

// score prices a route whose steps are all legal.
func (r *Referee) score(route grid.Route) (score Score, err error) {
	if r.puzzle.Rules.Piece == rules.Walker {
		if r.puzzle.Rules.Neighbours != grid.Four {
			score.Diagonal = countDiagonals(route.Steps)
		}
		score.Straight = len(route.Steps) - score.Diagonal
	}
	switch r.puzzle.Rules.Cost {
	case rules.PerMove:
		score.Cost = puzzle.Whole(len(route.Steps))
	case rules.PerCell:
		score.Cost = puzzle.Whole(len(route.Steps) + 1)
	case rules.ByLength:
		score.Cost = puzzle.Length(score.Straight, score.Diagonal)
	case rules.PerWall:
		score.Cost = puzzle.Whole(r.countWalls(route))
	case rules.ByCellNumber:
		score.Cost.Whole, err = r.sumNumbers(route)
	}
	return score, err
}

func (r *Referee) countWalls(route grid.Route) (walls int) {
	at := route.Start
	for _, step := range route.Steps {
		at = at.After(step)
		if r.board.isWall(at) {
			walls++
		}
	}
	return walls
}

func (r *Referee) sumNumbers(route grid.Route) (sum int64, err error) {
	at := route.Start
	for i, step := range route.Steps {
		cost := r.board.cost(at.After(step))
		if cost > math.MaxInt64-sum {
			return 0, &illegalStep{index: i, from: at, step: step, foul: overflowsCost}
		}
		sum += cost
		at = at.After(step)
	}
	return sum, nil
}
