package journal

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/zeebo/xxh3"

	"github.com/gridmill/gridmill/pipeline/internal/outdir"
)

// Writer appends to this run's journal. Any goroutine may use it.
type Writer struct {
	dir     *outdir.Dir
	mutex   sync.Mutex
	file    *os.File
	buffer  *bufio.Writer
	frame   codec
	flushed time.Time
}

// flushEvery bounds the finished work that a kill -9 can cost.
const flushEvery = time.Second

// Begin starts a journal after those that are there.
func Begin(dir *outdir.Dir, header Header) (*Writer, error) {
	w := &Writer{dir: dir, flushed: time.Now()}
	if err := w.step("create", func() (err error) {
		w.file, err = createNext(outdir.StatePath(dir.Own))
		return err
	}); err != nil {
		return nil, err
	}
	w.buffer, header.Format = bufio.NewWriterSize(w.file, 64<<10), Format
	if err := writeJSON(w, headerFrame, header); err != nil {
		return nil, errors.Join(err, w.file.Close())
	}
	return w, nil
}

func createNext(dir string) (*os.File, error) {
	number := 0
	if older := journalsIn(dir); len(older) > 0 {
		_, _ = fmt.Sscanf(filepath.Base(older[len(older)-1]), journalPrefix+"%d", &number) // a stray name counts as 0
	}
	for {
		number++
		file, err := os.OpenFile(filepath.Join(dir, fmt.Sprintf("%s%09d", journalPrefix, number)), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, os.ErrExist) {
			return file, err
		}
	}
}

// Unfinish makes a folder's state count as that of a run that has yet to finish.
func Unfinish(dir string) error {
	file, err := createNext(outdir.StatePath(dir))
	if err != nil {
		return err
	}
	return file.Close()
}

func (w *Writer) step(step string, change func() error) error {
	return w.dir.Step(step, ".gridmill/state", change)
}

func writeJSON[T Header | Trailer](w *Writer, kind frameKind, value T) error {
	content, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return w.raw(kind, content)
}

func (w *Writer) raw(kind frameKind, content []byte) error {
	return w.write(kind, func(c *codec) { c.data = append(c.data, content...) })
}

func (w *Writer) write(kind frameKind, code func(*codec)) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.frame.data = append(w.frame.data[:0], 0, 0, 0, 0, byte(kind))
	code(&w.frame)
	frame := w.frame.data
	binary.LittleEndian.PutUint32(frame, uint32(len(frame)-4))
	w.frame.data = binary.LittleEndian.AppendUint64(frame, xxh3.Hash(frame[4:]))
	return w.step("write", func() error {
		_, err := w.buffer.Write(w.frame.data)
		if err == nil && (kind == memoFrame || kind == entryFrame && time.Since(w.flushed) > flushEvery) {
			w.flushed, err = time.Now(), w.buffer.Flush()
		}
		return err
	})
}

// Rows adds summary rows to the next entry.
func (w *Writer) Rows(rows []byte) error { return w.raw(rowsFrame, rows) }

// Pieces adds encoded pieces to the next entry.
func (w *Writer) Pieces(pieces []byte) error { return w.raw(piecesFrame, pieces) }

// Entry closes the rows or pieces since the last entry.
func (w *Writer) Entry(entry *Entry) error { return w.write(entryFrame, entry.code) }

// Abandon closes the rows since the last entry as those of no file, for a run that is stopped within one.
func (w *Writer) Abandon() error { return w.Entry(&Entry{Flags: Double}) }

// Memo keeps a slow puzzle's route.
func (w *Writer) Memo(memo *Memo) error { return w.write(memoFrame, memo.code) }

// Suspend leaves the journal for the next run to read.
func (w *Writer) Suspend() error { return errors.Join(w.buffer.Flush(), w.file.Close()) }

// Seal ends the journal of a finished run, and syncs it.
func (w *Writer) Seal(trailer Trailer) error {
	if err := writeJSON(w, trailerFrame, trailer); err != nil {
		return err
	}
	return w.step("finish", func() error { return errors.Join(w.buffer.Flush(), w.file.Sync(), w.file.Close()) })
}

// Promote makes a sealed journal the state, and removes the others. On Windows they must all be closed.
func (w *Writer) Promote() error {
	return w.step("place", func() error {
		dir := filepath.Dir(w.file.Name())
		for _, older := range journalsIn(dir) {
			if older != w.file.Name() {
				if err := os.Remove(older); err != nil {
					return err
				}
			}
		}
		return os.Rename(w.file.Name(), filepath.Join(dir, stateName))
	})
}
