package sample

import (
	"bytes"
	"fmt"
	"math/rand/v2"

	"github.com/gridmill/gridmill/cmd/gridbench/internal/baseline"
)

// Scenario is one grid as a Moving AI map, with Count queries between open cells.
// The format has each query claim a length. It is the true one, as gridmill spends time on explaining a wrong claim.
func Scenario(set Set) (Files, error) {
	random := rand.New(rand.NewPCG(1, uint64(set.Side)))
	grid := set.Family(random, set.Side)
	cells := bytes.ReplaceAll(grid.text(), []byte("0"), []byte("."))
	cells = bytes.ReplaceAll(cells, []byte("1"), []byte("@"))
	chart := fmt.Appendf(nil, "type octile\nheight %d\nwidth %d\nmap\n%s", set.Side, set.Side, cells)

	solver := baseline.NewMap(chart)
	queries := []byte("version 1\n")
	for made := 0; made < set.Count; {
		startX, startY := grid.openCell(random)
		goalX, goalY := grid.openCell(random)
		length := solver.Length(startX, startY, goalX, goalY)
		if length > 0 {
			const query = "0\tset.map\t%d\t%[1]d\t%d\t%d\t%d\t%d\t%.8f\n"
			queries = fmt.Appendf(queries, query, set.Side, startX, startY, goalX, goalY, length)
			made++
		}
	}
	return Files{"set.map": chart, "set.map.scen": queries}, nil
}

func (g Grid) openCell(random *rand.Rand) (x, y int) {
	for {
		x, y = random.IntN(len(g)), random.IntN(len(g))
		if g[y][x] == '0' {
			return x, y
		}
	}
}
