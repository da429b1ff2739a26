package text

import (
	"bytes"
	"slices"
	"unicode"

	"github.com/gridmill/gridmill/formats/internal/fault"
	"github.com/gridmill/gridmill/formats/internal/format"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/note"
	"github.com/gridmill/gridmill/formats/internal/record"
	"github.com/gridmill/gridmill/formats/internal/render"
	"github.com/gridmill/gridmill/formats/internal/stream"
	"github.com/gridmill/gridmill/formats/internal/textgrid"
	"github.com/gridmill/gridmill/solver"
)

// boardKeys are what the numbers mean on a line that is a board.
var boardKeys = [...]record.Key{record.Side, record.StartRow, record.StartCol, record.GoalRow, record.GoalCol}

// OpenLines takes a file in which most lines are whole puzzles, if the options allow for such lines.
func OpenLines(in *format.Input, _ format.Ending) format.Decoder {
	alphabet := in.File.Alphabet
	if alphabet.Lines == solver.RowLines {
		return nil
	}
	head, _ := in.Head()
	if alphabet.Lines == solver.BoardLines && !mayHaveBoardLines(head) {
		return nil
	}
	poll := pollLines(head, alphabet)
	if !poll.hasPuzzleLines() {
		return nil
	}
	splitter := &lineSplitter{alphabet: alphabet, countLine: poll.countLine}
	splitter.lines = stream.LineSplitter{IsBlank: lex.IsBlank, IsIgnored: func(line []byte) bool { return isWords(line, alphabet) }}
	if poll.count > 0 {
		splitter.count = count{stated: poll.count, line: 1 + lex.Breaks(head[:poll.countLine.Start])}
	}
	return in.TextDecoder(splitter, lineCodec{isNumbered: 2*poll.numbered > poll.puzzles})
}

// A linePoll is what the first lines of a file are.
type linePoll struct {
	puzzles, others int
	numbered        int  // of the puzzles
	breaksTie       bool // the last line cannot be a row of a board
	count           int  // the lone number that the file begins with, or 0
	countLine       lex.Span
}

// hasPuzzleLines reports whether most lines are whole puzzles. A few may be broken, and become invalid rows.
func (p *linePoll) hasPuzzleLines() bool {
	return p.puzzles > p.others || (p.puzzles > 0 && p.puzzles == p.others && p.breaksTie)
}

// maxVoters is how many lines are polled.
const maxVoters = 100

func pollLines(head []byte, alphabet *solver.Alphabet) (poll linePoll) {
	var numbers []int
	lines := lex.LinesOf(head, 0)
	for span, ok := lines.Next(); ok && poll.puzzles+poll.others < maxVoters; span, ok = lines.Next() {
		line := span.Of(head)
		if lex.IsBlank(line) || isWords(line, alphabet) {
			continue
		}
		line, _ = cutEndComment(line, alphabet)
		stated, isSize := sizeOf(lex.Trimmed(line))
		isFirst := poll.puzzles+poll.others+poll.count == 0
		var isPuzzle bool
		if alphabet.Lines == solver.BoardLines {
			numbers, isPuzzle = lex.AppendInts(numbers[:0], line)
			isPuzzle = isPuzzle && isBoard(numbers)
			poll.breaksTie = hasNumberAboveOne(numbers)
		} else if isNumberedTray(line, alphabet) {
			isPuzzle = true
			poll.numbered++
		} else {
			isPuzzle = isTray(line, alphabet)
		}
		switch {
		case isPuzzle:
			poll.puzzles++
		case isFirst && isSize && stated.isSide && !looksLikePackedTray(line):
			poll.count = stated.rows
			poll.countLine = span
		default:
			poll.others++
		}
	}
	return poll
}

// A lineSplitter takes each line for a record, but for a count above them.
type lineSplitter struct {
	alphabet  *solver.Alphabet
	lines     stream.LineSplitter
	count     count
	countLine lex.Span // in the first record
}

// Split implements stream.Splitter.
func (s *lineSplitter) Split(data []byte, atEOF bool) (stream.Cut, bool) {
	if cut, ok := s.count.complaint(); ok {
		return cut, true
	}
	above := cutter{blockScan: blockScan{data: data}}
	if s.count.stated > 0 && s.count.found == 0 {
		above.dropThrough(s.countLine, note.Count)
		s.lines.Skip = s.countLine.End
	}
	cut, ok := s.lines.Split(data, atEOF)
	if !ok {
		return cut, false
	}
	number, counted := 0, 0
	for _, line := range cut.Ignored {
		number += lex.Breaks(data[counted:line.Start])
		counted = line.Start
		if textgrid.IsNumbering(lex.Trimmed(line.Of(data)), s.alphabet) {
			above.cut.Notes = append(above.cut.Notes, note.DroppedLine(number, line.Of(data), note.Numbering))
		} else {
			above.cut.Ignored = append(above.cut.Ignored, line)
		}
	}
	cut.Ignored = above.cut.Ignored
	cut.Notes = above.cut.Notes
	s.count.tally(&cut)
	return cut, true
}

