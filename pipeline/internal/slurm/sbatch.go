package slurm

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// jobIDLine is what sbatch --parsable prints: the job's id, and perhaps a semicolon and its cluster.
var jobIDLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^(\d+)(?:;(.*))?$`) })

// arrayVariable would make an array of the merge. The array itself has the option, which overrides it.
const arrayVariable = "SBATCH_ARRAY_INX"

// A jobID names a job. Its number means something only on its cluster, which is empty for the local one.
type jobID struct{ number, cluster string }

// clusterOption sends sbatch or scancel to the job's cluster.
func (id jobID) clusterOption() []string {
	if id.cluster == "" {
		return nil
	}
	return []string{"--clusters=" + id.cluster}
}

func (id jobID) cancel(ctx context.Context) error {
	arguments := append(id.clusterOption(), id.number)
	said, err := exec.CommandContext(ctx, "scancel", arguments...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("scancel %s failed: %w: %s", quote(arguments...), err, bytes.TrimSpace(said))
	}
	return nil
}

// A batch is one call of sbatch.
type batch struct {
	options []string
	script  string
}

// run returns what sbatch printed, even if it failed.
func (b batch) run(ctx context.Context) (stdout, stderr []byte, err error) {
	var said bytes.Buffer
	command := exec.CommandContext(ctx, "sbatch", b.options...)
	command.Env = slices.DeleteFunc(os.Environ(), func(pair string) bool { return strings.HasPrefix(pair, arrayVariable+"=") })
	command.Stdin = strings.NewReader(b.script)
	command.Stderr = &said
	stdout, err = command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		err = errors.New("sbatch was not found; submit needs Slurm, and --dry-run shows what it would run")
	}
	return stdout, said.Bytes(), err
}

// submit queues the job. Once sbatch has printed an id, its exit code is no error: that of a job is read from the job's proof.
func (b batch) submit(ctx context.Context) (jobID, error) {
	stdout, stderr, err := b.run(ctx)
	match := jobIDLine().FindSubmatch(stdout)
	said := slices.Concat(stdout, stderr)
	switch {
	case match != nil:
		return jobID{number: string(match[1]), cluster: string(match[2])}, nil
	case err == nil:
		return jobID{}, fmt.Errorf("sbatch gave neither an error nor a job id, so look for the job with squeue; it said %q", said)
	}
	return jobID{}, refusal(ctx, said, err)
}

// inquire returns sbatch's answer to an option that queues nothing.
func (b batch) inquire(ctx context.Context) ([]byte, error) {
	stdout, stderr, err := b.run(ctx)
	said := slices.Concat(stdout, stderr)
	if err != nil {
		return nil, refusal(ctx, said, err)
	}
	return said, nil
}

// refusal words the error of a call of sbatch that failed.
func refusal(ctx context.Context, said []byte, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if _, hasRun := errors.AsType[*exec.ExitError](err); hasRun {
		return fmt.Errorf("sbatch refused the job: %s", bytes.TrimSpace(said))
	}
	return err
}
