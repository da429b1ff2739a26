// Package journal is the state that one run leaves for the next, and that a shard leaves for merge.
//
// A run appends checksummed frames to a journal of its own. If it finishes, that journal becomes the file "state"
// and all others go. If it does not, the next run reads the state and then every journal, each as far as its
// frames are whole. So damage costs work, and never gives a wrong row.
package journal

import (
	"time"

	"github.com/gridmill/gridmill/pipeline/internal/outdir"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
	"github.com/gridmill/gridmill/solver"
)

// Format is the version of the layout. Whoever changes it keeps a reader for the older ones.
const Format = 1

const stateName, journalPrefix = "state", "journal-"

// A frame is its length in 4 bytes, its kind, its content, and the XXH3 of those two in 8 bytes.
type frameKind byte

const (
	headerFrame  frameKind = 'H' // first
	rowsFrame    frameKind = 'R' // summary rows of the next entry
	piecesFrame  frameKind = 'P' // a shard's records of the next entry
	entryFrame   frameKind = 'E'
	memoFrame    frameKind = 'M'
	trailerFrame frameKind = 'T' // last, in a run that finished
)

// Header says what a run was. Shards can be merged only if they agree on it.
type Header struct {
	Format  int
	Options uint64 // of gridmill's version and all that shapes the results
	Inputs  uint64 // of the files' names, sizes and settings; set by shards only
	Files   int

	Grids, Answers, Pictures bool // what is written
}

// Trailer closes a finished run.
type Trailer struct {
	Gone []string // inputs whose outputs a shard would have pruned
}

// Entry is what a run knows of one input file.
type Entry struct {
	Rel     string
	Index   int // in the run's listing
	Size    int64
	Content uint64 // of the file's bytes
	Key     uint64 // of the version, the options and the claims
	Form    uint64 // of which outputs are written, and how
	Maps    []Map
	Outputs []outdir.Output
	Tally   summary.Tally
	Flags   Flags

	source   *File // with from and to: where its rows or pieces are
	from, to int64
}

// Flags qualify an Entry.
type Flags uint8

// The flags.
const (
	Reusable Flags = 1 << iota // its rows may stand for another run's
	Split                      // it has one shard's records of the file, as pieces
	Double                     // it is the later of two inputs with one name, and owns nothing
	Unread                     // the system refused to read it
)

// Map is a map that a scenario named, and the hash of what was found.
type Map struct {
	Name string
	Hash uint64
}

// Piece is the results of some consecutive records of a file.
type Piece struct {
	First, Count        int // records, from 1
	Last                bool
	Rows, Grid, Answers []byte
	Outputs             []outdir.Output // already in place
	Tally               summary.Tally
}

// Memo is the route of one slow puzzle, which outlives changes to the rest of its file.
type Memo struct {
	File, Puzzle uint64 // hashes of the file's name and of the puzzle
	Route        solver.Route
	Took         time.Duration
}