func hasNumberAboveOne(numbers []int) bool {
	return slices.ContainsFunc(numbers, func(n int) bool { return n > 1 })
}

// isBoard tells a side, a start and a goal from five cells of a spaced grid. Those are 0 or 1, and the only such board is one square.
func isBoard(numbers []int) bool {
	return len(numbers) == len(boardKeys) && (hasNumberAboveOne(numbers) || slices.Equal(numbers, []int{1, 0, 0, 0, 0}))
}

// cutEndComment parts a line from the comment at its end. Where # is the blank, one before a tile begins none.
func cutEndComment(line []byte, alphabet *solver.Alphabet) (puzzle, comment []byte) {
	at := bytes.Index(line, []byte(" #"))
	if slices.Contains(alphabet.Own(), "#") || (at >= 0 && hasHashForBlank(line, alphabet)) {
		at = bytes.LastIndex(line, []byte(" #"))
		if at >= 0 && !bytes.ContainsFunc(line[at:], unicode.IsLetter) {
			at = -1
		}
	}
	if at < 0 {
		at = bytes.Index(line, []byte(" //"))
	}
	if at < 0 {
		return line, nil
	}
	return line[:at], line[at:]
}

// hasHashForBlank reports whether a line, up to any comment after its first #, is a tray only with that # in it.
func hasHashForBlank(line []byte, alphabet *solver.Alphabet) bool {
	if alphabet.Lines != solver.SquareLines {
		return false
	}
	after := bytes.IndexByte(line, '#') + 1
	if comment := bytes.IndexAny(line[after:], "#/"); comment >= 0 {
		line = line[:after+comment]
	}
	return isTray(line, alphabet) || isNumberedTray(line, alphabet)
}

// IsComment reports whether a line that is not blank is a comment or a code fence, in a file where # is no wall.
func IsComment(line []byte, alphabet *solver.Alphabet) bool {
	return lex.Trimmed(line)[0] == '#' || textgrid.IsComment(line, alphabet) || textgrid.IsFence(line, alphabet)
}

// isWords reports whether a line that is not blank, among lines of numbers, is a title or a comment.
func isWords(line []byte, alphabet *solver.Alphabet) bool {
	const minPuzzleNumbers = 3
	first := lex.Trimmed(line)[0]
	if lex.IsDigit(first) {
		return false
	}
	mayBePuzzle := countNumbers(line) >= minPuzzleNumbers
	switch {
	case textgrid.IsNumbering(lex.Trimmed(line), alphabet):
		return true
	case first == '#' && slices.Contains(alphabet.Own(), "#"):
		return !mayBePuzzle
	case first == '#':
		return !mayBePuzzle || textgrid.IsProse(line, alphabet) // Otherwise it may be a row that begins with a wall.
	case IsComment(line, alphabet):
		return true
	default:
		return !mayBePuzzle && textgrid.IsProse(line, alphabet)
	}
}

func countNumbers(line []byte) (count int) {
	for field := range bytes.FieldsFuncSeq(line, func(r rune) bool { return lex.IsSpaceOr(r, ",") }) {
		if _, ok := lex.Int(field); ok {
			count++
		}
	}
	return count
}

// lineCodec is the codec of a whole puzzle on one line of numbers.
type lineCodec struct {
	isNumbered bool // each tray has its number before it
}

func (c lineCodec) Decode(e *format.Entry) error {
	alphabet := e.Record.File.Alphabet
	e.Notes = append(e.Notes, e.Record.Notes...)
	line, comment := cutEndComment(e.Record.Text(), alphabet)
	if comment != nil {
		e.Notes = append(e.Notes, note.DroppedPart(e.Line, note.LineEnd, comment, note.Comment))
	}
	if alphabet.Lines == solver.SquareLines {
		return decodeTray(e, lex.Trimmed(line), c.isNumbered)
	}
	var room [len(boardKeys)]int
	numbers, ok := lex.AppendInts(room[:0], line)
	if !ok || len(numbers) != len(boardKeys) || numbers[0] < 1 {
		return fault.Invalid(
			"%q is not five whole numbers: the board's side, then row and column of the start and of the goal", fault.Clip(line))
	}
	for i, key := range boardKeys {
		e.Values.Add(key.Name(), record.NumberOf(numbers[i]))
	}
	return nil
}

func (lineCodec) Annotate(into []byte, e *format.Entry, outcome render.Outcome) []byte {
	r := e.Record
	into = append(into, r.Raw[:r.Body.End]...)
	if outcome.IsSolved() {
		into = append(into, ' ')
		into = render.AppendCaption(into, outcome.Solution)
	}
	return append(into, r.After()...)
}

func (lineCodec) Drawing(r *format.Record) []string { return GridCodec{}.Drawing(r) }
