// Package baseline is the script that gridmill is meant to replace: a textbook search for each puzzle, written the short way.
// It trusts its input, keeps no route and checks nothing. It shares no code with gridmill, so it also tests the answers.
package baseline

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
)

// Puzzle names one of the searches. Where a route has ends, they are the top-left and the bottom-right cell.
type Puzzle string

// The kinds.
const (
	Crossing Puzzle = "crossing"
	Maze     Puzzle = "maze"
	Knight   Puzzle = "knight"
	Island   Puzzle = "island"
	Breach   Puzzle = "breach"
	Weighted Puzzle = "weighted"
	Octile   Puzzle = "octile"
	Spread   Puzzle = "spread"
	Regions  Puzzle = "regions"
	Tiles    Puzzle = "tiles"
)

// Mazes under one family of rules each.
const (
	TopToBottom Puzzle = "top-to-bottom"
	Camel       Puzzle = "camel"
	Ice         Puzzle = "ice"
	LeastEffort Puzzle = "least-effort"
	Climb       Puzzle = "climb"
	Arrows      Puzzle = "arrows"
	CostlyTurns Puzzle = "costly-turns"
	Doors       Puzzle = "doors"
	WallBudget  Puzzle = "wall-budget"
	Fire        Puzzle = "fire"
)

const noRoute = -1

var searches = map[Puzzle]func(*grid) float64{
	Crossing: crossing, Maze: maze, Knight: knight, Island: island, Breach: breach,
	Weighted: weighted, Octile: octile, Spread: spread, Regions: regions, Tiles: tiles,
	TopToBottom: topToBottom, Camel: camel, Ice: ice, LeastEffort: leastEffort, Climb: climb,
	Arrows: arrows, CostlyTurns: costlyTurns, Doors: doors, WallBudget: wallBudget, Fire: fire,
}

// Solve prints an answer a line for the puzzles in a folder, in the order of the files' names.
// A .txt file has blank lines between its grids, and a .scen file holds queries on a Moving AI map.
func Solve(out io.Writer, puzzle Puzzle, dir string) error {
	search, ok := searches[puzzle]
	if !ok {
		return fmt.Errorf("there is no baseline called %q", puzzle)
	}
	files, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var answers []float64
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		var more []float64
		switch filepath.Ext(path) {
		case ".txt":
			more, err = solveText(path, search)
		case ".scen":
			more, err = solveScenario(path)
		}
		if err != nil {
			return err
		}
		answers = append(answers, more...)
	}
	return printAnswers(out, answers)
}

func solveText(path string, search func(*grid) float64) ([]float64, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var answers []float64
	for block := range bytes.SplitSeq(bytes.TrimSpace(text), []byte("\n\n")) {
		answers = append(answers, search(parse(block)))
	}
	return answers, nil
}

func printAnswers(out io.Writer, answers []float64) error {
	buffered := bufio.NewWriter(out)
	for _, answer := range answers {
		if _, err := buffered.WriteString(strconv.FormatFloat(answer, 'f', -1, 64) + "\n"); err != nil {
			return err
		}
	}
	return buffered.Flush()
}
