// Package halt tells a search when to give up.
package halt

import (
	"context"
	"errors"
	"time"
)

// ErrTimeout ends a search that outran its deadline.
var ErrTimeout = errors.New("out of time")

// Watch is a context and a deadline. It costs nothing until it is asked, unlike a timer for each puzzle.
// The zero Watch never halts.
type Watch struct {
	ctx      context.Context
	deadline time.Time
}

// New returns a Watch that halts when ctx ends or, unless it is zero, at the deadline.
func New(ctx context.Context, deadline time.Time) Watch { return Watch{ctx, deadline} }

// Err returns why the search must stop, or nil. Searches ask about once a millisecond.
func (w *Watch) Err() error {
	if w.ctx != nil && w.ctx.Err() != nil {
		return w.ctx.Err()
	}
	if !w.deadline.IsZero() && time.Until(w.deadline) <= 0 {
		return ErrTimeout
	}
	return nil
}

// Every is Err for a hot loop: it looks only at every 16,384th count.
func (w *Watch) Every(count int) error {
	if count&0x3fff != 0x3fff {
		return nil
	}
	return w.Err()
}

// Await waits until it can receive from ready, or until the search must stop.
func (w *Watch) Await(ready <-chan struct{}) error {
	select {
	case <-ready:
		return nil
	default:
	}
	tick := time.NewTicker(5 * time.Millisecond)
	defer tick.Stop()
	for {
		select {
		case <-ready:
			return nil
		case <-tick.C:
			if err := w.Err(); err != nil {
				return err
			}
		}
	}
}
