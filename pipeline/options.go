// Package pipeline runs gridmill's jobs: it finds the input files, spreads their records over a pool of workers,
// puts the results back in order, and keeps the output folder.
package pipeline

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/journal"
	"github.com/gridmill/gridmill/pipeline/internal/outdir"
)

// Options describe a run.
type Options struct {
	Paths            []string // "-" is Stdin
	Include, Exclude []string // globs
	MinAge           time.Duration
	AllowEmpty       bool

	Settings formats.Settings
	Limits   formats.Limits // zero for the defaults
	Timeout  time.Duration  // for one puzzle; 0 is none
	Workers  int            // 0 for as many as the process may use

	Out          string // if empty, nothing is written but the summary, to Stdout
	Write        Writes
	AnswerFormat formats.AnswerFormat
	Force, Prune bool
	Shard        Shard
	Metrics      string // a file for Prometheus

	Verify  bool   // a puzzle without a claim is counted, and only the summary is written
	Answers string // where Verify takes the claims from, in place of the puzzles' own

	Stdin    io.Reader
	Stdout   io.Writer
	Progress func(done, expected int64) // if set, is called about ten times a second

	trip func(step string) error // see outdir.Dir.Trip
}

// Writes says which outputs are written besides the summary.
type Writes struct{ Grids, Answers, Pictures bool }

// Shard is part Index of Count, from 0. The zero Shard is the whole job.
type Shard struct{ Index, Count int }

// String gives the name of the shard's folder, or "" for the whole job.
func (s Shard) String() string {
	if s.Count == 0 {
		return ""
	}
	return fmt.Sprintf("%d-of-%d", s.Index, s.Count)
}

// UsageError is a fault in the options, a gridmill.toml or the choice of output folder.
type UsageError struct{ Cause error }

func (e *UsageError) Error() string { return e.Cause.Error() }

func (e *UsageError) Unwrap() error { return e.Cause }

// IsBusy reports whether an error says that another run holds the output folder.
func IsBusy(err error) bool { return errors.Is(err, outdir.ErrBusy) }

// classify marks the errors of the packages below that are the user's to mend.
func classify(err error) error {
	_, refused := errors.AsType[*outdir.Refusal](err)
	_, misset := errors.AsType[*discover.SettingsError](err)
	if refused || misset || errors.Is(err, journal.ErrNewer) {
		return &UsageError{err}
	}
	return err
}

// settle fills in the defaults and refuses options that do not go together.
func (o *Options) settle() error {
	o.Workers, o.Limits = cmp.Or(o.Workers, runtime.GOMAXPROCS(0)), cmp.Or(o.Limits, formats.DefaultLimits())
	if o.Out == "" || o.Verify {
		o.Write = Writes{}
	}
	var cause error
	switch stdins := countOf(o.Paths, discover.Stdin); {
	case len(o.Paths) == 0:
		cause = errors.New("name a file or folder of puzzles, or - for standard input")
	case stdins > 1:
		cause = errors.New("standard input can be named only once")
	case o.Workers < 1:
		cause = errors.New("--workers must be at least 1")
	case o.Out == "" && (o.Shard.Count > 0 || o.Prune):
		cause = errors.New("--shard and --prune need an output folder; add -o OUT")
	case o.Shard.Count > 0 && (stdins > 0 || o.Verify):
		cause = errors.New("only solve can be sharded, and only on files")
	case o.Shard != Shard{} && (o.Shard.Index < 0 || o.Shard.Index >= o.Shard.Count):
		cause = fmt.Errorf("there is no shard %d of %d; they are counted from 0", o.Shard.Index, o.Shard.Count)
	}
	for _, pattern := range append(o.Include[:len(o.Include):len(o.Include)], o.Exclude...) {
		if !doublestar.ValidatePattern(pattern) {
			cause = fmt.Errorf("%q is not a valid glob", pattern)
		}
	}
	if cause != nil {
		return &UsageError{cause}
	}
	return nil
}

func countOf(paths []string, wanted string) (n int) {
	for _, path := range paths {
		if path == wanted {
			n++
		}
	}
	return n
}
