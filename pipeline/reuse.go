package pipeline

import (
	"fmt"
	"slices"
	"time"

	"github.com/zeebo/xxh3"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/disk"
	"github.com/gridmill/gridmill/pipeline/internal/journal"
	"github.com/gridmill/gridmill/pipeline/internal/outdir"
	"github.com/gridmill/gridmill/solver"
)

// settle returns the chunk of a file that needs no solving: an earlier run finished it, or it is another shard's.
func (w *worker) settle(t *task) *chunk {
	isOwner, isSplit := w.share(t)
	if !isOwner && !isSplit {
		return &chunk{task: t, Piece: journal.Piece{First: 1, Last: true}, foreign: true}
	}
	w.readClaims(t)
	earlier := w.sink.state.Entries[t.file.Rel]
	switch {
	case w.Force:
	case earlier == nil || !w.stillHolds(earlier, t):
		t.memos = w.sink.state.Memos[xxh3.HashString(t.file.Rel)]
	case isOwner:
		return &chunk{task: t, Piece: journal.Piece{First: 1, Last: true, Tally: earlier.Tally}, reused: earlier}
	default:
		return &chunk{task: t, Piece: journal.Piece{First: 1, Last: true}, foreign: true}
	}
	if isSplit {
		t.entry.Flags |= journal.Split
		t.owners = func(record int) bool { return shardOf(t.file.Rel, record, w.Shard.Count) == w.Shard.Index }
	}
	return nil
}

// stillHolds goes by content alone: of the file, its maps, and each of its outputs.
func (w *worker) stillHolds(earlier *journal.Entry, t *task) bool {
	if earlier.Flags&journal.Reusable == 0 || earlier.Key != t.entry.Key || earlier.Form != w.form ||
		t.file.Fault != nil || t.file.IsStream || t.sheet != nil && t.sheet.Failed() {
		return false
	}
	buffer := w.scratch(earlier.Size)
	return disk.Matches(t.file.Path, earlier.Size, earlier.Content, buffer, w.ctx.Err) &&
		!slices.ContainsFunc(earlier.Maps, func(m journal.Map) bool { return w.maps.load(t.file, m.Name, w.Limits).hash != m.Hash }) &&
		!slices.ContainsFunc(earlier.Outputs, func(o outdir.Output) bool { return !w.sink.dir.Holds(o, buffer, w.ctx.Err) })
}

const (
	// slowPuzzle is the search time from which a route is kept by itself. A quicker puzzle in a changed or
	// unfinished file is simply solved again.
	slowPuzzle = 10 * time.Millisecond
	// longestMemo bounds what the state holds for one puzzle.
	longestMemo = 1 << 14
)

// solveOrRecall spares a slow puzzle in a file of several its search, if an earlier run has found its route.
func (w *worker) solveOrRecall(t *task, record *formats.Record) (*solver.Solution, error) {
	p := &w.puzzle.Puzzle
	if w.sink == nil || w.sink.log == nil || !record.Numbered() || p.Grid == nil || p.Shared != nil {
		return w.solver.Solve(w.ctx, p, w.Timeout)
	}
	if len(t.memos) > 0 {
		if memo := t.memos[w.memoKey(p)]; memo != nil {
			p.Proven = &memo.Route
			if solution, err := w.solver.Solve(w.ctx, p, w.Timeout); err == nil {
				solution.Took = memo.Took
				w.sink.keep(memo)
				return solution, nil
			}
			p.Proven = nil
		}
	}
	solution, err := w.solver.Solve(w.ctx, p, w.Timeout)
	if err == nil && solution.Took >= slowPuzzle && solution.Listed && solution.Moves <= longestMemo {
		w.sink.keep(&journal.Memo{File: xxh3.HashString(t.file.Rel), Puzzle: w.memoKey(p), Route: solution.Route, Took: solution.Took})
	}
	return solution, err
}

func (w *worker) memoKey(p *solver.Puzzle) uint64 {
	hash := xxh3.NewSeed(w.build)
	fmt.Fprintf(hash, "%#v %q", p.Options, p.Likely)
	for _, grid := range []*solver.Grid{p.Grid, p.GoalGrid} {
		if grid != nil {
			for _, line := range formats.Lines(grid) {
				_, _ = hash.Write(line) // a hash takes any bytes
				fmt.Fprintln(hash, grid.Cols)
			}
		}
	}
	return hash.Sum64()
}
