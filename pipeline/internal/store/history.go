package store

import (
	"context"
	"time"

	"github.com/gridmill/gridmill/pipeline/internal/source"
	"github.com/gridmill/gridmill/pipeline/internal/store/journal"
	"github.com/gridmill/gridmill/solver"
)

const (
	// slowSearch is the search time from which a route is kept by itself. A quicker puzzle in a changed or
	// unfinished file is simply solved again.
	slowSearch = 10 * time.Millisecond
	// maxMemoMoves bounds what the state holds for one puzzle.
	maxMemoMoves = 1 << 14
)

// History is what a run can reuse from earlier ones: whole inputs, the start of one that has grown, and the routes of slow puzzles.
// Any goroutine may use it.
type History struct {
	folder  *Folder
	keys    Keys
	earlier *journal.State
}

// NewHistory returns what earlier runs left in a folder. With force it offers nothing, and only keeps new routes.
func NewHistory(folder *Folder, keys Keys, force bool) *History {
	history := &History{folder: folder, keys: keys, earlier: folder.earlier}
	if force {
		history.earlier = &journal.State{}
	}
	return history
}

// Finished returns an earlier run's entry for an input, if it still holds. That goes by content alone: of the file,
// its maps, and each of its outputs that the run asks for.
func (h *History) Finished(ctx context.Context, input *Input, reader *source.Reader) (*journal.Entry, bool) {
	file := input.File
	entry, ok := h.comparable(input)
	if !ok || !reader.HasContent(file, entry.Size, entry.Content) {
		return nil, false
	}
	for _, used := range entry.Maps {
		if !source.UsedMap(used).IsCurrent(reader, file) {
			return nil, false
		}
	}
	return entry, h.holdsOutputs(ctx, entry, reader)
}

// comparable returns an earlier run's entry for an input, if this run would make the same of the same content.
func (h *History) comparable(input *Input) (*journal.Entry, bool) {
	entry, ok := h.earlier.Entries[input.File.Rel]
	if !ok || !entry.Flags.Has(journal.Reusable) || !input.File.IsRereadable() {
		return nil, false
	}
	return entry, entry.Key == h.keys.ofInput(input) && entry.Form == h.keys.Form(input.ClaimsHash)
}

// holdsOutputs reports whether those of an entry's outputs that the run asks for are as they were written.
func (h *History) holdsOutputs(ctx context.Context, entry *journal.Entry, reader *source.Reader) bool {
	for _, output := range entry.Outputs {
		if h.keys.written.Includes(output.Name) && !h.folder.dir.Holds(ctx, output, reader.Buffer(entry.Size)) {
			return false
		}
	}
	return true
}

// Recall returns the route that an earlier run found for a puzzle of an input, and how long that took.
func (h *History) Recall(rel string, puzzle *solver.Puzzle) (route *solver.Route, took time.Duration, ok bool) {
	memos := h.earlier.Memos[fileKey(rel)]
	if len(memos) == 0 {
		return nil, 0, false
	}
	memo, ok := memos[h.keys.ofPuzzle(puzzle)]
	if !ok {
		return nil, 0, false
	}
	return &memo.Route, memo.Took, true
}

// Remember keeps a solution's route for the next run, if that is worth its room.
func (h *History) Remember(rel string, puzzle *solver.Puzzle, solution *solver.Solution) {
	if solution.Took < slowSearch || !solution.Listed || solution.Moves > maxMemoMoves {
		return
	}
	// A memo holds only short steps, and replaying it gives only a cost.
	if len(solution.Route.Jumps) > 0 || solution.Question != solver.AskCost {
		return
	}
	h.folder.keepMemo(&journal.Memo{
		File:   fileKey(rel),
		Puzzle: h.keys.ofPuzzle(puzzle),
		Route:  solution.Route,
		Took:   solution.Took,
	})
}

// NoHistory stands in for History in a run that keeps no state.
type NoHistory struct{}

// Finished finds nothing.
func (NoHistory) Finished(context.Context, *Input, *source.Reader) (*journal.Entry, bool) {
	return nil, false
}

// Resumable finds nothing.
func (NoHistory) Resumable(context.Context, *Input, *source.Reader) (*journal.Entry, bool) {
	return nil, false
}

// Recall finds nothing.
func (NoHistory) Recall(string, *solver.Puzzle) (*solver.Route, time.Duration, bool) {
	return nil, 0, false
}

// Remember keeps nothing.
func (NoHistory) Remember(string, *solver.Puzzle, *solver.Solution) {}
