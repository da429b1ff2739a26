package summary

import "github.com/gridmill/gridmill/solver"

// The columns from kind to diagonal are a row's figures. A set of small puzzles has only a few dozen different ones.
const (
	firstFigure  = 2
	afterFigures = 14
)

// figures is all that those columns are written from, unless the route has leaps.
type figures struct {
	rows, cols                int
	moves, straight, diagonal int
	status                    Status
	trail                     solver.Trail
	answer                    solver.Answer
	kind                      solver.Kind
	unit                      solver.Unit
	rules                     string
}

func (f *figures) takeFrom(r *Row) {
	s := r.Solution
	*f = figures{
		rows: r.Rows, cols: r.Cols, moves: s.Moves, straight: s.Straight, diagonal: s.Diagonal,
		status: r.Status, trail: s.Trail, answer: s.Answer, kind: r.Kind, unit: s.Unit, rules: r.Rules,
	}
}

func (f *figures) areThoseOf(r *Row) bool {
	s := r.Solution
	return f.rows == r.Rows && f.cols == r.Cols &&
		f.moves == s.Moves && f.straight == s.Straight && f.diagonal == s.Diagonal &&
		f.status == r.Status && f.trail == s.Trail && f.answer == s.Answer &&
		f.kind == r.Kind && f.unit == s.Unit && f.rules == r.Rules
}

// Writer writes rows as Row.Append does, and copies the figures that it has lately written.
// The zero Writer is ready. It serves one goroutine.
type Writer struct{ recent [128]writtenFigures }

type writtenFigures struct {
	figures
	cells []byte // nil until some have been written
}

// Append writes a row as a line of CSV.
func (w *Writer) Append(line []byte, r *Row) []byte {
	if r.Solution == nil || r.Solution.Trail == solver.Leaps {
		return r.Append(line)
	}
	known := r.facts()
	written := w.slotFor(r.Solution)
	if written.cells == nil || !written.areThoseOf(r) {
		written.takeFrom(r)
		written.cells = r.appendCells(written.cells[:0], columns[firstFigure:afterFigures], known)
	}
	line = r.appendCells(line, columns[:firstFigure], known)
	line = append(line, written.cells...)
	return r.endLine(r.appendCells(line, columns[afterFigures:], known))
}

// slotFor spreads the answers so that those of like routes seldom share a slot.
func (w *Writer) slotFor(s *solver.Solution) *writtenFigures {
	const spacing = 11
	return &w.recent[(uint(s.Answer.Whole)*spacing+uint(s.Diagonal))%uint(len(w.recent))]
}
