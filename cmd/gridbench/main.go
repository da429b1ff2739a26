// Gridbench measures whole runs of gridmill on inputs that it generates, beside textbook searches, and prints the tables of
// docs/performance.md. Run it in a clone:
//
//	go run ./cmd/gridbench [-runs N] [-tiny] [-gridmill PATH] [kinds] [formats] [rules] [outputs]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/gridmill/gridmill/cmd/gridbench/internal/baseline"
)

// The benchmark starts itself in these roles, since each thing that is measured needs a process of its own.
const (
	asBaseline  = "as-baseline"
	asStopwatch = "as-stopwatch"
)

// table is one table of the manual.
type table struct {
	name  string
	print func(*bench) error
}

var tables = []table{
	{"kinds", printKinds},
	{"formats", printFormats},
	{"rules", printRules},
	{"outputs", printOutputs},
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "gridbench:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	switch {
	case len(args) == 3 && args[0] == asBaseline:
		return baseline.Solve(out, baseline.Puzzle(args[1]), args[2])
	case len(args) > 2 && args[0] == asStopwatch:
		return runStopwatch(out, args[1], args[2:])
	default:
		return runTables(args, out)
	}
}

func runTables(args []string, out io.Writer) (err error) {
	b := &bench{out: out}
	flags := flag.NewFlagSet("gridbench [FLAG]... [kinds] [formats] [rules] [outputs]", flag.ExitOnError)
	flags.IntVar(&b.runs, "runs", 3, "how often each command is run; the quickest run counts")
	flags.BoolVar(&b.isTiny, "tiny", false, "use a few small grids, which checks the answers and measures little")
	flags.StringVar(&b.gridmill, "gridmill", "", "the `command` to measure; by default it is built from this clone")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if b.runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	chosen, err := chooseTables(flags.Args())
	if err != nil {
		return err
	}

	b.scratch, err = os.MkdirTemp("", "gridbench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if err := b.findPrograms(); err != nil {
		return err
	}
	b.printf("%s on %s/%s with %d cores; the quickest of %d runs.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.runs)
	for _, table := range chosen {
		b.printf("\n## %s\n\n", table.name)
		if err := table.print(b); err != nil {
			return err
		}
	}
	return b.printErr
}

func chooseTables(names []string) ([]table, error) {
	if len(names) == 0 {
		return tables, nil
	}
	var chosen []table
	for _, name := range names {
		i := slices.IndexFunc(tables, func(t table) bool { return t.name == name })
		if i < 0 {
			return nil, fmt.Errorf("%q is not one of kinds, formats, rules and outputs; flags go before those", name)
		}
		chosen = append(chosen, tables[i])
	}
	return chosen, nil
}

func (b *bench) findPrograms() (err error) {
	b.self, err = os.Executable()
	if err != nil || b.gridmill != "" {
		return err
	}
	b.gridmill = filepath.Join(b.scratch, "gridmill.exe") // Windows needs the ending, and no other system minds it
	build := exec.Command("go", "build", "-o", b.gridmill, "github.com/gridmill/gridmill/cmd/gridmill")
	if said, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build gridmill; run this in a clone, or name a command with -gridmill: %w: %s", err, said)
	}
	return nil
}
