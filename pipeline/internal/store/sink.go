// Package store keeps the results of a run. A Sink takes them in order: a Printer and a SummaryFile keep only the
// summary, and a FolderSink keeps a whole output Folder, whose History tells the next run what it can reuse.
package store

import (
	"os"

	"github.com/gridmill/gridmill/pipeline/internal/source"
	"github.com/gridmill/gridmill/pipeline/internal/store/journal"
	"github.com/gridmill/gridmill/pipeline/internal/store/outdir"
)

// Sink is where the results of a run go.
type Sink interface {
	// NewWriter returns what one goroutine writes whole outputs with.
	NewWriter() Writer
	// CreateTemp makes a temporary file.
	CreateTemp() (*os.File, error)
	// Take is given the chunks in order, one at a time. It keeps none of a chunk's buffers.
	Take(*Chunk) error
	// Interrupt says that the run will not finish. It reports whether Written chunks are still worth taking,
	// out of order, for the next run to reuse.
	Interrupt() bool
}

// Writer writes the outputs of inputs, which appear whole or not at all.
type Writer interface {
	Put(rel, name string, data []byte) (outdir.Output, error)
	Close()
}

// Input is one input file of this run. Its chunks share it.
type Input struct {
	File       *source.File
	Index      int              // in the listing
	ClaimsHash uint64           // of the claims that are not in the file itself
	IsSplit    bool             // its records are dealt out among shards
	Open       *source.OpenFile // nil if it is reused
}

// Chunk is the results of some consecutive records of one input.
type Chunk struct {
	journal.Piece
	Kind     ChunkKind
	Recalled int // rows whose route an earlier run had found
	Input    *Input
	Pieces   []byte         // of an input that is split: this shard's records, each an encoded journal.Piece
	Earlier  *journal.Entry // of a Reused or Resumed chunk

	BeforeLast journal.Extent // in the chunk that ends an input: what it held before the last record
}

// ChunkKind says what is left for the Sink to do with a Chunk.
type ChunkKind uint8

// The kinds of chunk.
const (
	Part    ChunkKind = iota // some of a file, whose outputs the Sink puts together
	Written                  // a whole file, whose outputs are in place
	Reused                   // a whole file, as an earlier run left it
	Resumed                  // the start of a file, as an earlier run left it; Parts follow
)
