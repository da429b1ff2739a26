package summary

import "strings"

// A column of the summary. Its cell is empty in a row that lacks what it needs.
type column struct {
	name  string
	holds content
	needs facts
	write func(line []byte, r *Row) []byte
}

// content says whether JSON has a column's cells as numbers or as strings.
type content uint8

const (
	words content = iota
	numbers
)

// columns is the summary, from left to right. Users rely on the order, so a new column goes last.
var columns = []column{
	{"id", words, always, func(line []byte, r *Row) []byte { return appendText(line, r.ID) }},
	{"name", words, always, func(line []byte, r *Row) []byte { return appendText(line, r.Name) }},
	{"kind", words, always, func(line []byte, r *Row) []byte { return appendText(line, r.Kind) }},
	{"rules", words, always, func(line []byte, r *Row) []byte { return appendText(line, r.Rules) }},
	{"rows", numbers, hasSize, func(line []byte, r *Row) []byte { return appendInt(line, r.Rows) }},
	{"cols", numbers, hasSize, func(line []byte, r *Row) []byte { return appendInt(line, r.Cols) }},
	{"status", words, always, func(line []byte, r *Row) []byte { return append(line, r.Status.String()...) }},
	{"answer", numbers, hasSolution, func(line []byte, r *Row) []byte { return r.Solution.Answer.Append(line) }},
	{"unit", words, hasSolution, func(line []byte, r *Row) []byte { return appendText(line, r.Solution.Unit) }},
	{"path_cells", numbers, hasRoute, func(line []byte, r *Row) []byte { return appendInt(line, r.Solution.Cells()) }},
	{"path_moves", numbers, hasRoute, func(line []byte, r *Row) []byte { return appendInt(line, r.Solution.Moves) }},
	{"path_length", numbers, hasRoute, func(line []byte, r *Row) []byte { return r.Solution.AppendLength(line) }},
	{"straight", numbers, hasStepCounts, func(line []byte, r *Row) []byte { return appendInt(line, r.Solution.Straight) }},
	{"diagonal", numbers, hasStepCounts, func(line []byte, r *Row) []byte { return appendInt(line, r.Solution.Diagonal) }},
	{"details", words, hasSolution, func(line []byte, r *Row) []byte { return appendText(line, r.details()) }},
	{"expected", numbers, hasRemarks, func(line []byte, r *Row) []byte { return appendText(line, r.Judgement.Expected) }},
	{"verdict", words, hasVerdict, func(line []byte, r *Row) []byte { return appendText(line, r.Judgement.Verdict) }},
	{"solve_us", numbers, hasSolution, func(line []byte, r *Row) []byte { return appendMicroseconds(line, r.Solution.Took) }},
	{"total_us", numbers, always, func(line []byte, r *Row) []byte { return appendMicroseconds(line, r.Total) }},
	{"output", words, hasRemarks, func(line []byte, r *Row) []byte { return appendText(line, r.Output) }},
	{"message", words, hasRemarks, func(line []byte, r *Row) []byte { return appendText(line, r.Message) }},
	{"fingerprint", words, hasFingerprint, func(line []byte, r *Row) []byte { return appendHash(line, r.Fingerprint) }},
	{"pass", numbers, hasVerdict, func(line []byte, r *Row) []byte { return appendBit(line, r.Passes) }},
	{"proof", words, hasRemarks, func(line []byte, r *Row) []byte { return appendText(line, r.Proof) }},
}

// Header is the summary's first line.
var Header = headerOf(columns)

func headerOf(columns []column) string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = column.name
	}
	return strings.Join(names, ",") + "\n"
}
