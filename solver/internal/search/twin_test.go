package search

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/referee"
	"github.com/gridmill/gridmill/solver/internal/space"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// A mechanic is some ways to state a rule, and the symbols that it scatters over the grid.
type mechanic struct {
	oneIn   int
	ways    []string
	symbols string
}

var mechanics = []mechanic{
	{2, []string{"moves=8", "moves=8 diagonals=one-open", "moves=8 diagonals=both-open", "moves=knight,right", "moves=right,down",
		"moves=4,within-2:3", "moves=4,diagonal:2", "moves=within-2"}, ""},
	{3, []string{"starts=left", "goals=border goal-at-start=false", "starts=top goals=bottom"}, ""},
	{2, []string{"stride=2", "stride=4", "stride=any", "stride=any", "stride=until-blocked", "stride=number", "stride=up-to-number"}, ""},
	{8, []string{"leap=true"}, ""},
	{8, []string{"stops=o", "stops=o stop-at-goal=true"}, "o"},
	{2, []string{"cost=cells", "cost=length", "cost=numbers", "cost=numbers count-start=true", "cost=height", "cost=ascent", "cost=walls",
		"cost=turns", "cost=time", "cost=nothing"}, ""},
	{6, []string{"total=minimax", "total=maximin"}, ""},
	{4, []string{"tie=least-moves", "tie=least-cells", "tie=most-cells", "tie=most-numbers", "tie=least-turns", "tie=least-walls"}, ""},
	{10, []string{"max-climb=2", "max-drop=1"}, ""},
	{8, []string{"exits=>:right,v:down", "exits=>:right,v:down+up exit-cost=2"}, ">v"},
	{4, []string{"turn-cost=2", "turn-cost=70 heading=up", "reverse=false", "reverse-cost=1", "min-run=2", "max-run=2", "min-run=2 max-run=3"}, ""},
	{6, []string{"doors=A-B", "doors=A-B visit=a-b"}, "aAbB"},
	{8, []string{"visit=x", "visit=x goals=anywhere"}, "xx"},
	{5, []string{"portals=p", "portals=p portal-cost=3", "portals=p portal-cost=0"}, "ppppp"},
	{10, []string{"portals=q portal-use=forced", "portals=q portal-use=forced portal-cost=1"}, "qq"},
	{4, []string{"wall-budget=1", "wall-budget=3"}, ""},
	{5, []string{"danger=F", "danger=F safe-goal=true"}, "F"},
	{12, []string{"opens=before-move cost=time", "opens=on-arrival cost=time"}, ""},
	{12, []string{"boxes=true starts=top-left"}, "$.."},
	{10, []string{"thin-walls=true"}, ""},
	{2, []string{"question=count", "question=count", "question=count modulo=3", "question=exists", "question=reach", "question=farthest",
		"question=distances"}, ""},
}

func randomPuzzle(rng *rand.Rand) (stated string, tokens *grid.Tokens) {
	var symbols string
	for _, m := range mechanics {
		if rng.IntN(m.oneIn) == 0 {
			stated += " " + m.ways[rng.IntN(len(m.ways))]
			symbols += m.symbols
		}
	}
	floor := "00000#"
	for _, word := range []string{"number", "height", "ascent", "max-climb", "max-drop", "opens"} {
		if strings.Contains(stated, word) {
			floor = "11123459#"
		}
	}
	if strings.Contains(stated, "boxes") && floor[0] == '0' {
		floor = "______#"
	}
	rows, cols := 3+rng.IntN(5), 3+rng.IntN(5)
	cells := make([]byte, rows*cols)
	for i, at := range rng.Perm(len(cells)) {
		cells[at] = floor[rng.IntN(len(floor))]
		if i < len(symbols) {
			cells[at] = symbols[i]
		}
	}
	if !strings.Contains(stated, "thin-walls") {
		return stated, &grid.Tokens{Rows: rows, Cols: cols, Stride: cols, Cells: cells}
	}
	return stated, oracle.Tokens(2*rows+1, 2*cols+1, func(place grid.Cell) string {
		if place.Row%2 == 1 && place.Col%2 == 1 {
			return string(cells[place.Row/2*cols+place.Col/2])
		}
		return string("    #"[rng.IntN(5)])
	})
}

// The twin has a hash table, a binary heap and a walk for every step, and no hubs, estimates, dominance or cut rays.
func TestShortcutsChangeNoAnswer(t *testing.T) {
	var loader world.Loader
	var quick, plain engine
	var judge referee.Referee
	figures := func(r puzzle.Result, err error) string {
		return fmt.Sprint(r.Solved, r.Answer, r.Cost, r.Tie, r.Labels, err)
	}
	solved := 0
	const puzzles = 8000
	for seed := range uint64(puzzles) {
		stated, tokens := randomPuzzle(oracle.Seeded(seed))
		w, err := loader.Load(inputOf(t, stated, tokens), &halt.Watch{})
		if err != nil || w.Board == nil {
			continue
		}
		result, err := quick.solve(w, space.Options{MaxStates: manyStates})
		got, want := figures(result, err), figures(plain.solve(w, space.Options{MaxStates: manyStates, NoShortcuts: true}))
		if got != want {
			t.Errorf("seed %d,%s\n%s\ngot  %s\nwant %s", seed, stated, oracle.Format(tokens), got, want)
		}
		if err != nil || !result.Solved {
			continue
		}
		solved++
		judge.Use(&w.Puzzle)
		if _, err := judge.Check(&result); err != nil {
			t.Errorf("seed %d,%s\n%s\n%v", seed, stated, oracle.Format(tokens), err)
		}
	}
	if solved < puzzles/8 {
		t.Errorf("only %d puzzles had a solution", solved)
	}
}
