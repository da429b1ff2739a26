package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/gridmill/gridmill/formats"
)

// work runs the workers until every file is done or one of them cannot go on.
func (r *run) work(ctx context.Context) error {
	group, stopping := errgroup.WithContext(ctx)
	r.pool.files, r.pool.changed.L = len(r.listing.Files), &r.pool.mutex
	defer context.AfterFunc(stopping, r.pool.stop)()
	for range r.Workers {
		group.Go(func() (err error) {
			w := r.newWorker(stopping)
			defer w.close()
			defer func() {
				if cause := recover(); cause != nil {
					err = fmt.Errorf("gridmill has a bug: %v\n%s", cause, debug.Stack())
				}
			}()
			for next, ok := r.pool.take(false); ok && err == nil; next, ok = r.pool.take(true) {
				if err = w.do(next); err != nil {
					return err
				}
			}
			return nil
		})
	}
	err := group.Wait()
	r.pool.closeStreams()
	return cmp.Or(ctx.Err(), err)
}

// A pool hands out work. An idle worker takes the next batch of the earliest open file, or else opens the next
// file, or else takes half of what another worker has yet to do. So a slow puzzle holds up only its own worker.
type pool struct {
	mutex   sync.Mutex
	changed sync.Cond
	files   int
	opened  int
	streams []*task  // open files that no one is cutting, in order
	batches []*batch // of several records, being solved
	busy    int
	stopped bool
}

// A job is a file to open, an open file to cut a batch from, or a batch.
type job struct {
	file   int
	stream *task
	batch  *batch
}

// A batch is consecutive records of one file.
type batch struct {
	task  *task
	share float64 // of the file, for each record

	mutex   sync.Mutex
	records []formats.Record // those not yet begun
}

func (b *batch) next() *formats.Record {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if len(b.records) == 0 {
		return nil
	}
	record := &b.records[0]
	b.records = b.records[1:]
	return record
}

func (b *batch) halve() *batch {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if len(b.records) == 0 {
		return nil
	}
	half := &batch{task: b.task, share: b.share, records: b.records[len(b.records)/2:]}
	b.records = b.records[:len(b.records)/2]
	return half
}

// take waits for a job. It reports false when none is left and none can arise.
func (p *pool) take(wasBusy bool) (job, bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if wasBusy {
		p.busy--
	}
	for !p.stopped {
		if next, ok := p.find(); ok {
			p.busy++
			return next, true
		}
		if p.stopped = p.busy == 0; !p.stopped {
			p.changed.Wait()
		}
	}
	p.changed.Broadcast()
	return job{}, false
}

func (p *pool) find() (job, bool) {
	if len(p.streams) > 0 {
		stream := p.streams[0]
		p.streams = slices.Delete(p.streams, 0, 1)
		return job{stream: stream}, true
	}
	if p.opened < p.files {
		p.opened++
		return job{file: p.opened - 1}, true
	}
	for _, b := range p.batches {
		if half := b.halve(); half != nil {
			return job{batch: half}, true
		}
	}
	return job{}, false
}

func (p *pool) change(do func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	do()
	p.changed.Broadcast()
}

func (p *pool) stop() { p.change(func() { p.stopped = true }) }

// offerStream lets anyone cut the next batch from an open file.
func (p *pool) offerStream(t *task) {
	p.change(func() {
		at, _ := slices.BinarySearchFunc(p.streams, t, func(a, b *task) int { return a.entry.Index - b.entry.Index })
		p.streams = slices.Insert(p.streams, at, t)
	})
}

// offerBatch lets others take from a batch until the function that it returns is called.
func (p *pool) offerBatch(b *batch) (withdraw func()) {
	p.change(func() { p.batches = append(p.batches, b) })
	return func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.batches = slices.DeleteFunc(p.batches, func(other *batch) bool { return other == b })
	}
}

func (p *pool) closeStreams() {
	for _, t := range p.streams {
		t.input.close()
	}
}
