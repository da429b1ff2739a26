package pipeline

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func benchmarkSolve(b *testing.B, path string) {
	b.Helper()
	for b.Loop() {
		result, err := Solve(b.Context(), Options{Paths: []string{path}, Out: b.TempDir(), Write: Writes{Grids: true}})
		if err != nil || result.Failed+result.Disputed > 0 {
			b.Fatal(result.Problems, err)
		}
	}
}

func BenchmarkFolder(b *testing.B) {
	for _, size := range []struct{ count, side int }{{5000, 30}, {500, 300}} {
		b.Run(fmt.Sprintf("%dx%dx%d", size.count, size.side, size.side), func(b *testing.B) {
			dir := b.TempDir()
			rng := rand.New(rand.NewPCG(1, 0))
			for i := range size.count {
				files{fmt.Sprint(i, ".txt"): string(randomCrossing(rng, size.side))}.writeTo(b, dir)
			}
			benchmarkSolve(b, dir)
		})
	}
}

func BenchmarkRecords(b *testing.B) {
	dir := files{"set.jsonl": jsonLines(100_000, 12)}.writeTo(b, b.TempDir())
	benchmarkSolve(b, filepath.Join(dir, "set.jsonl"))
}

func BenchmarkPublicDatasets(b *testing.B) {
	for _, name := range []string{"movingai", "korf100"} {
		b.Run(name, func(b *testing.B) { benchmarkSolve(b, filepath.Join(datasetsDir(b), name)) })
	}
}

// BenchmarkPrinted runs the code that every puzzle passes through.
func BenchmarkPrinted(b *testing.B) {
	const count, side = 100_000, 10
	var text strings.Builder
	table := bytes.NewBufferString("name,grid\n")
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range count {
		grid := randomCrossing(rng, side)
		fmt.Fprintf(&text, "%s\n", grid)
		fmt.Fprintf(table, "p%d,%s\n", i, bytes.ReplaceAll(grid, []byte("\n"), nil))
	}
	inputs := files{"set.jsonl": jsonLines(count, side), "set.csv": table.String(), "set.txt": text.String()}
	dir := inputs.writeTo(b, b.TempDir())
	for _, name := range []string{"set.jsonl", "set.csv", "set.txt"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				result, err := Solve(b.Context(), Options{Paths: []string{filepath.Join(dir, name)}, Workers: 1, Timeout: time.Minute, Stdout: io.Discard})
				if err != nil || result.Failed > 0 {
					b.Fatal(result.Problems, err)
				}
			}
		})
	}
}
