package store

import (
	"os"

	"github.com/gridmill/gridmill/pipeline/internal/store/journal"
	"github.com/gridmill/gridmill/pipeline/internal/store/outdir"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
)

// FolderSink is the Sink of solve with an output folder. It turns chunks into the Folder's entries.
type FolderSink struct {
	folder   *Folder
	keys     Keys
	assembly *Assembly // of the input that is coming in parts, if one is
}

// NewFolderSink returns a Sink that adds to a folder.
func NewFolderSink(folder *Folder, keys Keys) *FolderSink {
	return &FolderSink{folder: folder, keys: keys}
}

// NewWriter returns a Writer into the folder.
func (s *FolderSink) NewWriter() Writer {
	return notingWriter{Writer: s.folder.dir.NewWriter(), ledger: s.folder.ledger}
}

// A notingWriter notes each output in the ledger before it writes it.
type notingWriter struct {
	*outdir.Writer
	ledger *journal.Ledger
}

func (w notingWriter) Put(rel, name string, data []byte) (outdir.Output, error) {
	output := outdir.OutputOf(name, data)
	if err := w.ledger.Note(rel, output); err != nil {
		return output, err
	}
	return output, w.Writer.Put(name, data)
}

// CreateTemp makes a file among the folder's temporary ones.
func (s *FolderSink) CreateTemp() (*os.File, error) { return s.folder.summary.CreateTemp() }

// Take adds a chunk to the folder.
func (s *FolderSink) Take(chunk *Chunk) error {
	s.folder.totals.Reused += chunk.Recalled
	switch chunk.Kind {
	case Reused:
		s.folder.totals.Reused += chunk.Earlier.Tally.Rows()
		return s.folder.AddFinished(chunk.Earlier, chunk.Input.Index)
	case Resumed:
		s.folder.totals.Reused += chunk.Earlier.Checkpoint.Tally.Rows()
		s.assembly = s.folder.Assemble(chunk.Input.File.Rel)
		return s.assembly.addEarlier(chunk.Earlier)
	case Written:
		entry := s.entryOf(chunk.Input, &chunk.Tally)
		entry.Outputs = chunk.Outputs
		entry.Checkpoint = checkpointOf(chunk, journal.Extent{})
		return s.folder.addWritten(&entry, chunk.Rows)
	default:
		return s.takePart(chunk)
	}
}

func (s *FolderSink) takePart(chunk *Chunk) error {
	if chunk.First == 1 {
		s.assembly = s.folder.Assemble(chunk.Input.File.Rel)
	}
	before := s.assembly.made
	var err error
	if chunk.Input.IsSplit {
		err = s.assembly.addShare(chunk)
	} else {
		err = s.assembly.Add(&chunk.Piece)
	}
	if err != nil || !chunk.Last {
		return err
	}
	assembly := s.assembly
	s.assembly = nil
	entry := s.entryOf(chunk.Input, &assembly.made.Tally)
	entry.Checkpoint = checkpointOf(chunk, before)
	return assembly.End(entry)
}

// entryOf describes an input that has been read to its end, but for its outputs.
func (s *FolderSink) entryOf(input *Input, tally *summary.Tally) journal.Entry {
	reading := input.Open.Reading()
	entry := journal.Entry{
		Rel:     input.File.Rel,
		Index:   input.Index,
		Size:    reading.Size,
		Content: reading.Hash,
		Key:     s.keys.ofInput(input),
		Form:    s.keys.Form(input.ClaimsHash),
		Tally:   *tally,
	}
	for _, used := range reading.Maps {
		entry.Maps = append(entry.Maps, journal.Map(used))
	}
	// A limit, an error or the lack of a proof may not be met another time, and the state has no hash of a map that could not be read.
	isRepeatable := tally.Statuses[summary.Limit]+tally.Statuses[summary.Error]+tally.Proofs.None == 0 && !reading.HasFaultyMap
	switch {
	case input.File.IsDouble:
		entry.Flags = journal.Double
	case reading.IsRefused:
		entry.Flags = journal.Unread
	case isRepeatable && !input.File.IsStream:
		entry.Flags = journal.Reusable
	}
	if input.IsSplit {
		entry.Flags |= journal.Split
	}
	return entry
}

// Interrupt drops the input that was coming in parts.
func (s *FolderSink) Interrupt() bool {
	if s.assembly != nil {
		s.assembly.Discard()
		s.assembly = nil
	}
	return s.folder.journal.Abandon() == nil
}
