package pipeline

import (
	"path/filepath"
	"sync"
	"time"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/claims"
	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/journal"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
)

// A task is one input file on its way through the run.
type task struct {
	file      *discover.File
	id        []byte
	gridName  string
	began     time.Time
	sheet     *claims.Sheet
	sheetName string
	memos     map[uint64]*journal.Memo
	owners    func(record int) bool // set if the file is split among shards: whether a record is this one's

	// These belong to whoever is cutting the next batch.
	input  input
	reader *formats.Reader
	cut    float64 // the share of the file handed out so far
	cutter *worker

	mutex   sync.Mutex // guards the last map and entry.Maps
	mapName string
	lastMap *loadedMap
	entry   journal.Entry
}

func (w *worker) newTask(index int) *task {
	file := &w.listing.Files[index]
	t := &task{file: file, id: summary.Readable([]byte(file.Rel)), began: time.Now(), entry: journal.Entry{Rel: file.Rel, Index: index, Form: w.form}}
	if w.Write.Grids {
		t.gridName = discover.GridName(file.Rel)
	}
	return t
}

// readClaims reads the file's answer sheet, if it has one.
func (w *worker) readClaims(t *task) {
	path := t.file.Claim
	if w.answers != nil {
		path = w.answers.SheetPath(t.file)
	}
	if t.entry.Key = w.build ^ t.file.Folder.Key; path != "" && t.file.Fault == nil {
		t.sheet, t.sheetName = claims.ReadSheet(path, w.Limits.Bytes), filepath.Base(path)
		t.entry.Key += t.sheet.Hash
	}
}

func (w *worker) open(t *task) {
	if t.sheet != nil && !t.file.IsStream {
		t.sheet.Expect(w.countRecords(t.file), t.sheetName)
	}
	t.input.open(w.ctx, t.file, w.Stdin)
	source := t.input.source(t.file)
	source.Buffer = w.scratch(source.Size)
	if formats.IsListName(t.file.Rel) {
		source.Buffer = source.Buffer[:0:leastBuffer]
	}
	source.Maps = func(name string) (*formats.Map, error) { return w.maps.forTask(t, name, w.Limits) }
	source.BeforeHuge = func() error { return t.cutter.enterHuge() }
	t.reader = formats.NewReader(source, w.solver)
}

// countRecords reads a file through once, since an answer sheet must fit it before any line of it is used.
func (w *worker) countRecords(file *discover.File) (count int) {
	var in input
	in.open(w.ctx, file, nil)
	defer in.close()
	source := in.source(file)
	source.Buffer, source.BeforeHuge = w.scratch(source.Size), w.enterHuge
	reader := formats.NewReader(source, w.solver)
	for records := reader.Next(); len(records) > 0; records = reader.Next() {
		count += len(records)
	}
	return count
}

// cutBatch takes the next records of an open file, and offers the rest of it to the pool.
func (w *worker) cutBatch(t *task) *batch {
	t.cutter = w
	records, before := t.reader.Next(), t.cut
	b := &batch{task: t, records: records}
	if !records[len(records)-1].Last {
		if size := t.input.regular.Size; size > 0 {
			t.cut = min(max(before, float64(t.input.sum.Size-int64(t.reader.Buffered()))/float64(size)), 1)
		}
		b.share = (t.cut - before) / float64(len(records))
		w.pool.offerStream(t)
		return b
	}
	b.share = (1 - before) / float64(len(records))
	t.input.close()
	t.entry.Size, t.entry.Content, t.reader = t.input.sum.Size, t.input.sum.Value(), nil
	return b
}
