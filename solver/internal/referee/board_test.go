package referee

import (
	"math/rand/v2"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// mazeWithWall returns a maze that goes from corner to corner, and has its own symbol for a wall.
func mazeWithWall(t *testing.T, wall string, tokens *grid.Tokens) *puzzle.Puzzle {
	t.Helper()
	compiled, err := rules.Compile(&rules.Spec{Kind: rules.Maze, Symbols: []rules.Symbol{{Role: rules.Wall, Token: wall}}})
	if err != nil {
		t.Fatal(err)
	}
	p := &puzzle.Puzzle{Rules: compiled, Alphabet: compiled.Alphabet, Tokens: tokens, Rows: tokens.Rows, Cols: tokens.Cols}
	p.Goal.Cell = grid.Cell{Row: tokens.Rows - 1, Col: tokens.Cols - 1}
	return p
}

func TestAWallOfSeveralBytesStopsARoute(t *testing.T) {
	const want = "step 1, from (0, 0) to (1, 0), enters a wall"
	for _, wall := range []string{"█", "🌲", "rock", "-1"} {
		r := &Referee{}
		r.Use(mazeWithWall(t, wall, oracle.Parse(".,./"+wall+",.")))
		if _, err := r.Replay(keypad(0, 0, "26")); err == nil || err.Error() != want {
			t.Errorf("through %s: got %v, want %q", wall, err, want)
		}
		if _, err := r.Replay(keypad(0, 0, "62")); err != nil {
			t.Errorf("round %s: %v", wall, err)
		}
	}
}

func TestTheBoardHasTheRoleOfEveryToken(t *testing.T) {
	symbols := []string{".", "#", "X", "12", "rock", "rocks", "█", "🌲", string([]byte{grid.StandIn})}
	var b board
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		used := symbols[:1+rng.IntN(len(symbols)-1)]
		tokens := oracle.Tokens(1+rng.IntN(4), 1+rng.IntN(4), func(grid.Cell) string { return used[rng.IntN(len(used))] })
		p := mazeWithWall(t, symbols[rng.IntN(len(symbols))], tokens)
		b.reset(p)
		b.read()
		for cell, token := range tokens.All() {
			got, want := b.role(cell), p.Alphabet.Role(token)
			if got != want {
				t.Fatalf("seed %d: %q at %v is %v, want %v", seed, token, cell, got, want)
			}
		}
	}
}
