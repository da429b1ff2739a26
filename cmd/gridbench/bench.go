package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridmill/gridmill/cmd/gridbench/internal/sample"
)

// bench is one run of the benchmark.
type bench struct {
	gridmill, self string // the two programs
	scratch        string
	runs           int
	isTiny         bool

	out      io.Writer
	printErr error
}

// sized returns the set that is really used. The tiny side is odd, as a maze's must be.
func (b *bench) sized(set sample.Set) sample.Set {
	const tinySide, tinyCount = 21, 4
	if b.isTiny {
		set.Side = min(set.Side, tinySide)
		set.Count = min(set.Count, tinyCount)
	}
	return set
}

// save replaces the content of a scratch folder with a set, and returns the folder's path.
func (b *bench) save(folder string, set sample.Set, format sample.Format) (string, error) {
	files, err := format(set)
	if err != nil {
		return "", err
	}
	dir := filepath.Join(b.scratch, folder)
	if err := errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o777)); err != nil {
		return "", err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return "", err
		}
	}
	return dir, nil
}

func (b *bench) printf(format string, values ...any) {
	_, err := fmt.Fprintf(b.out, format, values...)
	b.printErr = errors.Join(b.printErr, err)
}

func (b *bench) printRow(cells ...string) { b.printf("| %s |\n", strings.Join(cells, " | ")) }

func (b *bench) printHeader(columns ...string) {
	b.printRow(columns...)
	b.printf("|%s\n", strings.Repeat(" --- |", len(columns)))
}

// roughly gives two or three figures, as more would be noise.
func roughly(value float64) string {
	switch {
	case value >= 10:
		return fmt.Sprintf("%.0f", value)
	case value >= 1:
		return fmt.Sprintf("%.1f", value)
	default:
		return fmt.Sprintf("%.2g", value)
	}
}

func microsecondsEach(took time.Duration, count int) string {
	return roughly(float64(took) / float64(time.Microsecond) / float64(count))
}

func megabytes(took usage) string {
	if took.PeakBytes == 0 {
		return ""
	}
	return roughly(float64(took.PeakBytes) / 1e6)
}

func describe(set sample.Set) string {
	return fmt.Sprintf("%d of %dx%d", set.Count, set.Side, set.Side)
}
