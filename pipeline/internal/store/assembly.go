package store

import (
	"github.com/gridmill/gridmill/pipeline/internal/store/journal"
	"github.com/gridmill/gridmill/pipeline/internal/store/outdir"
	"github.com/gridmill/gridmill/pipeline/internal/store/outname"
)

// Assembly adds an input to a Folder piece by piece. It must be ended or discarded before the next input is added.
type Assembly struct {
	folder        *Folder
	rel           string
	grid, answers *outdir.Draft
	made          journal.Extent
	outputs       []outdir.Output
}

// Assemble begins an input that comes in pieces.
func (f *Folder) Assemble(rel string) *Assembly {
	return &Assembly{
		folder:  f,
		rel:     rel,
		grid:    f.dir.NewDraft(outname.Grid(rel)),
		answers: f.dir.NewDraft(outname.Answers(rel)),
	}
}

// Add takes the next piece.
func (a *Assembly) Add(piece *journal.Piece) error {
	extent := piece.Extent()
	a.made.Add(&extent)
	a.outputs = append(a.outputs, piece.Outputs...)
	if err := a.folder.addRows(piece.Rows, &piece.Tally); err != nil {
		return err
	}
	if _, err := a.grid.Write(piece.Grid); err != nil {
		return err
	}
	_, err := a.answers.Write(piece.Answers)
	return err
}

// addShare takes one shard's records of a split input. They go to the state whole, for merge to put together.
func (a *Assembly) addShare(chunk *Chunk) error {
	a.made.Tally.Add(&chunk.Tally)
	if err := a.folder.summary.add(chunk.Rows, &chunk.Tally); err != nil {
		return err
	}
	return a.folder.journal.AddPieces(chunk.Pieces)
}

// End gives the outputs their names, and records the entry with the pieces' tally and outputs.
func (a *Assembly) End(entry journal.Entry) error {
	defer a.Discard()
	if a.folder.sweeper.hasLostMap(&entry) {
		entry.Flags = journal.Unread
	}
	// The names of a double are another input's, and an input that could not be read keeps its earlier outputs.
	if !entry.Flags.Has(journal.Double | journal.Unread) {
		if err := a.placeAll(); err != nil {
			return err
		}
	}
	entry.Tally = a.made.Tally
	entry.Outputs = a.outputs
	return a.folder.endInput(&entry)
}

func (a *Assembly) placeAll() error {
	// A file in which every puzzle failed gets no annotated copy.
	if a.made.Tally.Answered() > 0 {
		if err := a.place(a.grid); err != nil {
			return err
		}
	}
	return a.place(a.answers)
}

func (a *Assembly) place(draft *outdir.Draft) error {
	if draft.IsEmpty() {
		return nil
	}
	if err := draft.Seal(); err != nil {
		return err
	}
	a.outputs = append(a.outputs, draft.Output())
	if err := a.folder.ledger.Note(a.rel, draft.Output()); err != nil {
		return err
	}
	return draft.Place()
}

// Discard drops the outputs that have not been placed.
func (a *Assembly) Discard() {
	a.grid.Discard()
	a.answers.Discard()
}
