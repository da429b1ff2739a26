package formats

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/solver"
)

func fuzzFlags(pick uint8) string {
	all := []string{"", "", "header", "kind=maze", "kind=knight", "kind=island", "kind=weighted", "kind=spread", "kind=regions", "symbol:wall=██ field:grid=a.0"}
	return all[int(pick)%len(all)]
}

// fuzzFile holds that no input panics or trips gridmill's own check, and that records cover their file with no gap.
func fuzzFile(f *testing.F, name string, seeds ...string) {
	f.Helper()
	for i, seed := range seeds {
		f.Add([]byte(seed), uint8(0))
		f.Add([]byte(seed), uint8(i+3))
	}
	f.Fuzz(func(t *testing.T, data []byte, pick uint8) {
		var raw []byte
		whole := encodingOf(data) == nil
		eachSolved(name, bytes.NewReader(data), configOf(t, fuzzFlags(pick)), make([]byte, 4096), func(e *Entry, _ *solver.Solver, solution *solver.Solution, err error) {
			if err != nil && strings.Contains(e.Explain(err), "which is a bug") && !bytes.Contains(data, []byte("bug")) {
				t.Fatal(err)
			}
			e.Annotate(nil, Outcome{Solution: solution, Status: "any"})
			raw, whole = append(raw, e.record.raw...), whole && e.record.fault == nil
		})
		if whole && !bytes.Equal(raw, data) {
			t.Fatalf("the records hold %q", raw)
		}
	})
}

func FuzzText(f *testing.F) {
	fuzzFile(f, "a.txt", "S  #\n#\n##G#\n", "8 0 0 7 7\n", "Title\n3 3\n...\n.#.\n...\n\n```\n0 1\n```", "x = [[0, 1.0],\n ['1', 0]]", "  0 1\n0 2 1 # a note\n1 1 1\n", "|a|b|\n|--|--|\n|0|1|")
}

func FuzzCSV(f *testing.F) {
	fuzzFile(f, "a.csv", ",0,1\n0,S,\"0\"\n1, ,G\n", "n,start,goal\n8,\"(0, 0)\",\"1,2\"\n", "sep=;\nTitle;\n0,0;1\n;\n", "id,grid,rules\n1,\"00\n01\",moves=4\n2,\"[[0]]\"")
}

func FuzzJSON(f *testing.F) {
	fuzzFile(f, "a.json", `{"grid": ["S.", ".G"], "rules": {"moves": 8}}`, `[{"n": 8, "start": [0, 0], "goal": "(1, 2)"}, [[0]]]`, "[[0, 1.0], [\"1\", 0]]\n{\"a\": [\"0\\n0\"]}", `{"kind": "tiles", "grid": "1 2 0 3", "goal": [0,1,2,3], "cols": 2}`)
}

func FuzzJSONLines(f *testing.F) {
	fuzzFile(f, "a.jsonl", "{\"grid\": \"0\"}\n{\"grid\": [[0\n# note\n[[1]] x\n")
}

func FuzzScenario(f *testing.F) { fuzzFile(f, "a.scen", "version 1\n0\tm.map\t3\t2\t0\t0\t2\t0\t4\n") }

func FuzzMap(f *testing.F) {
	f.Add([]byte("type octile\r\nheight 1\r\nwidth 2\r\nmap\r\n.@\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := ReadMap(data, DefaultLimits()); err == nil && m.grid.Rows*m.grid.Cols != len(m.grid.Cells) {
			t.Fatalf("%dx%d with %d cells", m.grid.Rows, m.grid.Cols, len(m.grid.Cells))
		}
	})
}

func FuzzClaim(f *testing.F) {
	for i, seed := range []string{"RRDD", "1+2√2", "YES 4 (0,0) (0,1)", `["oo0", "01o", "00o"]`, `{"answer": [[0, 0]]}`, "1 1 1\n1 . 1\n1 1 1"} {
		f.Add([]byte(seed), uint8(i))
	}
	f.Fuzz(func(t *testing.T, claim []byte, pick uint8) {
		kind := solver.Kinds()[int(pick)%len(solver.Kinds())].Kind
		eachSolved("a.txt", strings.NewReader("000\n010\n000\n"), configOf(t, "kind="+string(kind)), make([]byte, 64), func(e *Entry, s *solver.Solver, solution *solver.Solution, err error) {
			if err != nil {
				return
			}
			if judged, err := s.Judge(t.Context(), e.ReadClaim(claim, solution), 0); err != nil || judged.Verdict == "" {
				t.Fatal(judged, err)
			}
		})
	})
}

// The scanner takes what encoding/json takes, and beyond that only NaN, Infinity and tabs in strings.
func FuzzJSONScanner(f *testing.F) {
	f.Add([]byte(`{"a": [1,2,3,4,5,6, 7, 8, 9, -0.5e3, true, null, "\u00e9\n"], "": {}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		data = bytes.Trim(data, " \t\r\n")
		lenient := bytes.ContainsAny(data, "NI\t")
		if got, want := jsonscan.Valid(data, 10_000), json.Valid(data); got != want && (want || !lenient) {
			t.Fatalf("valid is %v", got)
		}
	})
}
