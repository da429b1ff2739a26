package pipeline

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

// noise returns a crossing with open corners and about a quarter walls.
func noise(rng *rand.Rand, side int) []byte {
	var text []byte
	for cell := range side * side {
		wall := rng.IntN(4) == 0 && cell > 0 && cell < side*side-1
		if text = append(text, '0'); wall {
			text[len(text)-1] = '1'
		}
		if cell%side == side-1 {
			text = append(text, '\n')
		}
	}
	return text
}

func benchmarkSolve(b *testing.B, options Options) {
	b.Helper()
	for b.Loop() {
		options.Out, options.Write = b.TempDir(), Writes{Grids: true}
		if result, err := Solve(b.Context(), options); err != nil || result.Failed+result.Disputed > 0 {
			b.Fatal(result.Problems, err)
		}
	}
}

func BenchmarkFolder(b *testing.B) {
	for side, count := range map[int]int{30: 5000, 300: 500} {
		b.Run(fmt.Sprintf("%dx%dx%d", count, side, side), func(b *testing.B) {
			dir, rng := b.TempDir(), rand.New(rand.NewPCG(1, 0))
			for i := range count {
				if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".txt")), noise(rng, side), 0o666); err != nil {
					b.Fatal(err)
				}
			}
			benchmarkSolve(b, Options{Paths: []string{dir}})
		})
	}
}

func jsonLines(count, side int) []byte {
	var lines []byte
	rng := rand.New(rand.NewPCG(1, 0))
	for range count {
		lines = fmt.Appendf(lines, "{\"grid\":[\"%s\"]}\n", bytes.Join(bytes.Fields(noise(rng, side)), []byte(`","`)))
	}
	return lines
}

func BenchmarkRecords(b *testing.B) {
	path := filepath.Join(b.TempDir(), "set.jsonl")
	if err := os.WriteFile(path, jsonLines(100_000, 12), 0o666); err != nil {
		b.Fatal(err)
	}
	benchmarkSolve(b, Options{Paths: []string{path}})
}

func BenchmarkPublicDatasets(b *testing.B) {
	for _, name := range []string{"movingai", "korf100"} {
		b.Run(name, func(b *testing.B) { benchmarkSolve(b, Options{Paths: []string{filepath.Join(datasetsDir(b), name)}}) })
	}
}

func datasetsDir(tb testing.TB) string {
	tb.Helper()
	dir := os.Getenv("GRIDMILL_DATASETS")
	if dir == "" {
		tb.Skip("GRIDMILL_DATASETS is not set")
	}
	return dir
}
