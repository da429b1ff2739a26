package datasets

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver"
)

// Users publish seeds in place of puzzles, so these sums must never change.
func TestASeedGivesTheSameBytesForGood(t *testing.T) {
	want := map[solver.Kind]string{
		"crossing": "da253e0135c8606f",
		"maze":     "b3e935eea07242dd",
		"knight":   "2ab3d2daf0222f29",
		"island":   "47b3617717448598",
		"breach":   "fee0bd352c0a0f69",
		"weighted": "9fe50110e4789778",
		"octile":   "8da655fe3ef50f3a",
		"spread":   "79bb57443b64fd00",
		"regions":  "567ac021122fd0d2",
		"tiles":    "6919eaeaab42672b",
	}
	sparse := 0.2
	for _, about := range solver.Kinds() {
		sum := sha256.New()
		for i, format := range []Format{text, jsonFiles, jsonLines, csvFiles} {
			recipe := Recipe{Kind: about.Kind, Count: 4, Rows: 9 + i, Cols: 20 + 7*i, Seed: 7, Format: format, Solvable: i == 1}
			if about.Kind == "tiles" {
				recipe.Rows, recipe.Cols = 2+i/2, 3+i/3*2
			} else if i == 2 {
				recipe.Density = &sparse
			}
			dir := t.TempDir()
			if err := Generate(t.Context(), dir, recipe); err != nil {
				t.Fatal(about.Kind, format, err)
			}
			names, _ := filepath.Glob(filepath.Join(dir, "*"))
			for _, name := range names {
				data, _ := os.ReadFile(name)
				fmt.Fprintf(sum, "%s %q\n", filepath.Base(name), data)
			}
		}
		if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != want[about.Kind] {
			t.Errorf("%q: %q,", about.Kind, got)
		}
	}
}

func TestARequestThatCannotBeMetLeavesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "set")
	err := Generate(t.Context(), dir, Recipe{Kind: "crossing", Count: 2, Rows: 3, Cols: 3, Format: text, LeastAnswer: 50})
	if _, gone := os.Stat(dir); err == nil || !strings.Contains(err.Error(), "the largest answer in 5000 tries was 4") || gone == nil {
		t.Errorf("%v; the folder: %v", err, gone)
	}
}
