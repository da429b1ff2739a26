package solver

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// BenchmarkProof makes and checks a certificate. Its metric searches is that time over the time of one textbook search of the puzzle.
func BenchmarkProof(b *testing.B) {
	for _, name := range []string{
		"crossing", "maze", "knight", "breach", "weighted", "octile", "island", "regions",
		"knight question=count", "octile turn-cost=3", "breach cost=moves wall-budget=3", "breach cost=moves question=distances",
		"weighted total=minimax", "weighted tie=least-turns",
	} {
		b.Run(name, func(b *testing.B) {
			kind, stated, _ := strings.Cut(name, " ")
			side := 201
			if stated != "" {
				side = 61
			}
			solver := New(nil)
			p := withRules(b, largePuzzle(Kind(kind), side), stated)
			if name == "breach" {
				p.Grid = (*Grid)(oracle.Spell(oracle.Noise(oracle.Seeded(1), side, side, 0.6), "1", "0")) // Fewer walls leave a way round.
			}
			solution, err := solver.Solve(b.Context(), p, 0)
			if err != nil || !solution.Solved || solution.Proof != Proved {
				b.Fatalf("it is not solved and proved: %v", err)
			}
			var searching time.Duration
			for b.Loop() {
				if err := solver.prove(b.Context(), 0); err != nil {
					b.Fatal(err)
				}
				b.StopTimer()
				began := time.Now()
				searchPlainly(solver)
				searching += time.Since(began)
				b.StartTimer()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(searching), "searches")
		})
	}
}

func searchPlainly(solver *Solver) {
	w := solver.solution.world
	open := w.Open
	if w.Rules.Cost == rules.PerWall {
		open = oracle.Empty(w.Rows, w.Cols)
	}
	price := func(from, to Cell) float64 {
		switch {
		case w.Rules.Cost == rules.ByCellNumber:
			return float64(w.CostAt(to))
		case w.Rules.Cost == rules.PerWall && w.Open.Has(to):
			return 0
		default:
			return oracle.Length(from, to)
		}
	}
	switch {
	case w.Rules.Piece == rules.Composed:
		oracle.SurveyGame(solver.referee.Game(), w.Rules.Play, math.MaxInt)
	case w.Land != nil:
		var land []Cell
		for cell := range w.Tokens.All() {
			if w.Land.Has(cell) {
				land = append(land, cell)
			}
		}
		oracle.Distances(oracle.Walker(w.Land, w.Rules.Neighbours), land...)
	case w.Rules.Piece == rules.Jumper:
		oracle.Distances(oracle.Knight(open), w.Start.Cell)
	case w.Rules.Cost == rules.PerMove, w.Rules.Cost == rules.PerCell:
		oracle.Distances(oracle.Walker(open, w.Rules.Neighbours), w.Start.Cell)
	default:
		oracle.Cheapest(oracle.Walker(open, w.Rules.Neighbours), price, w.Start.Cell, w.Goal.Cell)
	}
}
