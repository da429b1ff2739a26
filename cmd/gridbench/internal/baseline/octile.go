package baseline

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"strings"
)

func octile(g *grid) float64 { return shortest(g, 0, g.last()) }

// shortest is A* with the octile distance. A diagonal step needs both cells beside it open.
func shortest(g *grid, start, goal int) float64 {
	end := g.place(goal)
	estimate := func(cell int) float64 {
		at := g.place(cell)
		down, across := abs(at.row-end.row), abs(at.col-end.col)
		return float64(max(down, across)) + (math.Sqrt2-1)*float64(min(down, across))
	}
	expand := func(cell, _ int, cost float64, offer offerFunc) {
		from := g.place(cell)
		for _, move := range kingMoves {
			to, isOpen := g.walk(from, move)
			switch {
			case !isOpen:
			case move.row == 0 || move.col == 0:
				offer(to, 0, cost+1)
			case g.cells[cell+move.col] != wall && g.cells[to-move.col] != wall:
				offer(to, 0, cost+math.Sqrt2)
			}
		}
	}
	return leastCost(g, space{layers: 1, start: start, goal: goal, expand: expand, estimate: estimate})
}

func abs(n int) int { return max(n, -n) }

// Map is a Moving AI map.
type Map struct{ grid *grid }

// NewMap reads a map that has only the symbols . and @.
func NewMap(chart []byte) Map {
	_, rows, _ := bytes.Cut(bytes.TrimSpace(chart), []byte("map\n"))
	return Map{parse([]byte(strings.NewReplacer(".", "0", "@", "1").Replace(string(rows))))}
}

// Length answers a query, with -1 if there is no route.
func (m Map) Length(startX, startY, goalX, goalY int) float64 {
	return shortest(m.grid, startY*m.grid.cols+startX, goalY*m.grid.cols+goalX)
}

// solveScenario answers the queries of NAME.map.scen on NAME.map.
func solveScenario(path string) ([]float64, error) {
	chart, err := os.ReadFile(strings.TrimSuffix(path, ".scen"))
	if err != nil {
		return nil, err
	}
	m := NewMap(chart)
	scenario, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	_, queries, _ := strings.Cut(string(scenario), "\n")
	var lengths []float64
	for query := range strings.Lines(queries) {
		var skipped string
		var start, goal offset
		if _, err := fmt.Sscan(query, &skipped, &skipped, &skipped, &skipped, &start.col, &start.row, &goal.col, &goal.row); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		lengths = append(lengths, m.Length(start.col, start.row, goal.col, goal.row))
	}
	return lengths, nil
}
