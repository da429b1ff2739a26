package main

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/gridmill/gridmill/pipeline"
)

func (s *session) submitCommand() *cli.Command {
	return &cli.Command{
		Name:      "submit",
		Usage:     "run solve as a Slurm job array, then merge",
		UsageText: "gridmill submit PATH... -o OUT --tasks N [options] [-- SBATCH OPTIONS]",
		Description: "The nodes must see this program, the PATHs and OUT where this machine does.\n\n" +
			"Example:\n  gridmill submit puzzles -o out --tasks 16 --wait -- --partition=short --cpus-per-task=4",
		Flags: slices.Concat(readingFlags(), folderFlags(), writingFlags(), []cli.Flag{
			running.number("tasks", 0, "none", "split the work among `N` tasks"),
			running.toggle("wait", "wait for the merge, and exit with the run's own code"),
			running.toggle("dry-run", "print the commands as a shell script, and submit nothing"),
		}),
		Action: s.submit,
	}
}

func (s *session) submit(c *cli.Context) error {
	options, err := s.options(c)
	if err != nil {
		return err
	}
	job, err := pipeline.Submit(c.Context, pipeline.Submission{
		Options: options, Flags: flagsForTasks(c), Tasks: c.Int("tasks"), Sbatch: s.passedOn, Wait: c.Bool("wait"), DryRun: c.Bool("dry-run"),
	})
	switch {
	case err != nil && job.MergeID != "":
		s.sayf("the jobs go on; to end them: scancel %s %s", job.ArrayID, job.MergeID)
		return err
	case err != nil || c.Bool("dry-run"):
		return err
	case job.ArrayID == "":
		return s.done(c, nil, "no puzzle file, so nothing was submitted")
	case !c.Bool("wait"):
		return s.done(c, nil, "submitted the array %s and its merge %s; logs go to %s", job.ArrayID, job.MergeID, job.Logs)
	case job.ExitCode != 0 || !c.Bool("quiet"):
		_, _ = s.stderr.Write(job.Said)
	}
	if job.ExitCode != 0 && job.ExitCode != exitBadPuzzles {
		s.sayf("the logs of the array %s and its merge %s are in %s", job.ArrayID, job.MergeID, job.Logs)
	}
	return exitCode(job.ExitCode)
}

// flagsForTasks spells out the flags that were set, by the command line or by the environment, and that solve shares.
func flagsForTasks(c *cli.Context) (flags []string) {
	for _, flag := range c.Command.Flags {
		name := flag.Names()[0]
		if !c.IsSet(name) || slices.Contains([]string{"out", "metrics", "quiet", "tasks", "wait", "dry-run", "help"}, name) {
			continue
		}
		values := []string{fmt.Sprint(c.Value(name))}
		if _, isList := flag.(*cli.StringSliceFlag); isList {
			values = c.StringSlice(name)
		}
		for _, value := range values {
			flags = append(flags, "--"+name+"="+value)
		}
	}
	return flags
}
