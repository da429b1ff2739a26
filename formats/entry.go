package formats

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"strings"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/sheet"
	"github.com/gridmill/gridmill/solver"
)

// Entry is one record, read. A worker keeps one and reads each record into it, which reuses its memory.
type Entry struct {
	Puzzle solver.Puzzle
	Name   []byte   // the record's own name, or else its id
	ID     []byte   // the record's own id
	Claim  []byte   // the record's own claimed answer, or nil
	Notes  []string // lines that were dropped, and warnings

	solver  *solver.Solver
	record  *Record
	line    int // where the body begins
	values  values
	grid    gridReader
	goal    gridReader
	drawing solver.Grid
	object  jsonObject
	fields  []lex.Field
	query   query
	claims  claimReader
}

// NewEntry returns an empty Entry. The solver lends its alphabets.
func NewEntry(s *solver.Solver) *Entry { return &Entry{solver: s} }

// Read reads a record. The error is a *solver.Fault, unless the system refused to read the file.
func (e *Entry) Read(record *Record) error {
	e.record, e.line = record, record.line+lex.Breaks(record.raw[:record.body.Start])
	e.Puzzle, e.Name, e.ID, e.Claim, e.Notes = solver.Puzzle{}, nil, nil, nil, e.Notes[:0]
	e.grid.position, e.object, e.fields, e.query = nil, jsonObject{}, e.fields[:0], query{}
	if record.fault != nil {
		return record.fault
	}
	for _, aside := range record.asides {
		line := record.line + lex.Breaks(record.raw[:aside.Start])
		e.Notes = append(e.Notes, sheet.Dropped(line, line, "title or comment"))
	}
	return record.file.layout.read(e)
}

// Explain words an error from reading or solving this entry, with the place in the file that it concerns.
func (e *Entry) Explain(err error) string {
	fault, ok := errors.AsType[*solver.Fault](err)
	switch {
	case ok && fault.At != nil && e.grid.position != nil:
		return e.grid.position(*fault.At) + ": " + fault.Cause
	case ok && !strings.HasPrefix(fault.Cause, "line ") && (e.record.Numbered() || !fault.Limit) && len(e.record.raw) > 0:
		return fmt.Sprintf("line %d: %s", e.line, fault.Cause)
	}
	return err.Error()
}

// Outcome is what became of a puzzle: a Solution, or else a Status and a Message.
type Outcome struct {
	Solution        *solver.Solution
	Status, Message string
}

// Annotate appends the record as the annotated file has it.
func (e *Entry) Annotate(into []byte, outcome Outcome) []byte {
	f, from := e.record.file, len(into)
	if f.layout == nil {
		return into
	}
	if into = f.layout.annotate(into, e, outcome); f.encoding != nil {
		encoded, _ := f.encoding.NewEncoder().Bytes(into[from:]) // UTF-16 and UTF-32 can hold any text
		into = append(into[:from], encoded...)
	}
	return into
}

// Drawing returns the annotated grid, which is valid until the next call, or nil if the board is not drawn.
func (e *Entry) Drawing(solution *solver.Solution) *solver.Grid {
	if !solution.Draw(&e.drawing) {
		return nil
	}
	return &e.drawing
}

// Lines yields a grid as text: cells side by side if each is one character, and otherwise in aligned columns.
// A line is valid until the next.
func Lines(g *solver.Grid) iter.Seq2[int, []byte] { return sheet.Rows(g, false) }

// settle lays the flags over the record's own options, and those over the folder's.
func (e *Entry) settle(own solver.Options) sheet.Style {
	config := e.record.file.config
	e.Puzzle.Options = config.Flags.Over(own.Over(config.Folder.Options))
	return sheet.Style{Alphabet: e.solver.Alphabet(e.Puzzle.Options), MaxCells: config.Limits.Cells}
}

// squareSide is the side of a square of so many cells, or 0 if there is none.
func squareSide(cells int) int {
	if side := int(math.Round(math.Sqrt(float64(cells)))); side*side == cells {
		return side
	}
	return 0
}
