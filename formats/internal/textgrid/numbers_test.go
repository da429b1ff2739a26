package textgrid

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver"
)

// anyNumberRow is mostly numbers. Now and then it has a wall, or something that makes it untidy.
func anyNumberRow(rng *rand.Rand, cols int, separator string) string {
	cells := make([]string, cols)
	limit := []int{10, 30, 1000, 1e9}[rng.IntN(4)]
	for i := range cells {
		cells[i] = strconv.Itoa(rng.IntN(limit))
	}
	if rng.IntN(3) == 0 {
		odd := []string{"#", "#", "007", "1#", "", " 5", "2.0", `"12"`, "é", "-1", "/", ":"}
		cells[rng.IntN(cols)] = odd[rng.IntN(len(odd))]
	}
	return strings.Join(cells, separator)
}

func TestPlainNumbersMatchTheirPattern(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 0))
	pattern := regexp.MustCompile(`^[0-9#]+(,[0-9#]+)*$`)
	for range 5000 {
		row := []byte(anyNumberRow(rng, 8+rng.IntN(12), ","))
		if rng.IntN(2) == 0 {
			row[rng.IntN(len(row))] = []byte{',', byte(rng.IntN(256))}[rng.IntN(2)]
		}
		if got := arePlainNumbers(row, ','); got != pattern.Match(row) {
			t.Fatalf("%q: got %v", row, got)
		}
	}
}

// A space at the end of each line changes no cell, and keeps every row from being plain.
func TestPlainRowsAreReadAsUntidyOnesAre(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 0))
	plainRows := 0
	for range 2000 {
		separator := []string{",", ";", "\t", " "}[rng.IntN(4)]
		cols := 3 + rng.IntN(12)
		hasIndex := rng.IntN(4) == 0
		var content string
		if hasIndex {
			content = "id"
			for col := range cols {
				content += separator + strconv.Itoa(col)
			}
			content += "\n"
		}
		for row := range 1 + rng.IntN(5) {
			if hasIndex {
				content += strconv.Itoa(row) + separator
			}
			content += anyNumberRow(rng, cols, separator) + "\n"
		}
		style := []string{"weighted", "weighted csv", "weighted rows", "weighted wall=12"}[rng.IntN(4)]
		plain := afterLines(t, style, content)
		untidy := afterLines(t, style, strings.ReplaceAll(content, "\n", " \n"))
		got := plain.gridOrError(plain.parseUntidy()) + plain.allNotes()
		want := untidy.gridOrError(untidy.parseUntidy()) + untidy.allNotes()
		if got != want {
			t.Fatalf("%s %q: got %q, want %q", style, content, got, want)
		}
		if plain.plainBytes() > 0 {
			plainRows++
		}
	}
	if plainRows < 1000 {
		t.Errorf("only %d grids had a plain row", plainRows)
	}
}

func TestAddNumbers(t *testing.T) {
	checkCases(t, func(_, content string) string {
		var grid solver.Grid
		var room []byte
		if !AddNumbers(&grid, []byte(content), &room) {
			return "declined" + string(grid.Cells)
		}
		grid.Shape(len(grid.Cells))
		return string(AppendRows(nil, &grid, false, "/"))
	}, []textCase{
		{"", "10,2,300,4", " 10   2 300   4"},
		{"", "10, 2,300, 4", " 10   2 300   4"},
		{"", "10, 2 300, 4", "declined"},
		{"", "10, 2, 3.5, 4", "declined"},
		{"", "10, 2, #, 400", "declined"},
		{"", "10, 2, 300, ", "declined"},
	})
}
