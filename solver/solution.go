package solver

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/gridmill/gridmill/solver/internal/fingerprint"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/referee"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// Solution is an answer, with the route or the labels that give it. A route has been replayed. Labels are checked by a proof.
type Solution struct {
	Kind       Kind
	Inferred   bool // no option named the kind, and no rule implied it
	Rules      Rules
	Rows, Cols int // 0 on a board without edges
	Solved     bool
	Question   Question
	Answer     Answer
	Unit       Unit
	Details    []byte        // key=value pairs, separated by spaces
	Took       time.Duration // the search and the building of the route

	Proof      Proof
	WhyNoProof string // the reason for NoProof

	Trail              Trail // what the route is; writers should go by Scene
	Route              Route
	Listed             bool // false when there is no route, or it is left out for its length
	Moves              int
	Straight, Diagonal int

	// Labels has a number for each cell, row after row, or -1 for none. It is nil beside a route, and under OmitLabels.
	Labels []int32

	input  world.Input
	shared *Shared
	world  *world.World
	result puzzle.Result
	owner  *Solver // lends its scratch memory; nil in a Solution that is kept

	lacksLabels bool // its rounds or regions were omitted
}

// reset empties a Solver's solution for the next puzzle, and keeps its memory.
func (s *Solution) reset(owner *Solver, shared *Shared) {
	details := s.Details[:0]
	symbols := s.input.Spec.Symbols[:0]
	*s = Solution{Details: details, shared: shared, owner: owner}
	s.input.Spec.Symbols = symbols
}

// dropLabels makes a solution under OmitLabels the same whether or not a proof needed them.
func (s *Solution) dropLabels() {
	s.result.Labels = nil
	s.lacksLabels = true
}

// publish fills in the exported fields from a result that has passed its check.
func (s *Solution) publish(loaded *world.World, score referee.Score) {
	s.world = loaded
	if loaded.Rules.Piece == rules.Composed {
		s.Question = Question(loaded.Rules.Play.Asks)
	}
	if !s.result.Solved {
		s.result = puzzle.Result{Answer: s.Question.withoutRoute()}
	}
	s.Kind = Kind(loaded.Rules.Preset.Kind)
	s.Inferred = s.input.Spec.Kind == "" && s.input.Spec.Extras == ""
	s.Rules = *s.owner.lastRules.of(loaded.Rules)
	s.Rows, s.Cols = loaded.Rows, loaded.Cols
	s.Solved = s.result.Solved
	s.Answer = Answer(s.result.Answer)
	s.Unit = Unit(loaded.Rules.Unit)
	s.Details = s.appendDetails(s.Details)
	s.Trail = trailOf(s.scene(), score)
	s.Route = s.result.Route
	s.Listed = s.result.Listed
	s.Moves = s.result.Moves
	s.Straight, s.Diagonal = score.Straight, score.Diagonal
	s.Labels = s.scene().Labels()
}

func (s *Solution) appendDetails(details []byte) []byte {
	if s.world.Rules.Question == rules.RegionFigures {
		details = s.result.Regions.Append(details)
	}
	details = s.appendWorth(details)
	if !s.Inferred {
		return details
	}
	return append(appendKey(details, "kind"), "inferred"...)
}

// detach returns a copy that does not hold on to the engines' scratch memory. Its Solver must not be used again.
func (s *Solution) detach() *Solution {
	kept := *s
	kept.owner = nil
	return &kept
}

// HasRoute reports whether the answer comes with a route or a loop. Listed says whether its steps are in Route.
func (s *Solution) HasRoute() bool { return s.Trail != NoTrail }

// HasStepCounts reports whether Straight and Diagonal describe the route. They do not describe one with a long offset or a hop.
func (s *Solution) HasStepCounts() bool { return s.HasRoute() && s.Trail != Leaps }

// Cells is how many cells the route stands on. Those that a slide passes do not count.
func (s *Solution) Cells() int {
	if s.Trail == Loop {
		return s.Moves
	}
	return s.Moves + 1
}

// AppendLength writes the route's geometric length with 8 decimals. A leap or a hop counts as a straight line.
func (s *Solution) AppendLength(text []byte) []byte {
	if s.Trail != Leaps {
		return puzzle.Length(s.Straight, s.Diagonal).Append(text)
	}
	if !s.scene().IsComposed() {
		return puzzle.AppendKnightLength(text, s.Moves)
	}
	// Adding like moves together keeps the rounding out of the decimals that are written.
	movesBySquare := map[int]int{}
	for from, to := range s.scene().Moves {
		rows, cols := to.Row-from.Row, to.Col-from.Col
		movesBySquare[rows*rows+cols*cols]++
	}
	length := 0.0
	for _, square := range slices.Sorted(maps.Keys(movesBySquare)) {
		length += float64(float64(movesBySquare[square]) * math.Sqrt(float64(square))) // The conversion forbids a fused add.
	}
	return strconv.AppendFloat(text, length, 'f', 8, 64)
}

// Fingerprint returns a hash of the puzzle that is the same however it is turned, mirrored or spelled, and whichever
// of its ends is the start, so long as that leaves its answer the same. Under rules that no kind has, only the spelling may differ.
func (s *Solution) Fingerprint() uint64 {
	var sharedHashes *fingerprint.Shared
	if s.shared != nil && s.shared.cells.IsUsedBy(s.world) {
		sharedHashes = &s.shared.hashes
	}
	return s.lender().hasher.Of(s.world, s.result.Answer, sharedHashes)
}

// lender returns a Solver whose scratch memory may be used for this solution's puzzle.
// A kept solution takes a new one each time, so that goroutines can share the solution.
func (s *Solution) lender() *Solver {
	if s.owner != nil {
		return s.owner
	}
	lender := New(nil)
	lender.referee.Use(&s.world.Puzzle)
	return lender
}
