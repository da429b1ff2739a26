package text

import "github.com/gridmill/gridmill/formats/internal/lex"

// mayHaveBoardLines is a quick test that spares a knight's grid the poll of its lines, which takes longer than its search.
// It is false if no line could be a board, down to where the others would have outvoted the boards.
func mayHaveBoardLines(head []byte) bool {
	const decidingRows = maxVoters/2 + 2 // more than half, even if one is a count
	var room [len(boardKeys)]int
	rows := 0
	lines := lex.LinesOf(head, 0)
	for span, ok := lines.Next(); ok && rows < decidingRows; span, ok = lines.Next() {
		line := span.Of(head)
		if isPackedRow(line) {
			rows++
			continue
		}
		numbers, _ := lex.AppendInts(room[:0], line) // a comment may follow the numbers
		if len(numbers) >= len(boardKeys) {
			return true
		}
		if len(line) > 0 && lex.IsDigit(line[0]) {
			rows++
		}
	}
	return false
}

// isPackedRow reports whether a line is one long run of cells. All of it is looked at, as a board's side may be written at any length.
func isPackedRow(line []byte) bool {
	const longRun = 24
	if len(line) < longRun {
		return false
	}
	for _, c := range line {
		if !isPackedCell[c] {
			return false
		}
	}
	return true
}

var isPackedCell = [256]bool{'0': true, '1': true, '.': true, '#': true, 'S': true, 'G': true}
