package pipeline

import (
	"sync"
	"sync/atomic"
	"time"
)

// progress counts puzzles. Their total is not known before the last file is read, so it is estimated from
// the share of the files that is done.
type progress struct {
	wanted      bool
	done, share atomic.Int64
}

const wholeFile = 1 << 32

func (p *progress) add(puzzles int, share float64) {
	if p.wanted {
		p.done.Add(int64(puzzles))
		p.share.Add(int64(share * wholeFile))
	}
}

// report calls back until it is stopped. The expected total is 0 while nothing is known of it.
func (p *progress) report(callback func(done, expected int64), files int) (stop func()) {
	if p.wanted = callback != nil; !p.wanted {
		return func() {}
	}
	ticker, stopped := time.NewTicker(100*time.Millisecond), make(chan struct{})
	var reporting sync.WaitGroup
	reporting.Go(func() {
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
				done, share, expected := p.done.Load(), float64(p.share.Load())/wholeFile/float64(files), int64(0)
				if share > 0 {
					expected = max(int64(float64(done)/share+0.5), done+1)
				}
				callback(done, expected)
			}
		}
	})
	return func() {
		ticker.Stop()
		close(stopped)
		reporting.Wait()
	}
}
