package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/formats/internal/fault"
	"github.com/gridmill/gridmill/solver"
)

// take hands a Builder a table's row, given as names and values in turn.
func take(b *Builder, row ...string) (Labels, error) {
	values := &Values{}
	values.Reset(nil, 1)
	for pair := range slices.Chunk(row, 2) {
		values.Add(NameOf([]byte(pair[0])), Value{Form: TableCell, Raw: []byte(pair[1])})
	}
	return b.Take(values)
}

func TestEverySpellingIsFoundInAnyStyle(t *testing.T) {
	for _, row := range spellingTable() {
		for _, name := range row.names {
			for _, written := range []string{name, strings.ToUpper(name), " " + strings.ReplaceAll(name, "_", "-")} {
				if got := NameOf([]byte(written)).Key(); got != row.key {
					t.Errorf("%q is key %d, want %d", written, got, row.key)
				}
			}
		}
	}
	if got := NameOf([]byte("difficulty")).Key(); got != Unknown {
		t.Errorf("an unknown name is key %d", got)
	}
}

func TestEveryKeyHasAUsualName(t *testing.T) {
	for key := Unknown + 1; key < keyCount; key++ {
		if name := key.Name(); name.Key() != key {
			t.Errorf("key %d is named %q", key, name.Text)
		}
	}
	if got := Goal.Name().Text; string(got) != "goal" {
		t.Errorf("the goal is named %q", got)
	}
}

func TestTheEarlierSpellingCounts(t *testing.T) {
	for _, row := range [][]string{{"expected", "3", "answer", "4"}, {"answer", "4", "expected", "3"}} {
		labels, err := take(NewBuilder(solver.New(nil)), row...)
		if err != nil || string(labels.Claim) != "3" || string(labels.Reply) != "4" {
			t.Errorf("%q: got %q, %v", row, labels, err)
		}
	}
}

func TestAMissingClaimIsNone(t *testing.T) {
	for _, missing := range []string{"", " ", "NA", "NaN", "nan"} {
		if labels, err := take(NewBuilder(solver.New(nil)), "expected", missing); err != nil || labels.Claim != nil {
			t.Errorf("%q: got %q, %v", missing, labels.Claim, err)
		}
	}
}

func TestFlagsAreOverTheRecordAndThatOverTheFolder(t *testing.T) {
	b := NewBuilder(solver.New(nil))
	if _, err := take(b, "grid", "0000", "kind", "maze", "rules", "moves=8", "start_row", "1", "start_col", "0"); err != nil {
		t.Fatal(err)
	}
	options := Options{
		Flags:    solver.Options{Kind: solver.Crossing},
		Folder:   solver.Options{Kind: solver.Octile, Rules: solver.Rules{Moves: 4, Diagonals: solver.DiagonalsAlways}},
		MaxCells: 4,
	}
	var puzzle solver.Puzzle
	if err := b.Build(&puzzle, &options); err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintf("%s %s %v", puzzle.Kind, puzzle.Rules, puzzle.Start == solver.At(solver.Cell{Row: 1}))
	if want := "crossing moves=8 diagonals=always true"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAFaultInAValueIsPlacedWithinIt(t *testing.T) {
	for grid, want := range map[string]fault.Place{
		`"0,0\n0,0\n,0"`:         {Line: 5, GridLine: 3, Column: 1},
		`["00", "00", "0"]`:      {Line: 5, GridRow: 3},
		"[[0, 0],\n[0, null]]":   {Line: 6, GridRow: 2, Column: 2},
		"[[0, 0],\n\n[0, 0, 0]]": {Line: 7, GridRow: 2},
	} {
		var values Values
		values.Reset([]byte(grid), 5)
		values.Add(BareGrid, Value{Form: JSON, Raw: []byte(grid)})
		b := NewBuilder(solver.New(nil))
		if _, err := b.Take(&values); err != nil {
			t.Fatal(err)
		}
		err := b.Build(&solver.Puzzle{}, &Options{MaxCells: 100})
		if got, ok := errors.AsType[*fault.Fault](err); !ok || got.Place != want {
			t.Errorf("%s: got %v, want it at %+v", grid, err, want)
		}
	}
}

func TestParsePlace(t *testing.T) {
	cell := solver.At(solver.Cell{Row: 1, Col: 2})
	for written, want := range map[string]solver.Place{
		"1,2": cell, "(1.0, 2)": cell, `{"Col": 2, "row": 1}`: cell, ",": {Token: ","}, "door": {Token: "door"},
		"1,2,3": {}, `{"row": 1, "row": 2}`: {}, "": {},
	} {
		got, err := ParsePlace("start", []byte(written))
		if got != want || (err != nil) != (want == solver.Place{}) {
			t.Errorf("%q: got %v, %v", written, got, err)
		}
	}
}
