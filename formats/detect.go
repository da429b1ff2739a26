package formats

import (
	"bytes"
	"slices"

	"golang.org/x/text/encoding"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/formats/internal/sheet"
	"github.com/gridmill/gridmill/formats/internal/split"
	"github.com/gridmill/gridmill/solver"
)

// A file is what all the records of one source share. It is settled before the first is handed out.
type file struct {
	config   *Config
	fields   map[string]string
	alphabet *solver.Alphabet // by the file's options; a record may change it
	encoding encoding.Encoding
	layout   layout
	several  bool
	replies  bool
	table    *table
	maps     func(name string) (*Map, error)
}

// A layout reads and annotates the records of one format.
type layout interface {
	read(e *Entry) error
	// annotate appends the record with its outcome in it.
	annotate(into []byte, e *Entry, outcome Outcome) []byte
}

// detect tells the format from the file's ending and its first block.
func (f *file) detect(named ending, head []byte, whole bool) split.Splitter {
	text := bytes.TrimLeftFunc(head, lex.IsSpace)
	switch {
	case named == scenarioEnding || named == noEnding && isScenario(text):
		f.layout, f.several, f.encoding = scenarioLayout{}, true, nil
		return &split.Lines{Skip: versionLineEnd(head), IsBlank: isBlank, IsAside: f.isComment}
	case named == jsonLinesEnding || looksLikeJSON(named, text, whole) && !f.alphabet.Knows(text[:min(len(text), 1)]):
		f.layout, f.several, f.encoding = jsonLayout{}, named == jsonLinesEnding, nil
		return &split.JSON{Alphabet: f.alphabet, Lines: f.several}
	}
	if f.table = f.findTable(head, named == csvEnding); f.table != nil {
		f.layout, f.several = tableLayout{}, true
		return &split.Lines{Skip: f.table.header.End, Separator: f.table.separator, IsBlank: f.table.isBlank, IsAside: f.table.isAside}
	}
	if f.alphabet.Lines != solver.RowLines && f.hasPuzzleLines(head) {
		f.layout = lineLayout{}
		return &split.Lines{IsBlank: isBlank, IsAside: f.isWords}
	}
	if f.layout = (gridLayout{csv: named == csvEnding}); named == csvEnding {
		return split.Whole{}
	}
	return split.Blocks{Alphabet: f.alphabet}
}

// looksLikeJSON lets a printed Python list in a .json file be read as text, and JSON records under any name.
func looksLikeJSON(named ending, text []byte, whole bool) bool {
	if len(text) == 0 {
		return false
	}
	inside := bytes.TrimLeft(text[1:], " \t\r\n")
	switch {
	case text[0] == '{' || text[0] == '[' && bytes.HasPrefix(inside, []byte("{")):
		return true
	case named == jsonEnding:
		return text[0] != '[' || bytes.IndexByte(text, '\'') < 0 || bytes.IndexByte(text, '"') >= 0
	case (named == noEnding || named == otherEnding) && text[0] == '[':
		_, err := jsonscan.Skip(text, 0, 3)
		return (err == nil || !whole) && (bytes.HasPrefix(inside, []byte("[")) || bytes.HasPrefix(inside, []byte(`"`)))
	}
	return false
}

func isBlank(line []byte) bool { return len(lex.Trimmed(line)) == 0 }

func (f *file) isComment(line []byte) bool {
	return lex.Trimmed(line)[0] == '#' || sheet.IsComment(line, f.alphabet) || sheet.IsFence(line, f.alphabet)
}

// isWords reports whether a line among lines of numbers is a title or a comment.
func (f *file) isWords(line []byte) bool {
	first := lex.Trimmed(line)[0]
	if lex.IsDigit(first) {
		return false
	}
	numbers := 0
	for field := range bytes.FieldsFuncSeq(line, func(r rune) bool { return lex.IsSpace(r) || r == ',' }) {
		if _, ok := lex.Int(field); ok {
			numbers++
		}
	}
	return f.isComment(line) && (first != '#' || numbers < 3) || (first == '#' || numbers < 3) && sheet.IsProse(line, f.alphabet)
}

// hasPuzzleLines reports whether most lines are whole puzzles. A few may be broken, and become invalid rows.
func (f *file) hasPuzzleLines(head []byte) bool {
	var numbers []int
	puzzles, others := 0, 0
	lines := lex.LinesOf(head, 0)
	for line, ok := lines.Next(); ok && puzzles+others < 100; line, ok = lines.Next() {
		if isBlank(line.Of(head)) || f.isWords(line.Of(head)) {
			continue
		}
		text := uncommented(line.Of(head))
		if f.alphabet.Lines == solver.SquareLines {
			text = withBlanksAsZero(text)
		}
		numbers, ok = lex.Ints(numbers[:0], text)
		if ok && f.isPuzzleLine(numbers) {
			puzzles++
		} else {
			others++
		}
	}
	return puzzles > others || puzzles > 0 && puzzles == others && f.alphabet.Lines == solver.BoardLines && slices.Max(append(numbers, 0)) > 1
}

func (f *file) isPuzzleLine(numbers []int) bool {
	if f.alphabet.Lines == solver.BoardLines {
		// Five cells of a spaced grid are 0 or 1, and the only such board is one square.
		return len(numbers) == 5 && (slices.Max(numbers) > 1 || slices.Equal(numbers, []int{1, 0, 0, 0, 0}))
	}
	if side := squareSide(len(numbers)); side < 2 {
		return false
	}
	slices.Sort(numbers)
	return numbers[0] == 0 && numbers[len(numbers)-1] == len(numbers)-1 && len(slices.Compact(numbers)) == len(numbers)
}

func withBlanksAsZero(line []byte) []byte {
	fields := bytes.FieldsFunc(line, func(r rune) bool { return lex.IsSpace(r) || r == ',' || r == ';' })
	if len(fields) == 1 && len(fields[0]) <= 9 {
		fields = bytes.Split(fields[0], nil) // a small tray's tiles may stand side by side
	}
	for i, field := range fields {
		if string(field) == "_" || string(field) == "." {
			fields[i] = []byte("0")
		}
	}
	return bytes.Join(fields, []byte(" "))
}

func uncommented(line []byte) []byte {
	line, _, _ = bytes.Cut(line, []byte(" #"))
	return line
}
