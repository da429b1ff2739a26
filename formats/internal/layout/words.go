package layout

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/xrash/smetrics"

	"github.com/gridmill/gridmill/formats/internal/record"
	"github.com/gridmill/gridmill/formats/internal/wording"
)

// A meaning is what a word of a pattern stands for.
type meaning uint8

// The meanings. Those up to title are values that an answer can repeat.
const (
	parameter meaning = iota
	caseCount
	rowCount
	colCount
	side
	startCell
	startRow
	startCol
	goalCell
	goalRow
	goalCol
	title

	wallCell
	wallRow
	wallCol
	grid
	goalGrid
	flatGrid
	flatGoalGrid

	skippedWord
	skippedLine
	blankLine
	literal
	repetition
	meaningCount
)

func (m meaning) isRepeatable() bool { return m <= title }
func (m meaning) isEnd() bool        { return startCell <= m && m <= goalCol }
func (m meaning) isWall() bool       { return wallCell <= m && m <= wallCol }
func (m meaning) isGrid() bool       { return grid <= m && m <= flatGoalGrid }
func (m meaning) hasValue() bool     { return m <= flatGoalGrid }

const skipWord = "_"

// keyWords is the table of the words that are not parameters.
var keyWords = map[string]meaning{
	"cases": caseCount, "rows": rowCount, "cols": colCount, "n": side, "size": side, "name": title,
	"start": startCell, "start_row": startRow, "start_col": startCol,
	"goal": goalCell, "goal_row": goalRow, "goal_col": goalCol,
	"wall": wallCell, "wall_row": wallRow, "wall_col": wallCol,
	"grid": grid, "goal_grid": goalGrid, "flat_grid": flatGrid, "flat_goal_grid": flatGoalGrid,
	skipWord: skippedWord, "...": skippedLine,
}

// wordForKey gives the word to use in place of another spelling of a record's key.
var wordForKey = map[record.Key]string{
	record.Grid: "grid", record.Side: "n", record.Rows: "rows", record.Cols: "cols", record.Walls: "wall", record.Title: "name",
	record.Start: "start", record.StartRow: "start_row", record.StartCol: "start_col",
	record.Goal: "goal", record.GoalRow: "goal_row", record.GoalCol: "goal_col",
}

// A slot is where a case keeps a value, counted from 1.
type slot int

const noSlot slot = 0

// A word is one step of a pattern.
type word struct {
	meaning meaning
	text    string      // as the pattern has it; a literal is without its quotes
	slot    slot        // of its value; for a repetition, of its count, unless that is fixed
	name    record.Name // of a parameter

	beginsItem, endsItem bool
	stop                 string // the first word of a literal that follows, which ends this value

	times    int    // of a repetition whose count is fixed
	body     []word // of a repetition
	addsWall bool   // each round of the repetition completes a wall
}

var parameterName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`) })

// checkParameter refuses a name that is likely to be a key word gone wrong, since its value would be passed over.
func checkParameter(name string) error {
	const orRename = "if it is a parameter, give it another name"
	if meant := keyWordMeant(name); meant != "" {
		return fmt.Errorf("the layout has no word %q (did you mean %q?); %s", name, meant, orRename)
	}
	if wording.IsPlaceholder(name) {
		return fmt.Errorf("a parameter cannot be called %q, which is a placeholder of the answers; give it another name", name)
	}
	if !parameterName().MatchString(name) {
		return fmt.Errorf("%q is neither a word of a layout nor a parameter's name; text to expect goes in single quotes", name)
	}
	return nil
}

// keyWordMeant returns the key word that a name resembles, or "".
func keyWordMeant(name string) string {
	const shortestTypo, longestName = 3, 40
	if meant, ok := wordForKey[record.NameOf([]byte(name)).Key()]; ok {
		return meant
	}
	if len(name) < shortestTypo || len(name) > longestName {
		return ""
	}
	name = strings.ToLower(name)
	for _, key := range slices.Sorted(maps.Keys(keyWords)) {
		if smetrics.WagnerFischer(name, key, 1, 1, 1) <= 1 || hasSameLetters(name, key) {
			return key
		}
	}
	return ""
}

func hasSameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}
