package formats

import (
	"bytes"
	"errors"
	"fmt"
	"iter"

	"github.com/gridmill/gridmill/formats/internal/lex"
	"github.com/gridmill/gridmill/solver"
)

// Reply is one row of a table of answers.
type Reply struct {
	ID, Name string
	Answer   []byte // nil if the row gives none
}

// Replies reads JSON records or CSV rows that have an answer and an id or a name. A row that cannot be read
// yields an error, and the rest go on.
func Replies(source Source) iter.Seq2[Reply, error] {
	return func(yield func(Reply, error) bool) {
		s := solver.New(nil)
		source.replies = true
		reader, e := NewReader(source, s), NewEntry(s)
		for batch := reader.Next(); len(batch) > 0; batch = reader.Next() {
			for i := range batch {
				if !yield(e.reply(&batch[i])) {
					return
				}
			}
		}
	}
}

func (e *Entry) reply(record *Record) (Reply, error) {
	if _, isJSON := record.file.layout.(jsonLayout); !isJSON && record.file.table == nil && record.fault == nil {
		return Reply{}, errors.New("it is neither JSON Lines nor a CSV table with the columns answer, and id or name")
	}
	if err := e.Read(record); err != nil {
		return Reply{}, errors.New(e.Explain(err))
	}
	if e.Name == nil {
		return Reply{}, fmt.Errorf("line %d: the answer has no id or name to join it on", e.line)
	}
	return Reply{string(e.ID), string(lex.Unicode(e.values.by[nameKey].text())), bytes.Clone(e.Claim)}, nil
}
