package judge

import (
	"fmt"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// Convention is the puzzle with one thing understood differently.
type Convention struct {
	Choices  rules.Choices
	EndsAsXY bool // the given ends have their row and column swapped
	name     string
}

// Finding is what came of solving the puzzle under another convention.
type Finding uint8

// The findings.
const (
	NothingFound   Finding = iota
	SolutionExists         // but its answer is not the claim, or would cost too much to find
	AnswerFound
)

// explain names the convention under which a wrong number would be right, if there is one.
func (j *Judge) explain(claimed Figure) (explanation string) {
	const wouldBeRight = "the claim would be right "
	if !j.couldBeAnAnswer(claimed) {
		return ""
	}
	miscount := j.explainMiscount(claimed)
	if miscount != "" {
		return wouldBeRight + miscount
	}
	if j.isComposed() && !j.isCheapToSolveAgain() {
		return ""
	}
	for _, convention := range j.otherConventions() {
		if j.cannotExplain(convention, claimed) {
			continue
		}
		answer, finding := j.answerUnder(convention, claimed)
		if finding == AnswerFound && claimed.equals(answer) {
			return wouldBeRight + convention.name
		}
		if finding == SolutionExists && !j.Result.Solved {
			explanation = "there is a solution " + convention.name
		}
	}
	return explanation
}

// isCheapToSolveAgain is true of composed rules on a small grid, where a route gathers nothing that multiplies its states.
// It goes by the puzzle and not by the clock, so the grounds are the same in every run.
func (j *Judge) isCheapToSolveAgain() bool {
	const maxCells, maxRun = 1 << 14, 16
	inForce := j.Puzzle.Rules.Play
	gathers := inForce.Boxes || inForce.Doors != nil || inForce.VisitTokens != nil || inForce.WallBudget.IsSet || inForce.DangerTokens != nil
	return !gathers && j.Puzzle.Rows*j.Puzzle.Cols <= maxCells && max(inForce.MinRun.N, inForce.MaxRun.N) <= maxRun
}

// couldBeAnAnswer is false for a number that no convention gives, which spares the searches.
func (j *Judge) couldBeAnAnswer(claimed Figure) bool {
	return claimed.Value >= -1 && (claimed.IsWhole || j.Puzzle.Rules.Cost == rules.ByLength)
}

// cannotExplain spares a search. Diagonal steps leave every straight route legal, so they neither lengthen the best one nor rule it out.
func (j *Judge) cannotExplain(convention Convention, claimed Figure) bool {
	inForce := j.Puzzle.Rules
	countsSteps := inForce.Question == rules.BestRoute && (inForce.Cost == rules.PerMove || inForce.Cost == rules.PerCell)
	if !j.Result.Solved || !countsSteps || inForce.Piece != rules.Walker || inForce.Neighbours != grid.Four {
		return false
	}
	withDiagonals := inForce.Choices.With(rules.Moves, rules.EightMoves).With(rules.Diagonals, convention.Choices[rules.Diagonals])
	isWorse := claimed.Whole == -1 || claimed.Whole > j.Result.Answer.Whole
	return isWorse && convention.Choices == withDiagonals && !convention.EndsAsXY
}

// answerUnder needs no search for a figure that the regions already have.
func (j *Judge) answerUnder(convention Convention, claimed Figure) (puzzle.Answer, Finding) {
	own := j.Puzzle.Rules.Choices
	measure := convention.Choices[rules.Measure]
	figure, isKnown := j.Result.Regions.Figure(measure)
	if isKnown && measure != own[rules.Measure] && convention.Choices == own.With(rules.Measure, measure) {
		return figure, AnswerFound
	}
	return j.Solution.AnswerUnder(convention, claimed)
}

// explainMiscount notices a count of cells for one of moves, or the other way round.
func (j *Judge) explainMiscount(claimed Figure) string {
	inForce := j.Puzzle.Rules
	moves := j.Result.Moves
	switch {
	case !j.Result.Solved || inForce.Question != rules.BestRoute:
		return ""
	case j.isComposed():
		return j.explainComposedMiscount(claimed)
	case inForce.Cost == rules.PerMove && claimed.equals(puzzle.Whole(moves+1)):
		return "if it counted cells in place of moves"
	case inForce.Cost == rules.PerCell && claimed.equals(puzzle.Whole(moves)):
		return "if it counted moves in place of cells"
	default:
		return ""
	}
}

// explainComposedMiscount notices a start that was counted or left out, and a cost that was given for its tie.
func (j *Judge) explainComposedMiscount(claimed Figure) string {
	inForce := j.Puzzle.Rules.Play
	oneMore, oneLess := j.Result.Answer, j.Result.Answer
	oneMore.Whole++
	oneLess.Whole--
	countsCells := inForce.Asks == rules.AskCost && inForce.Total == rules.Sum && inForce.Charge == rules.ChargeCells
	countsSteps := inForce.Asks == rules.AskCost && inForce.Total == rules.Sum && j.Puzzle.Rules.Unit == "moves" && inForce.Stride.IsSingle()
	switch {
	case countsSteps && inForce.PortalTokens == nil && claimed.equals(oneMore):
		return "if it counted cells in place of moves"
	case countsCells && !inForce.CountsStart && claimed.equals(oneMore):
		return "with --rule count-start=true"
	case countsCells && inForce.CountsStart && claimed.equals(oneLess):
		return "with --rule count-start=false"
	case inForce.Asks == rules.AskTieCost && claimed.equals(j.Result.Cost):
		return "with --rule question=cost"
	default:
		return ""
	}
}

// choicesInForce drops the choices that would change nothing. Where the rule moves lists offsets, only the diagonals are left.
func (j *Judge) choicesInForce(choices rules.Choices) rules.Choices {
	own := j.Puzzle.Rules.Choices
	switch {
	case !j.isComposed() || own[rules.Moves] != "":
		return rules.ChoicesInForce(&rules.Spec{Kind: j.Puzzle.Rules.Preset.Kind, Choices: choices, HasGoalTray: j.Puzzle.GoalTray != nil})
	case own[rules.Diagonals] != "":
		return own.With(rules.Diagonals, choices[rules.Diagonals])
	default:
		return own
	}
}

func (j *Judge) otherConventions() []Convention {
	own := j.Puzzle.Rules.Choices
	var conventions []Convention
	seen := map[rules.Choices]bool{own: true}
	add := func(choices rules.Choices, flags string) {
		inForce := j.choicesInForce(choices)
		if !seen[inForce] {
			seen[inForce] = true
			conventions = append(conventions, Convention{Choices: inForce, name: "with " + flags})
		}
	}
	for _, rule := range rules.All() {
		for _, value := range rule.Values() {
			add(own.With(rule, value), fmt.Sprintf("--%v %s", rule, value))
		}
	}
	// The diagonals rule has an effect only with eight moves, so it may take two changes.
	eightMoves := own.With(rules.Moves, rules.EightMoves)
	for _, value := range rules.Diagonals.Values() {
		add(eightMoves.With(rules.Diagonals, value), "--moves 8 --diagonals "+string(value))
	}
	if movesIfSwapped(j.Puzzle.Start) || movesIfSwapped(j.Puzzle.Goal) {
		const name = "with the start and goal as x,y in place of row,column"
		conventions = append(conventions, Convention{Choices: own, EndsAsXY: true, name: name})
	}
	return conventions
}

func movesIfSwapped(end puzzle.End) bool { return end.Origin == puzzle.Given && end.Row != end.Col }
