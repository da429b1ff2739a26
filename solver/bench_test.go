package solver

import (
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// BenchmarkKinds loads, searches and checks a 301x301 puzzle of each kind, beside the tests' textbook search of it.
// That one keeps its cells in maps; package bitbfs has a tighter one for crossing and maze.
func BenchmarkKinds(b *testing.B) {
	for _, about := range Kinds() {
		p := largePuzzle(about.Kind, 301)
		if about.Kind == Tiles {
			p = puzzleOf(Tiles, "867/254/301")
		}
		b.Run(string(about.Kind), func(b *testing.B) { benchmarkSolving(b, p) })
		b.Run(string(about.Kind)+"-textbook", func(b *testing.B) {
			solution, err := Solve(b.Context(), p)
			if err != nil {
				b.Fatal(err)
			}
			search := textbookSearch(solution.Kind, solution.world)
			for b.Loop() {
				search()
			}
		})
	}
}

// BenchmarkSmallPuzzle shows what a puzzle costs besides its search.
func BenchmarkSmallPuzzle(b *testing.B) {
	b.ReportAllocs()
	benchmarkSolving(b, puzzleOf("", "0010/1010/1000/0110"))
}

func benchmarkSolving(b *testing.B, p *Puzzle) {
	s := New(nil)
	for b.Loop() {
		if _, err := s.Solve(b.Context(), p, 0); err != nil {
			b.Fatal(err)
		}
	}
}

func textbookSearch(kind Kind, w *world.World) func() {
	everywhere := oracle.Noise(oracle.Seeded(0), w.Rows, w.Cols, 0)
	cheapest := func(open *grid.Bits, price oracle.Price) func() {
		return func() { oracle.Cheapest(oracle.Walker(open, w.Rules.Neighbours), price, w.Start.Cell, w.Goal.Cell) }
	}
	flood := func(graph oracle.Graph) func() {
		return func() { oracle.Distances(graph, w.Start.Cell) }
	}
	switch kind {
	case Knight:
		return flood(oracle.Knight(w.Open))
	case Octile:
		return cheapest(w.Open, oracle.Length)
	case Weighted:
		return cheapest(w.Open, func(_, to Cell) float64 { return float64(w.CostAt(to)) })
	case Breach:
		return cheapest(everywhere, func(_, to Cell) float64 {
			if w.Open.Has(to) {
				return 0
			}
			return 1
		})
	case Regions, Island: // either must at least flood the grid
		return flood(oracle.Walker(everywhere, grid.Four))
	case Spread:
		return flood(oracle.Walker(w.Fresh, grid.Four))
	case Tiles:
		return func() { oracle.Distances(traysAfterOneSlide, [9]int64(w.Tray)) }
	default:
		return flood(oracle.Walker(w.Open, w.Rules.Neighbours))
	}
}

func traysAfterOneSlide(tray [9]int64) (trays [][9]int64) {
	for from := range tray {
		for to := range tray {
			areNeighbours := grid.Abs(from/3-to/3)+grid.Abs(from%3-to%3) == 1
			if tray[to] == 0 && areNeighbours {
				after := tray
				after[from], after[to] = 0, tray[from]
				trays = append(trays, after)
			}
		}
	}
	return trays
}
