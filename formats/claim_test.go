package formats

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver"
)

func TestVerdicts(t *testing.T) {
	const maze, island = "S..\n.#.\n..G\n...\n", "......\n.####.\n......\n"
	for _, c := range []struct{ flags, puzzle, claim, want string }{
		{"", maze, " 4.0\r\n", "correct 4"},
		{"", maze, "5", "wrong 5 .*counted cells"},
		{"", maze, "3", "wrong 3 .*--moves 8"},
		{"", maze, "impossible", "wrong -1"},
		{"", maze, "4 apples", "unreadable"},
		{"", maze, "RRDD", "correct 4"},
		{"", maze, "down, down, right, right", "correct 4"},
		{"", maze, `["S","S","E","E"]`, "correct 4"},
		{"", maze, "YES\n4\nDDRR\n", "correct 4"},
		{"", maze, "YES 6 DDRR", "wrong 6"},
		{"", maze, "DDDRRU", "longer 6"},
		{"", maze, "RDDR", `illegal .*step 2, .*wall`},
		{"", maze, "RRD", `illegal .*after step 3`},
		{"", maze, "(0,0) -> (1,0) -> (2,0) -> (2,1) -> (2,2)", "correct 4"},
		{"", maze, "[[0,0],[0,1],[9,9]]", `illegal .*step 2, .*jumps`},
		{"", maze, "S**\n.#*\n..G\n...\n", "correct 4"},
		{"", maze, "Soo.#o..G...", "correct 4"},
		{"", maze, "S..\no#.\no.G\nooo\n", "longer 6"},
		{"", maze, "Soo\n.#o\n..G\no..\n", "illegal"},
		{"", maze, "So.\n.#o\n..G\n...\n", `illegal .*step 2`},
		{"", maze, `{"gridmill": {"answer": 4, "path": [[0,0],[0,1],[0,2],[1,2],[2,2]]}}`, "correct 4"},
		{"start=0,0 goal=0,4", ".S.G.\n#####\n", "oSoGo\n#####\n", "correct 4"},
		{"moves=8", "S.\n.G\n", "DR", "correct 1"},
		{"moves=8", "S#\n.G\n", "down-right", `illegal .*step 1, .*corner`},
		{"kind=maze start=0,1 goal=0,0", ".#.\n...\n...\n", "1", `wrong 1 .*x,y`},
		{"kind=regions", "#.#\n", "1", `wrong 1 .*--measure largest`},
		{"kind=regions", "#.#\n", "7 . 3", "correct 2"},
		{"kind=spread", "211\n", "0 1 1", `wrong .*\(0, 2\)`},
		{"kind=tiles", "1 2\n0 3\n", "UDR", "longer 3"},
		{"", island, "6 + 4√2", "correct 11.65685425"},
		{"", island, "11,66", "correct 11.66"},
		{"", island, "11.64", "wrong"},
		{"", island, "oooooo\no####o\noooooo\n", "longer 14.00000000"},
		{"", island, "(0,0) (0,1) (1,0)", `illegal .*leaves out the land`},
	} {
		eachSolved("a.txt", strings.NewReader(c.puzzle), configOf(t, c.flags), nil, func(e *Entry, s *solver.Solver, solution *solver.Solution, err error) {
			if err != nil {
				t.Fatal(err)
			}
			judged, err := s.Judge(t.Context(), e.ReadClaim([]byte(c.claim), solution), 0)
			if got := fmt.Sprint(judged.Verdict, " ", judged.Expected, " ", judged.Grounds); err != nil || !regexp.MustCompile("^"+c.want).MatchString(got) {
				t.Errorf("%q on %q: got %s (%v), want %s", c.claim, c.puzzle, got, err, c.want)
			}
		})
	}
}

func randomPuzzle(rng *rand.Rand, kind solver.Kind) string {
	rows, cols := 1+rng.IntN(7), 1+rng.IntN(7)
	symbols := map[solver.Kind][]string{"weighted": {"0", "0", "1", "25", "#"}, "spread": {"0", "1", "1", "1", "2"}}[kind]
	if symbols == nil {
		symbols = []string{"0", "0", "0", "1"}
	}
	if kind == "tiles" {
		rows, cols = min(rows, 2), min(cols, 3)
	}
	tray, lines := rng.Perm(rows*cols), make([]string, rows)
	for r := range lines {
		cells := make([]string, cols)
		for c := range cells {
			if cells[c] = symbols[rng.IntN(len(symbols))]; kind == "tiles" {
				cells[c] = fmt.Sprint(tray[r*cols+c])
			} else if kind == "island" && min(r, c, rows-1-r, cols-1-c) == 0 {
				cells[c] = "0"
			}
		}
		lines[r] = `["` + strings.Join(cells, `","`) + `"]`
	}
	ends := fmt.Sprintf(`"start": [%d,%d], "end": [%d,%d],`, rng.IntN(rows), rng.IntN(cols), rng.IntN(rows), rng.IntN(cols))
	if kind == "tiles" {
		ends = ""
	}
	return fmt.Sprintf(`{"kind": %q, %s "rules": {"moves": %d, "diagonals": %q}, "grid": [%s]}`,
		kind, ends, 4<<rng.IntN(2), solver.RuleValues("diagonals")[rng.IntN(3)], strings.Join(lines, ","))
}

func TestEveryAnswerFormatReadsBackAsCorrect(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for _, kind := range solver.Kinds() {
		for i := range 300 {
			puzzle := randomPuzzle(rng, kind.Kind)
			eachSolved([]string{"lone.json", "several.jsonl"}[i%2], strings.NewReader(puzzle), configOf(t, ""), make([]byte, 1024), func(e *Entry, s *solver.Solver, solution *solver.Solution, err error) {
				if err != nil && strings.Contains(err.Error(), "no land") {
					return
				} else if err != nil {
					t.Fatalf("%s: %v", puzzle, err)
				}
				for _, name := range []string{"number", "directions", "judge", "drawing"} {
					format, _ := ParseAnswerFormat(name)
					answer, _ := e.AppendAnswer(nil, format, "id", Outcome{Solution: solution})
					judged, err := s.Judge(t.Context(), e.ReadClaim(answer, solution), 0)
					if err != nil || judged.Verdict != solver.Correct || i%2 == 1 && strings.Count(string(answer), "\n") != 1 {
						t.Fatalf("%s as %s: %q is %v (%v)", puzzle, name, answer, judged, err)
					}
				}
			})
		}
	}
}
