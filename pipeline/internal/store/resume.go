package store

import (
	"context"
	"slices"

	"github.com/gridmill/gridmill/pipeline/internal/source"
	"github.com/gridmill/gridmill/pipeline/internal/store/journal"
	"github.com/gridmill/gridmill/pipeline/internal/store/outdir"
	"github.com/gridmill/gridmill/pipeline/internal/store/outname"
)

// A file that grows at its end need not be solved all over again. Its entry has a checkpoint before its last record.
// If the next run finds the same records up to there, it copies their rows and outputs, and solves only the rest.

// Resumable returns an earlier run's entry for an input, if all that its checkpoint rests on still holds, but for the
// input's own records. The caller must hold those against the checkpoint's bookmark.
func (h *History) Resumable(ctx context.Context, input *Input, reader *source.Reader) (*journal.Entry, bool) {
	entry, ok := h.comparable(input)
	if !ok || !entry.Checkpoint.IsSet() || len(entry.Maps) > 0 || input.IsSplit {
		return nil, false
	}
	_, hasGrid := findOutput(entry, outname.Grid(entry.Rel))
	if entry.Checkpoint.GridBytes > 0 && !hasGrid {
		return nil, false // every puzzle failed, so the annotated copy was not kept
	}
	return entry, h.holdsOutputs(ctx, entry, reader)
}

func findOutput(entry *journal.Entry, name string) (outdir.Output, bool) {
	at := slices.IndexFunc(entry.Outputs, func(output outdir.Output) bool { return output.Name == name })
	if at < 0 {
		return outdir.Output{}, false
	}
	return entry.Outputs[at], true
}

// addEarlier begins an input with what an earlier run made of the records before its checkpoint.
func (a *Assembly) addEarlier(earlier *journal.Entry) error {
	checkpoint := &earlier.Checkpoint
	a.made = checkpoint.Extent
	a.outputs = slices.Clone(earlier.Outputs[:checkpoint.Pictures])
	if err := a.copyRows(earlier); err != nil {
		return err
	}
	if err := a.copyStart(a.grid, earlier, checkpoint.GridBytes); err != nil {
		return err
	}
	if err := a.copyStart(a.answers, earlier, checkpoint.AnswerBytes); err != nil {
		return err
	}
	return a.folder.carryMemos(a.rel)
}

func (a *Assembly) copyRows(earlier *journal.Entry) error {
	tally := &a.made.Tally
	left := a.made.RowBytes
	err := earlier.EachRows(func(rows []byte) error {
		rows = rows[:min(int64(len(rows)), left)]
		left -= int64(len(rows))
		if len(rows) == 0 {
			return nil
		}
		tally.Proofs.CountWritten(rows)
		if err := a.folder.summary.addCounted(rows, tally); err != nil {
			return err
		}
		return a.folder.journal.AddRows(rows)
	})
	a.folder.totals.Tally.Add(tally)
	return err
}

// copyStart begins a draft with the start of the earlier output of its name.
func (a *Assembly) copyStart(draft *outdir.Draft, earlier *journal.Entry, size int64) error {
	if size == 0 {
		return nil
	}
	output, _ := findOutput(earlier, draft.Output().Name)
	return draft.CopyStart(output, size)
}

// checkpointOf places a checkpoint in the chunk that ends an input, after what has been made of the chunks before it.
func checkpointOf(chunk *Chunk, before journal.Extent) journal.Checkpoint {
	bookmark := chunk.Input.Open.Reading().Bookmark
	if bookmark.Records == 0 || chunk.Input.IsSplit {
		return journal.Checkpoint{}
	}
	before.Add(&chunk.BeforeLast)
	return journal.Checkpoint{Bookmark: bookmark, Extent: before}
}
