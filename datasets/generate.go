package datasets

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridmill/gridmill/datasets/internal/sketch"
	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/solver"
)

// Recipe describes a set. The same Recipe gives the same bytes on any machine and in any later release.
type Recipe struct {
	Kind        solver.Kind
	Rules       solver.Rules
	Count       int
	Rows, Cols  int
	Seed        uint64
	Format      Format
	Density     *float64 // the share of walls or land; nil for the kind's own
	Solvable    bool
	LeastAnswer float64
	Timeout     time.Duration // for solving one puzzle; 0 is none. Running out of it is an error, never another puzzle.
}

// Generate writes a set with its answers and its gridmill.toml into a new or empty folder.
// If it cannot finish, it takes back what it wrote.
func Generate(ctx context.Context, dir string, recipe Recipe) (err error) {
	g := generator{Recipe: recipe, dir: dir}
	if err := g.check(); err != nil {
		return err
	}
	made, err := claim(dir)
	if err != nil {
		return err
	}
	if err = g.write(ctx); err != nil {
		for _, path := range g.written {
			_ = os.Remove(path)
		}
		if made {
			_ = os.Remove(dir)
		}
	}
	return err
}

type generator struct {
	Recipe
	dir     string
	artist  sketch.Artist
	spec    sketch.Spec
	config  formats.Config
	tables  solver.Tables
	written []string
}

// A made puzzle is its text in the recipe's format, and its answer.
type made struct {
	text   []byte
	answer string
}

func (g *generator) check() error {
	var known bool
	g.artist, known = sketch.For(g.Kind)
	g.config = formats.Config{Limits: formats.DefaultLimits()}
	g.config.Flags.Kind, g.config.Flags.Rules = g.Kind, g.Rules
	g.spec = sketch.Spec{Rows: g.Rows, Cols: g.Cols, Density: -1, Least: int(min(g.LeastAnswer, 1000)), BlankFirst: g.Rules.Blank == "first"}
	switch {
	case !known:
		return refuse("there is no generator for the kind %q", g.Kind)
	case g.Count < 1:
		return refuse("--count must be at least 1")
	case min(g.Rows, g.Cols) < g.artist.LeastSide || g.Rows <= g.artist.LeastCells && g.Cols <= g.artist.LeastCells && g.Rows*g.Cols < g.artist.LeastCells:
		return refuse("%dx%d is too small for %s, which needs at least %d a side and %d cells in all", g.Rows, g.Cols, g.Kind, g.artist.LeastSide, g.artist.LeastCells)
	case g.Rows > mostCells/g.Cols:
		return refuse("%dx%d is more than %d cells", g.Rows, g.Cols, mostCells)
	case g.Format.ending() == "":
		return refuse("the format cannot be %q; use one of text, json, jsonl, csv", g.Format)
	case g.Density == nil:
		return nil
	case !(*g.Density >= 0 && *g.Density <= 1):
		return refuse("--density is a share, from 0 to 1")
	case g.Kind == "tiles":
		return refuse("tiles have no walls, so --density cannot be met")
	case g.Kind == "maze" && *g.Density > 0.5:
		return refuse("a maze is about half walls at most, so --density cannot be over 0.5")
	}
	g.spec.Density = int(math.Round(*g.Density * 1000))
	return nil
}

// mostCells bounds the memory of drawing, which is up to 16 bytes a cell.
const mostCells = 1 << 26

// write makes a few puzzles side by side, writes them in order, and goes on to the next few.
func (g *generator) write(ctx context.Context) (err error) {
	solvers := make([]*solver.Solver, runtime.GOMAXPROCS(0))
	for i := range solvers {
		solvers[i] = solver.New(&g.tables)
	}
	out := newSetWriter(g)
	defer func() { err = errors.Join(err, out.close()) }()
	atOnce := len(solvers) * max(min(1<<20/(g.Rows*g.Cols), 256), 1)
	for first := 0; first < g.Count; first += atOnce {
		puzzles := make([]made, min(atOnce, g.Count-first))
		group, stopping := errgroup.WithContext(ctx)
		for worker, s := range solvers {
			group.Go(func() error {
				for i := worker; i < len(puzzles); i += len(solvers) {
					puzzle, err := g.makeOne(stopping, s, first+i)
					if err != nil {
						return err
					}
					puzzles[i] = puzzle
				}
				return nil
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		for i, puzzle := range puzzles {
			if err := out.add(g.nameOf(first+i), puzzle); err != nil {
				return err
			}
		}
	}
	return g.writeFile("gridmill.toml", g.settings())
}

func (g *generator) nameOf(index int) string { return string(g.Kind) + "-" + strconv.Itoa(index+1) }

// makeOne draws until a puzzle meets the recipe. Its answer comes from reading back the very text to be written.
func (g *generator) makeOne(ctx context.Context, s *solver.Solver, index int) (made, error) {
	tries := min(max(1<<27/(g.Rows*g.Cols), 20), 5000)
	if g.Kind == "tiles" && g.Rows*g.Cols > 12 {
		tries = 200
	}
	dice, entry, buffer, best := sketch.NewDice(g.Seed, index), formats.NewEntry(s), make([]byte, 0, 4096), "-1"
	for range tries {
		text := g.Format.render(g.artist.Draw(dice, g.spec))
		source := formats.Source{Name: "puzzle" + g.Format.ending(), Reader: bytes.NewReader(text), Size: int64(len(text)), Config: &g.config, Buffer: buffer}
		err := entry.Read(&formats.NewReader(source, s).Next()[0])
		if err == nil && (entry.Puzzle.Grid == nil || entry.Puzzle.Grid.Rows != g.Rows) {
			return made{}, refuse("a %dx%d %s puzzle would be read as another shape in this format; use --format json", g.Rows, g.Cols, g.Kind)
		}
		var solution *solver.Solution
		if err == nil {
			solution, err = s.Solve(ctx, &entry.Puzzle, g.Timeout)
		}
		if err = errors.Join(ctx.Err(), err); err != nil {
			return made{}, fmt.Errorf("%s: %w", g.nameOf(index), err)
		}
		answer := solution.Answer.String()
		if solution.Solved && valueOf(answer) >= g.LeastAnswer || !g.Solvable && g.LeastAnswer <= 0 {
			return made{text, answer}, nil
		}
		if valueOf(answer) > valueOf(best) {
			best = answer
		}
	}
	if best == "-1" {
		return made{}, fmt.Errorf("cannot meet the request: none of %d tries could be solved; lower --density or change --size", tries)
	}
	return made{}, fmt.Errorf("cannot meet the request: the largest answer in %d tries was %s; lower --min-answer, or change --size or --density", tries, best)
}

// valueOf goes by the answer's text, which is the same on any machine, as arithmetic on floats need not be.
func valueOf(answer string) float64 {
	value, _ := strconv.ParseFloat(answer, 64)
	return value
}

func (g *generator) writeFile(name string, data []byte) error {
	g.written = append(g.written, filepath.Join(g.dir, name))
	return os.WriteFile(filepath.Join(g.dir, name), data, 0o666)
}
