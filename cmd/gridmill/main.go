// Command gridmill solves grid-puzzle datasets in bulk.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/gridmill/gridmill/datasets"
	"github.com/gridmill/gridmill/pipeline"
)

func main() {
	ctx, stop := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		stop(stopped{<-signals})
		signal.Stop(signals) // a second signal ends the process at once
	}()
	s := &session{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(s.conclude(ctx, s.run(ctx, os.Args)))
}

// A session is one invocation.
type session struct {
	stdin          io.Reader
	stdout, stderr *os.File
	passedOn       []string // the arguments after --, for a command that hands them to another program
}

// The exit codes, on which scripts rely.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitBadPuzzles  = 3
	exitBadClaims   = 4
	exitBusy        = 75
	exitInterrupted = 130
	exitTerminated  = 143
)

// An exitCode ends a command that has already said all that there is to say.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

type stopped struct{ signal os.Signal }

func (s stopped) Error() string { return "stopped" }

func usage(format string, args ...any) error {
	return &pipeline.UsageError{Cause: fmt.Errorf(format, args...)}
}

// conclude is the one place where an error becomes a message and an exit code.
func (s *session) conclude(ctx context.Context, err error) int {
	if code, ok := errors.AsType[exitCode](err); ok || err == nil {
		return int(code)
	}
	if cause, ok := errors.AsType[stopped](context.Cause(ctx)); ok && errors.Is(err, context.Canceled) {
		s.sayf("gridmill: stopped")
		if cause.signal == os.Interrupt {
			return exitInterrupted
		}
		return exitTerminated
	}
	for line := range strings.Lines(err.Error()) {
		s.sayf("gridmill: %s", printable(strings.TrimSuffix(line, "\n")))
	}
	_, isUsage := errors.AsType[*pipeline.UsageError](err)
	switch {
	case isUsage || errors.Is(err, datasets.ErrRefused):
		return exitUsage
	case pipeline.IsBusy(err):
		return exitBusy
	}
	return exitFailed
}

// sayf writes a line to standard error. If that fails there is nowhere left to say so.
func (s *session) sayf(format string, args ...any) {
	_, _ = fmt.Fprintf(s.stderr, format+"\n", args...)
}
