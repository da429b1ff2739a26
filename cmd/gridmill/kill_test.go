//go:build unix

package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func mustRun(t *testing.T, args ...string) {
	t.Helper()
	if said, err := exec.CommandContext(t.Context(), "gridmill", args...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %v: %s", args, err, said)
	}
}

// Each run is killed when a seeded one of its outputs appears, so the moments do not depend on the machine's speed.
func TestRepeatedKillsLeaveNoHalfOutput(t *testing.T) {
	const count = 1200
	dir := t.TempDir()
	in, whole, out := filepath.Join(dir, "in"), filepath.Join(dir, "whole"), filepath.Join(dir, "out")
	mustRun(t, "generate", "crossing", "-o", in, "--count", fmt.Sprint(count), "--size", "70")
	mustRun(t, "solve", in, "-o", whole)
	check := func() int {
		outputs, _ := fs.Glob(os.DirFS(out), "grids/*")
		for _, name := range outputs {
			got, _ := os.ReadFile(filepath.Join(out, name))
			if want, _ := os.ReadFile(filepath.Join(whole, name)); !bytes.Equal(got, want) {
				t.Fatalf("%s is not whole", name)
			}
		}
		return len(outputs)
	}
	rng := rand.New(rand.NewPCG(1, 0))
	for round, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGKILL, syscall.SIGINT, syscall.SIGKILL, syscall.SIGKILL} {
		run := exec.CommandContext(t.Context(), "gridmill", "solve", in, "-o", out, "-j", "2")
		if err := run.Start(); err != nil {
			t.Fatal(err)
		}
		awaited := filepath.Join(out, "grids", fmt.Sprintf("crossing-%d.txt", 1+150*round+rng.IntN(150)))
		for tries := 0; tries < 100_000; tries++ {
			if _, err := os.Stat(awaited); err == nil {
				break
			}
			time.Sleep(100 * time.Microsecond)
		}
		_ = run.Process.Signal(signal)
		if err := run.Wait(); err != nil && signal != syscall.SIGKILL && run.ProcessState.ExitCode() != 128+int(signal) {
			t.Errorf("after %v: %v", signal, err)
		}
		check()
	}
	mustRun(t, "solve", in, "-o", out)
	if kept, _ := fs.Glob(os.DirFS(out), ".gridmill/*"); check() != count || len(kept) != 2 {
		t.Errorf("%d outputs, and of the state %v", check(), kept)
	}
}
