package referee

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

func TestTheRefereeCannotUseAnEngineOrItsLayers(t *testing.T) {
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}").Output()
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, importPath := range strings.Fields(string(listing)) {
		if strings.Contains(importPath, "/gridmill/") {
			got = append(got, path.Base(importPath))
		}
	}
	slices.Sort(got)
	if want := []string{"grid", "halt", "play", "puzzle", "referee", "rules"}; !slices.Equal(got, want) {
		t.Errorf("the referee is built from %v, want %v", got, want)
	}
}

// refereeOf referees a puzzle that goes from corner to corner.
func refereeOf(t *testing.T, kind rules.Kind, choices rules.Choices, text string) *Referee {
	t.Helper()
	compiled, err := rules.Compile(&rules.Spec{Kind: kind, Choices: choices})
	if err != nil {
		t.Fatal(err)
	}
	tokens := oracle.Parse(text)
	p := &puzzle.Puzzle{Rules: compiled, Alphabet: compiled.Alphabet, Tokens: tokens, Rows: tokens.Rows, Cols: tokens.Cols}
	p.Goal.Cell = grid.Cell{Row: tokens.Rows - 1, Col: tokens.Cols - 1}
	r := &Referee{}
	r.Use(p)
	return r
}

func keypad(row, col int, keys string) grid.Route {
	return grid.Route{Start: grid.Cell{Row: row, Col: col}, Steps: oracle.Steps(keys)}
}

func TestRoutesArePricedOrRefusedAtTheirFirstFoul(t *testing.T) {
	const island = "...../..#../....."
	const dearest = "0,9223372036854775807,1"
	none := rules.Choices{}
	oneOpen := rules.Choices{rules.Diagonals: rules.OneOpen}
	knightMove := grid.Route{Steps: []grid.Step{grid.StepBy(1, 2)}}
	for _, test := range []struct {
		kind    rules.Kind
		choices rules.Choices
		grid    string
		route   grid.Route
		want    string
	}{
		{rules.Maze, none, "../#.", keypad(0, 0, "62"), "2"},
		{rules.Maze, none, "../#.", keypad(0, 0, "26"), "step 1, from (0, 0) to (1, 0), enters a wall"},
		{rules.Maze, none, "../#.", keypad(0, 0, "3"), "step 1, from (0, 0) to (1, 1), is not a move of these rules"},
		{rules.Maze, none, "../#.", keypad(0, 0, "65"), "step 2, from (0, 1) to (0, 1), is not a move of these rules"},
		{rules.Maze, none, "../#.", keypad(0, 0, "66"), "step 2, from (0, 1) to (0, 2), leaves the grid"},
		{rules.Maze, none, "../#.", keypad(0, 0, "6"), "after step 1 the route ends at (0, 1), not at the goal (1, 1)"},
		{rules.Maze, none, "../#.", keypad(0, 1, "2"), "step 1 begins at (0, 1), not at the start (0, 0)"},
		{rules.Maze, none, "#./..", keypad(0, 0, "62"), "step 1 begins at (0, 0), where no route may stand"},
		{rules.Maze, none, "../..", grid.Route{Steps: []grid.Step{grid.Jump}}, "step 1, from (0, 0), jumps to a cell that no move reaches"},
		{rules.Crossing, none, "01/10", keypad(0, 0, "3"), "2"},
		{rules.Crossing, oneOpen, "00/10", keypad(0, 0, "3"), "2"},
		{rules.Crossing, oneOpen, "01/10", keypad(0, 0, "3"), "step 1, from (0, 0) to (1, 1), cuts a corner that diagonals=one-open forbids"},
		{rules.Octile, none, "00/10", keypad(0, 0, "3"), "step 1, from (0, 0) to (1, 1), cuts a corner that diagonals=both-open forbids"},
		{rules.Octile, none, "000/000", keypad(0, 0, "36"), "2.41421356"},
		{rules.Breach, none, "##/.#", keypad(0, 0, "62"), "2"},
		{rules.Weighted, none, "99,10/-1,7", keypad(0, 0, "62"), "17"},
		{rules.Weighted, none, "99,10/-1,7", keypad(0, 0, "26"), "step 1, from (0, 0) to (1, 0), enters a wall"},
		{rules.Weighted, none, dearest, keypad(0, 0, "66"), "step 2, from (0, 1) to (0, 2), takes the cost past the largest sum"},
		{rules.Knight, none, ".##/##.", knightMove, "1"},
		{rules.Knight, none, ".##/###", knightMove, "step 1, from (0, 0) to (1, 2), lands on a wall"},
		{rules.Knight, none, "../..", knightMove, "step 1, from (0, 0) to (1, 2), leaves the board"},
		{rules.Knight, none, "../..", keypad(0, 0, "3"), "step 1, from (0, 0) to (1, 1), is not a knight's move"},
		{rules.Island, none, island, keypad(0, 2, "3179"), "5.65685425"},
		{rules.Island, none, island, keypad(0, 2, "317"), "after step 3 the loop ends at (1, 1) and is not closed"},
		{rules.Island, none, island, keypad(0, 2, "2"), "step 1, from (0, 2) to (1, 2), goes on land"},
		{rules.Island, none, island, keypad(0, 2, "6646"), "step 3, from (0, 4) to (0, 3), meets the loop again"},
		{rules.Island, none, island, keypad(0, 0, "6248"), "the loop leaves out the land at (1, 2)"},
		{rules.Island, none, island, keypad(0, 3, "6248"), "the loop leaves out the land at (1, 2)"},
		{rules.Tiles, none, "_2/13", keypad(0, 0, "26"), "2"},
		{rules.Tiles, none, "_2/13", keypad(0, 0, "62"), "after step 2 the tray is not in order"},
		{rules.Tiles, none, "_1/23", keypad(0, 0, ""), "after step 0 the tray is not in order"},
		{rules.Tiles, rules.Choices{rules.BlankEnds: rules.First}, "_1/23", keypad(0, 0, ""), "0"},
		{rules.Tiles, none, "_2/13", keypad(0, 0, "8"), "step 1, from (0, 0) to (-1, 0), takes the blank off the tray"},
		{rules.Tiles, none, "_2/13", keypad(0, 0, "3"), "step 1, from (0, 0) to (1, 1), is not a slide"},
	} {
		score, err := refereeOf(t, test.kind, test.choices, test.grid).Replay(test.route)
		got := score.Cost.String()
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%s %s: got %q, want %q", test.kind, test.grid, got, test.want)
		}
	}
}

