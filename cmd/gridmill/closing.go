package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/gridmill/gridmill/pipeline"
)

// close prints a run's first problems and its closing line, and returns what decides the exit code.
func (s *session) close(c *cli.Context, result *pipeline.Result, err error, verify bool) error {
	for _, warning := range result.Warnings {
		s.sayf("%s", printable(warning))
	}
	for _, problem := range result.Problems {
		s.sayf("%s: %s: %s", printable(problem.ID), problem.Outcome, printable(problem.Message))
	}
	problems := result.Failed + result.Disputed
	if more := problems - len(result.Problems); more > 0 && err == nil {
		s.sayf("and %d more in the summary", more)
	}
	if err != nil {
		return err
	}
	if !c.Bool("quiet") || problems > 0 {
		s.sayf("%s", closingLine(result))
	}
	return exitFor(result, verify)
}

func exitFor(result *pipeline.Result, verify bool) error {
	switch {
	case result.Failed > 0:
		return exitCode(exitBadPuzzles)
	case verify && result.Disputed > 0:
		return exitCode(exitBadClaims)
	}
	return nil
}

// done prints the closing line of a command that has no puzzles to count.
func (s *session) done(c *cli.Context, err error, format string, args ...any) error {
	if err == nil && !c.Bool("quiet") {
		s.sayf(format, args...)
	}
	return err
}

func closingLine(r *pipeline.Result) string {
	parts := []string{fmt.Sprintf("%s in %s", plural(r.Puzzles(), "puzzle"), roundly(r.Elapsed))}
	if r.Puzzles() > 0 {
		parts[0] += ": " + listCounts(r.Statuses, false)
	}
	if claims := listCounts(r.Verdicts, true); claims != "" {
		parts = append(parts, "claims: "+claims)
	}
	add := func(n int, text string) {
		if n > 0 {
			parts = append(parts, text)
		}
	}
	add(r.Inferred, fmt.Sprintf("kind inferred for %d", r.Inferred))
	add(r.Reused, fmt.Sprintf("%d reused", r.Reused))
	add(r.Noted, fmt.Sprintf("%d with a note in the message column", r.Noted))
	add(r.Skipped, plural(r.Skipped, "file")+" skipped")
	add(r.Young, plural(r.Young, "file")+" left for the next run")
	add(r.Pruned, "outputs of "+plural(r.Pruned, "file")+" pruned")
	add(len(r.Summary), "see "+printable(r.Summary))
	return strings.Join(parts, "; ")
}

func listCounts(counts []pipeline.Count, withShares bool) string {
	total := 0
	for _, count := range counts {
		total += count.N
	}
	var parts []string
	for _, count := range counts {
		if count.N == 0 {
			continue
		}
		parts = append(parts, fmt.Sprintf("%d %s", count.N, count.Name))
		if share := 100 * float64(count.N) / float64(total); withShares && count.N == total {
			parts[len(parts)-1] += " (100%)"
		} else if withShares {
			// Rounding must not hide a lone wrong claim among thousands.
			parts[len(parts)-1] += fmt.Sprintf(" (%.1f%%)", min(share, 99.9))
		}
	}
	return strings.Join(parts, ", ")
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func roundly(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%d ms", max(d.Milliseconds(), 1))
	case d < time.Minute:
		return fmt.Sprintf("%.1f s", d.Seconds())
	}
	return d.Round(time.Second).String()
}
