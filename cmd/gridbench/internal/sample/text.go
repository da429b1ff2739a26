package sample

import (
	"bytes"
	"fmt"
	"iter"
	"math/rand/v2"
)

// Set is the grids of one workload. It gives the same ones each time, and a larger Count begins with them too.
type Set struct {
	Family      Family
	Side, Count int
}

func (s Set) grids() iter.Seq2[int, Grid] {
	return func(yield func(int, Grid) bool) {
		random := rand.New(rand.NewPCG(1, uint64(s.Side)))
		for i := range s.Count {
			if !yield(i, s.Family(random, s.Side)) {
				return
			}
		}
	}
}

// Files is content by file name.
type Files map[string][]byte

// Format turns a Set into files.
type Format func(Set) (Files, error)

func (g Grid) join(between string) []byte { return bytes.Join(g, []byte(between)) }

func (g Grid) text() []byte { return append(g.join("\n"), '\n') }

// separated puts something between the cells of each row.
func (g Grid) separated(between string) Grid {
	rows := make(Grid, len(g))
	for row, cells := range g {
		rows[row] = bytes.Join(bytes.Split(cells, nil), []byte(between))
	}
	return rows
}

// numberedName sorts in the order of the numbers.
func numberedName(i int, ending string) string { return fmt.Sprintf("%07d%s", i, ending) }

func fileEach(ending string, write func(Grid) []byte) Format {
	return func(set Set) (Files, error) {
		files := Files{}
		for i, grid := range set.grids() {
			files[numberedName(i, ending)] = write(grid)
		}
		return files, nil
	}
}

func oneFile(name, header string, write func(Grid) []byte) Format {
	return func(set Set) (Files, error) {
		text := []byte(header)
		for _, grid := range set.grids() {
			text = append(text, write(grid)...)
			text = append(text, '\n')
		}
		return Files{name: text}, nil
	}
}

// The formats of text.
var (
	TextFiles = fileEach(".txt", Grid.text)
	CSVFiles  = fileEach(".csv", func(g Grid) []byte { return g.separated(",").text() })

	Text        = oneFile("set.txt", "", Grid.text)
	SizedText   = oneFile("set.in", "", func(g Grid) []byte { return fmt.Appendf(nil, "%d %d\n%s", len(g), len(g), g.join("\n")) })
	PythonLists = oneFile("set.txt", "", func(g Grid) []byte { return fmt.Appendf(nil, "[[%s]]\n", g.separated(", ").join("],\n [")) })
	JSONStrings = oneFile("set.jsonl", "", func(g Grid) []byte { return fmt.Appendf(nil, `{"grid":["%s"]}`, g.join(`","`)) })
	JSONMatrix  = oneFile("set.jsonl", "", func(g Grid) []byte { return fmt.Appendf(nil, `{"grid":[[%s]]}`, g.separated(",").join("],[")) })
	CSVTable    = oneFile("set.csv", "name,grid\n", func(g Grid) []byte { return fmt.Appendf(nil, "puzzle,%s", g.join("")) })
)