func TestLabelsMustBeRightInEveryCell(t *testing.T) {
	rounds := puzzle.Result{Solved: true, Answer: puzzle.Whole(3), Labels: []int32{0, 1, 2, 1, -1, 3}}
	regions := puzzle.Result{
		Solved:  true,
		Answer:  puzzle.Whole(2),
		Labels:  []int32{1, -1, 2, 1, -1, 2},
		Regions: puzzle.Regions{Count: 2, Largest: 2, Perimeter: 12, Shapes: 1},
	}
	for r, right := range map[*Referee]puzzle.Result{
		refereeOf(t, rules.Spread, rules.Choices{}, "211/101"):  rounds,
		refereeOf(t, rules.Regions, rules.Choices{}, "#.#/#.#"): regions,
	} {
		kind := r.puzzle.Rules.Preset.Kind
		if err := r.AuditLabels(&right, &halt.Watch{}); err != nil {
			t.Fatalf("%s: %v", kind, err)
		}
		for i := range right.Labels {
			spoiled := right
			spoiled.Labels = slices.Clone(right.Labels)
			spoiled.Labels[i]++
			if err := r.AuditLabels(&spoiled, &halt.Watch{}); err == nil {
				t.Errorf("%s passes with the labels %v", kind, spoiled.Labels)
			}
		}
		spoiled := right
		spoiled.Answer.Whole++
		if err := r.AuditLabels(&spoiled, &halt.Watch{}); err == nil {
			t.Errorf("%s passes with the answer %v", kind, spoiled.Answer)
		}
	}
}
