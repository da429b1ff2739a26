package formats

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver"
)

func benchmarkGrid(between, rowEnd string) string {
	rng, rows := rand.New(rand.NewPCG(1, 0)), make([]string, 500)
	for i := range rows {
		cells := make([]string, 500)
		for j := range cells {
			cells[j] = []string{"0", "0", "0", "1"}[rng.IntN(4)]
		}
		rows[i] = strings.Join(cells, between)
	}
	return strings.Join(rows, rowEnd)
}

// BenchmarkRead takes a 500x500 grid from bytes to tokens, beside the standard library where that has a reader.
func BenchmarkRead(b *testing.B) {
	matrix, table := []byte("[["+benchmarkGrid(", ", "], [")+"]]"), []byte(benchmarkGrid(",", "\n")+"\n")
	for name, text := range map[string][]byte{
		"text.txt": []byte(benchmarkGrid("", "\n") + "\n"), "untidy.txt": []byte("A title\n  " + benchmarkGrid("", "\n  ")),
		"grid.csv": table, "matrix.json": matrix, "strings.json": []byte(`["` + benchmarkGrid("", `","`) + `"]`),
	} {
		b.Run(name, func(b *testing.B) {
			s, buffer, config := solver.New(nil), make([]byte, len(text)+1), &Config{Limits: DefaultLimits()}
			e := NewEntry(s)
			for b.SetBytes(int64(len(text))); b.Loop(); {
				if err := e.Read(&NewReader(Source{Name: name, Reader: bytes.NewReader(text), Config: config, Buffer: buffer}, s).Next()[0]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	b.Run("map", func(b *testing.B) {
		text := []byte("type octile\nheight 500\nwidth 500\nmap\n" + strings.NewReplacer("0", ".", "1", "@").Replace(benchmarkGrid("", "\n")))
		for b.SetBytes(int64(len(text))); b.Loop(); {
			if _, err := ReadMap(text, DefaultLimits()); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("textbook-json", func(b *testing.B) {
		for b.SetBytes(int64(len(matrix))); b.Loop(); {
			if err := json.Unmarshal(matrix, &[][]int{}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("textbook-csv", func(b *testing.B) {
		for b.SetBytes(int64(len(table))); b.Loop(); {
			if _, err := csv.NewReader(bytes.NewReader(table)).ReadAll(); err != nil {
				b.Fatal(err)
			}
		}
	})
}
