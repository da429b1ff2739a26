package pipeline

import (
	"context"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/outdir"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
	"github.com/gridmill/gridmill/solver"
)

// A worker has the memory that one goroutine reuses from puzzle to puzzle.
type worker struct {
	*run
	ctx    context.Context
	solver *solver.Solver
	puzzle *formats.Entry
	writer *outdir.Writer
	buffer []byte
	isHuge bool // it holds one of the run's places for a huge record

	row       summary.Row
	id        []byte
	annotated []byte // a lone puzzle, which it writes itself
	rules     solver.Rules
	rulesText string
}

const (
	leastBuffer = 256 << 10
	// A file up to mostBuffer is read in one call.
	mostBuffer = 8 << 20
	// mostChunk bounds the results that a worker holds before it hands them on.
	mostChunk = 1 << 20
)

func (r *run) newWorker(ctx context.Context) *worker {
	w := &worker{run: r, ctx: ctx}
	if w.forget(); r.sink != nil && r.sink.dir != nil {
		w.writer = r.sink.dir.Writer()
	}
	return w
}

// forget drops the scratch memory, after a huge grid has swollen it or a panic may have left it in disorder.
func (w *worker) forget() {
	w.solver = solver.New(&w.tables)
	w.puzzle, w.annotated = formats.NewEntry(w.solver), nil
}

func (w *worker) close() {
	if w.writer != nil {
		w.writer.Close()
	}
}

func (w *worker) scratch(size int64) []byte {
	if want := int(min(max(size+1, leastBuffer), mostBuffer)); len(w.buffer) < want {
		w.buffer = make([]byte, want+want/8)
	}
	return w.buffer
}

func (w *worker) do(next job) error {
	defer w.leaveHuge()
	switch {
	case next.batch != nil:
		return w.solveBatch(next.batch)
	case next.stream != nil:
		return w.solveBatch(w.cutBatch(next.stream))
	}
	t := w.newTask(next.file)
	if settled := w.settle(t); settled != nil {
		w.progress.add(settled.Tally.Answered()+settled.Tally.Failed(), 1)
		return w.order.submit(settled)
	}
	w.open(t)
	return w.solveBatch(w.cutBatch(t))
}

func (w *worker) enterHuge() error {
	if w.isHuge {
		return nil
	}
	err := w.huge.Acquire(w.ctx, 1)
	w.isHuge = err == nil
	return err
}

func (w *worker) leaveHuge() {
	if w.isHuge {
		w.forget()
		w.huge.Release(1)
		w.isHuge = false
	}
}

func (w *worker) solveBatch(b *batch) error {
	if len(b.records) > 1 {
		defer w.pool.offerBatch(b)()
	}
	var c *chunk
	for record := b.next(); record != nil; record = b.next() {
		if c == nil {
			c = w.order.newChunk(b.task, record)
		}
		if c.Count, c.Last = c.Count+1, record.Last; b.task.owners != nil && !b.task.owners(record.Number) {
			w.progress.add(0, b.share)
			continue
		}
		if err := w.addRecord(c, record); err != nil {
			return err
		}
		if w.progress.add(1, b.share); c.size() > mostChunk {
			if err := w.handOn(c); err != nil {
				return err
			}
			c = nil
		}
	}
	if c == nil {
		return nil
	}
	return w.handOn(c)
}

// handOn writes the outputs of a chunk that is a whole file, since workers can do that side by side.
// The parts of a larger file are written in order by the sink.
func (w *worker) handOn(c *chunk) error {
	if c.First == 1 && c.Last && c.task.owners == nil && !c.written {
		if err := w.writeWhole(c, c.Grid, c.Answers); err != nil {
			return err
		}
		c.Grid, c.Answers = c.Grid[:0], c.Answers[:0]
	}
	return w.order.submit(c)
}

func (w *worker) writeWhole(c *chunk, grid, answers []byte) error {
	if c.written = true; w.Write.Grids && c.Tally.Answered() > 0 {
		if err := w.put(c, c.task.gridName, grid); err != nil {
			return err
		}
	}
	if len(answers) == 0 {
		return nil
	}
	return w.put(c, discover.AnswerName(c.task.file.Rel), answers)
}

func (w *worker) put(c *chunk, name string, data []byte) error {
	output, err := w.writer.Put(name, data)
	c.Outputs = append(c.Outputs, output)
	return err
}
