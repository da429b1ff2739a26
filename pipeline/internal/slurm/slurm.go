// Package slurm hands a sharded run to Slurm: a job array, and a merge that waits for it.
package slurm

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Job is what to submit.
type Job struct {
	Solve, Merge []string // whole command lines; Solve picks its shard from the environment
	Tasks        int
	Logs         string   // a folder
	Extra        []string // for sbatch
	Wait         bool
}

// Outcome is what came of a submission.
type Outcome struct {
	Array, Merge string // job ids
	ExitCode     int    // of the merge, if it was waited for
	Log          []byte // likewise
}

// taskScript asks Slurm to run a task again, twice at most, if gridmill was killed or found its shard still held.
// Slurm itself does so only when a node fails. Rows that are invalid are the run's result and not the task's failure.
const taskScript = `#!/bin/sh
unset GRIDMILL_METRICS
%s
code=$?
if [ "$code" -gt 128 ] || [ "$code" -eq 75 ]; then
  [ "${SLURM_RESTART_COUNT:-0}" -lt 2 ] && scontrol requeue "${SLURM_ARRAY_JOB_ID}_${SLURM_ARRAY_TASK_ID}"
fi
[ "$code" -eq 3 ] || exit "$code"
`

type call struct {
	options []string
	script  string
}

func (j *Job) array() call {
	options := []string{"--parsable", "--job-name=gridmill", "--array=0-" + strconv.Itoa(j.Tasks-1), "--requeue", "--open-mode=append", j.output("%A_%a.log")}
	return call{append(options, j.Extra...), fmt.Sprintf(taskScript, Quote(j.Solve))}
}

// merge runs however the tasks ended, so that it can name a shard that failed and the job never waits for ever.
func (j *Job) merge(array string) call {
	options := []string{"--parsable", "--job-name=gridmill-merge", j.output("%j-merge.log")}
	for i := 0; i < len(j.Extra); i++ {
		if option := j.Extra[i]; option == "--array" || option == "-a" {
			i++
		} else if !strings.HasPrefix(option, "--array=") && !strings.HasPrefix(option, "-a") {
			options = append(options, option)
		}
	}
	if options = append(options, "--dependency=afterany:"+array); j.Wait {
		options = append(options, "--wait")
	}
	return call{options, "#!/bin/sh\nexec " + Quote(j.Merge) + "\n"}
}

// output names a log. Slurm reads % as a pattern, and cannot be given a path with a backslash.
func (j *Job) output(pattern string) string {
	if strings.Contains(j.Logs, `\`) {
		return "--output=" + os.DevNull
	}
	return "--output=" + filepath.Join(strings.ReplaceAll(j.Logs, "%", "%%"), pattern)
}

// Quote writes words as a POSIX shell reads them back.
func Quote(words []string) string {
	safe := regexp.MustCompile(`^[\w@%+=:,./-]+$`)
	quoted := slices.Clone(words)
	for i, word := range words {
		if !safe.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// Print writes the submission as a shell script.
func (j *Job) Print(to io.Writer) error {
	const placeholder = "@array@"
	array, merge := j.array(), j.merge(placeholder)
	mergeOptions := strings.Replace(Quote(merge.options), "afterany:"+placeholder, `afterany:"${array%%;*}"`, 1)
	_, err := fmt.Fprintf(to, "mkdir -p %s\narray=$(sbatch %s <<'GRIDMILL'\n%sGRIDMILL\n)\nsbatch %s <<'GRIDMILL'\n%sGRIDMILL\n",
		Quote([]string{j.Logs}), Quote(array.options), array.script, mergeOptions, merge.script)
	return err
}

// Submit submits both jobs, or neither.
func (j *Job) Submit(ctx context.Context) (outcome Outcome, err error) {
	if outcome.Array, _, err = j.array().run(ctx); err != nil {
		return outcome, err
	}
	outcome.Merge, outcome.ExitCode, err = j.merge(outcome.Array).run(ctx)
	if err != nil && ctx.Err() == nil {
		return outcome, errors.Join(err, exec.CommandContext(ctx, "scancel", outcome.Array).Run())
	}
	if j.Wait {
		outcome.Log, _ = os.ReadFile(filepath.Join(j.Logs, outcome.Merge+"-merge.log")) // the user may have sent it elsewhere
	}
	return outcome, ctx.Err()
}

// run returns the job's id. Once there is one, sbatch's exit code is the job's and no error.
func (c call) run(ctx context.Context) (id string, exitCode int, err error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, "sbatch", c.options...)
	command.Stdin, command.Stderr = strings.NewReader(c.script), &complaints
	said, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", 0, errors.New("sbatch was not found; submit needs Slurm, and --dry-run shows what it would run")
	}
	if found := regexp.MustCompile(`(?m)^(\d+)(;.*)?$`).FindSubmatch(said); found != nil {
		return string(found[1]), command.ProcessState.ExitCode(), nil
	}
	return "", 0, fmt.Errorf("sbatch refused the job: %s", bytes.TrimSpace(append(said, complaints.Bytes()...)))
}
