package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// usage is what one process took.
type usage struct {
	Elapsed   time.Duration
	Processor time.Duration // user and system time, on all cores
	PeakBytes int64         // 0 where the system does not say
}

// measure runs a command once, and returns what it took and what it printed.
// On Linux a child's peak memory starts at its parent's, so a fresh, small process starts the command.
func (b *bench) measure(command ...string) (usage, []byte, error) {
	printed := filepath.Join(b.scratch, "printed")
	var complaints bytes.Buffer
	stopwatch := exec.Command(b.self, append([]string{asStopwatch, printed}, command...)...)
	stopwatch.Stderr = &complaints
	report, err := stopwatch.Output()
	if err != nil {
		return usage{}, nil, fmt.Errorf("%s failed: %.2000s", strings.Join(command, " "), complaints.Bytes())
	}
	var took usage
	if err := json.Unmarshal(report, &took); err != nil {
		return usage{}, nil, err
	}
	output, err := os.ReadFile(printed)
	return took, output, err
}

// runStopwatch runs a command with its output in a file, and reports its usage.
func runStopwatch(report io.Writer, outputPath string, command []string) error {
	output, err := os.Create(outputPath)
	if err != nil {
		return err
	}
	defer output.Close()
	child := exec.Command(command[0], command[1:]...)
	child.Stdout = output
	child.Stderr = os.Stderr
	began := time.Now()
	if err := child.Run(); err != nil {
		return err
	}
	return json.NewEncoder(report).Encode(usage{
		Elapsed:   time.Since(began),
		Processor: child.ProcessState.UserTime() + child.ProcessState.SystemTime(),
		PeakBytes: peakBytes(child.ProcessState),
	})
}
