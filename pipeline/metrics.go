package pipeline

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/disk"
	"github.com/gridmill/gridmill/pipeline/internal/outdir"
)

const lastSuccess = "gridmill_last_success_timestamp_seconds"

// recordMetrics writes a run's metrics, even those of a failed one, and returns the run's error with its own.
// A run that found OUT busy leaves the file to the run that holds it.
func recordMetrics(path, out string, result *Result, runErr error) error {
	// A file inside an OUT that was never made would make it someone else's folder.
	if path == "" || IsBusy(runErr) || out != "" && !outdir.IsMarked(out) && outdir.Contains(discover.Resolve(out), discover.Resolve(path)) {
		return runErr
	}
	var text bytes.Buffer
	describe := func(name, help string) { fmt.Fprintf(&text, "# HELP %s %s\n# TYPE %[1]s gauge\n", name, help) }
	gauge := func(name, help string, value float64) {
		describe(name, help)
		fmt.Fprintf(&text, "%s %s\n", name, strconv.FormatFloat(value, 'f', -1, 64))
	}
	labelled := func(name, help, label string, counts []Count) {
		describe(name, help)
		for _, count := range counts {
			fmt.Fprintf(&text, "%s{%s=%q} %d\n", name, label, count.Name, count.N)
		}
	}
	now := float64(time.Now().Unix())
	finished, succeeded := 1.0, now
	if runErr != nil {
		finished, succeeded = 0, earlierSuccess(path)
	}
	labelled("gridmill_puzzles", "Puzzles in the last run, by status.", "status", result.Statuses)
	labelled("gridmill_claims", "Claims in the last run, by verdict.", "verdict", result.Verdicts)
	gauge("gridmill_reused_puzzles", "Puzzles that the last run took from an earlier one.", float64(result.Reused))
	gauge("gridmill_run_duration_seconds", "How long the last run took.", result.Elapsed.Seconds())
	gauge("gridmill_run_finished", "1 if the last run finished, 0 if it failed or was stopped.", finished)
	gauge("gridmill_last_run_timestamp_seconds", "When the last run ended.", now)
	gauge(lastSuccess, "When a run last finished, or 0 if none has.", succeeded)
	if err := outdir.Replace(path, text.Bytes()); err != nil {
		return errors.Join(runErr, fmt.Errorf("cannot write %s: %w", path, discover.Cause(err)))
	}
	return runErr
}

func earlierSuccess(path string) float64 {
	text, _ := disk.ReadFile(path, 1<<20) // no file, no earlier success
	_, rest, _ := bytes.Cut(text, []byte("\n"+lastSuccess+" "))
	value, _, _ := bytes.Cut(rest, []byte("\n"))
	seconds, _ := strconv.ParseFloat(string(value), 64)
	return seconds
}
