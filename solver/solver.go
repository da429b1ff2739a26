package solver

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gridmill/gridmill/solver/internal/certify"
	"github.com/gridmill/gridmill/solver/internal/fingerprint"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/kernel"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/referee"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// Solve returns a solution that is the caller's to keep. It shares no memory with the puzzle, and any number of
// goroutines may use it. The error is a *Fault when the puzzle is invalid or over a limit.
func Solve(ctx context.Context, p *Puzzle) (*Solution, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	solution, err := New(nil).Solve(ctx, p.clone(), 0)
	if err != nil {
		return nil, err
	}
	return solution.detach(), nil
}

// Solver solves one puzzle at a time and reuses its memory, so each goroutine needs its own, from [New].
type Solver struct {
	tables    *Tables
	alphabets rules.Cache[Alphabet]
	symbols   []rules.Symbol // holds the symbols of the options last passed to Alphabet

	loader  *world.Loader
	engines kernel.Engines
	referee referee.Referee
	hasher  fingerprint.Hasher

	certifier certify.Maker

	made      time.Time // searches are timed from it, as time.Since reads one clock where time.Now reads two
	watch     halt.Watch
	solution  Solution
	lastRules publicRules
	spare     *Solver // solves a puzzle under other conventions, to explain a wrong claim
	outliner  *outliner
}

// New returns a Solver that shares the tables with others, or has its own if they are nil.
func New(tables *Tables) *Solver {
	if tables == nil {
		tables = &Tables{}
	}
	return &Solver{tables: tables, loader: &world.Loader{}, engines: kernel.NewEngines(&tables.kernel), made: time.Now()}
}

// Solve returns a solution, which is valid until the next call and while the puzzle's grids stay as they are.
// The error is a *Fault when the puzzle is invalid or over a limit.
//
// A timeout of 0 is none. It is the better way to bound one puzzle: the shared tables go on being built for the next
// puzzle after a timeout, but their building stops when ctx ends.
func (s *Solver) Solve(ctx context.Context, p *Puzzle, timeout time.Duration) (*Solution, error) {
	if p == nil {
		return nil, &Fault{Cause: "there is no puzzle"}
	}
	s.solution.reset(s, p.Shared)
	p.fillInput(&s.solution.input)
	return s.solveInput(ctx, searchTerms{timeout: timeout, proven: p.Proven, proves: p.Prove, omitsLabels: p.OmitLabels})
}

// searchTerms say how much searching a puzzle gets.
type searchTerms struct {
	timeout time.Duration
	proven  *Route        // if set, it is replayed in place of a search
	probe   *kernel.Probe // if set, the search only tests a claim
	proves  bool

	omitsLabels bool // the caller needs no rounds or regions by cell, though a proof still does
}

// solveInput loads, searches and checks the puzzle in the solution's input.
func (s *Solver) solveInput(ctx context.Context, terms searchTerms) (*Solution, error) {
	solution := &s.solution
	timeout := terms.timeout
	// A clock takes as long to read as a small grid to load, so such a grid's time begins with its search.
	loadsAtOnce := isQuickToLoad(&solution.input)
	if loadsAtOnce {
		s.startWatch(ctx, 0)
	} else {
		s.startWatch(ctx, timeout)
	}

	loaded, err := s.loader.Load(&solution.input, &s.watch)
	if err != nil {
		return nil, publicError(err, loaded, timeout)
	}
	s.referee.Use(&loaded.Puzzle)

	began := time.Since(s.made)
	if loadsAtOnce && timeout > 0 {
		s.watch = halt.New(ctx, s.made.Add(began).Add(timeout))
	}
	if err := s.search(loaded, terms); err != nil {
		return nil, publicError(err, loaded, timeout)
	}
	solution.Took = time.Since(s.made) - began

	score, err := s.referee.Check(&solution.result)
	if err != nil {
		return nil, fmt.Errorf("gridmill's own solution failed its check, which is a bug: %w", err)
	}
	if terms.proves {
		if err := s.prove(ctx, timeout); err != nil {
			return nil, err
		}
	}
	if terms.omitsLabels && loaded.Rules.Question.LabelsCells() {
		solution.dropLabels()
	}
	solution.publish(loaded, score)
	return solution, nil
}

// isQuickToLoad reports whether a puzzle is a small grid under a kind's own rules.
func isQuickToLoad(input *world.Input) bool {
	const maxBytes = 1024
	return input.Tokens != nil && len(input.Tokens.Cells) <= maxBytes && input.Spec.Extras == ""
}

func (s *Solver) startWatch(ctx context.Context, timeout time.Duration) {
	var deadline time.Time
	if timeout > 0 {
		deadline = time.Now().Add(timeout)
	}
	s.watch = halt.New(ctx, deadline)
}

func isHalt(err error) bool {
	return errors.Is(err, halt.ErrTimeout) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

// search fills in the result. A route that an earlier search found is only priced.
func (s *Solver) search(loaded *world.World, terms searchTerms) error {
	if terms.proven != nil && isAnsweredByRoute(loaded.Rules) {
		return s.replay(*terms.proven, loaded.Rules.Play)
	}
	query := kernel.Query{World: loaded, Watch: &s.watch, Probe: terms.probe, MaxStates: s.solution.input.MaxStates}
	query.OmitsLabels = terms.omitsLabels && !terms.proves
	if shared := s.solution.shared; shared != nil {
		query.Graphs = &shared.graphs
	}
	return s.engines.Search(query, &s.solution.result)
}

// isAnsweredByRoute reports whether a best route is all that it takes to know the answer.
func isAnsweredByRoute(inForce *rules.Compiled) bool {
	asks := inForce.Play.Asks
	return !inForce.Question.LabelsCells() && (asks == rules.AskCost || asks == rules.AskTieCost)
}

func (s *Solver) replay(route Route, play *rules.Play) error {
	score, err := s.referee.Replay(route)
	result := &s.solution.result
	result.SetRoute(route.Start, route.Steps, score.Cost)
	result.Route = route
	result.Cost = score.Cost
	result.Tie = score.Tie
	if play.Asks == rules.AskTieCost {
		result.Answer = puzzle.Answer{Whole: score.Tie}
	}
	return err
}
