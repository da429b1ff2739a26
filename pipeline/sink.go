package pipeline

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/journal"
	"github.com/gridmill/gridmill/pipeline/internal/outdir"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
)

// A sink takes chunks in order, one at a time, and writes the summary, the state, and the outputs of large files.
type sink struct {
	result *Result
	rows   io.Writer
	stream *bufio.Writer // the summary, where there is no output folder

	dir     *outdir.Dir
	summary *outdir.Draft
	header  journal.Header
	log     *journal.Writer // nil where no state is kept
	logErr  atomic.Pointer[error]
	state   journal.State   // what earlier runs left; workers read it, so it never changes
	seen    map[string]bool // the inputs in state that this run has met
	orphans map[string]bool // the outputs of inputs in state that are not in this run, unless an input has taken them over
	unread  bool            // the system refused to read some input

	grid, answers *outdir.Draft // of the file that is coming in
	buffer        []byte
}

func streamSink(to io.Writer, result *Result) (*sink, error) {
	s := &sink{result: result, stream: bufio.NewWriterSize(cmp.Or(to, io.Discard), 64<<10)}
	s.rows = s.stream
	_, err := s.stream.WriteString(summary.Header)
	return s, err
}

// folderSink takes over a locked folder. Without a header it writes only the summary, and leaves the state alone.
func folderSink(dir *outdir.Dir, header *journal.Header, result *Result) (s *sink, err error) {
	s = &sink{result: result, dir: dir, seen: map[string]bool{}, orphans: map[string]bool{}}
	if header != nil {
		s.header = *header
		if err = s.state.Load(dir.Root); err == nil && dir.Own != dir.Root {
			err = s.state.Load(dir.Own)
		}
		if err == nil {
			s.log, err = journal.Begin(dir, *header)
		}
	}
	if err == nil {
		name, _ := filepath.Rel(dir.Root, filepath.Join(dir.Own, summary.Name)) // Own is within Root
		s.summary, err = dir.Draft(filepath.ToSlash(name))
	}
	if s.rows = s.summary; err == nil {
		_, err = io.WriteString(s.summary, summary.Header)
	}
	if err != nil {
		s.close()
	}
	return s, err
}

func (s *sink) take(c *chunk) error {
	if c.foreign {
		return nil
	}
	if c.reused != nil {
		s.result.Reused += c.Tally.Answered() + c.Tally.Failed()
		return s.takeFinished(c.reused, c.task.entry.Index)
	}
	t := c.task
	if err := s.takePiece(&t.entry, &c.Piece, c.written); err != nil {
		return err
	}
	if t.entry.Flags&journal.Split != 0 {
		if err := s.log.Pieces(c.pieces); err != nil {
			return err
		}
	}
	if !c.Last {
		return nil
	}
	switch tally := &t.entry.Tally; {
	case t.file.IsDouble:
		t.entry.Flags |= journal.Double
	case t.input.refused:
		t.entry.Flags |= journal.Unread
	case tally.Statuses[summary.Limit]+tally.Statuses[summary.Error] == 0 && !t.file.IsStream:
		t.entry.Flags |= journal.Reusable
	}
	return s.endFile(&t.entry)
}

func (s *sink) takePiece(entry *journal.Entry, piece *journal.Piece, written bool) error {
	entry.Tally.Add(&piece.Tally)
	entry.Outputs = append(entry.Outputs, piece.Outputs...)
	s.result.tally.Add(&piece.Tally)
	if err := s.writeRows(piece.Rows, &piece.Tally, entry.Flags&journal.Split == 0); err != nil || written {
		return err
	}
	if err := s.extend(&s.grid, discover.GridName, entry.Rel, piece.Grid); err != nil {
		return err
	}
	return s.extend(&s.answers, discover.AnswerName, entry.Rel, piece.Answers)
}

func (s *sink) writeRows(rows []byte, tally *summary.Tally, keep bool) error {
	s.result.notice(rows, tally)
	if _, err := s.rows.Write(rows); err != nil && s.dir == nil {
		return fmt.Errorf("cannot write the summary: %w", discover.Cause(err))
	} else if err != nil || s.log == nil || !keep {
		return err
	}
	return s.log.Rows(rows)
}

func (s *sink) extend(draft **outdir.Draft, name func(rel string) string, rel string, data []byte) (err error) {
	if len(data) == 0 {
		return nil
	}
	if *draft == nil {
		if *draft, err = s.dir.Draft(name(rel)); err != nil {
			return err
		}
	}
	_, err = (*draft).Write(data)
	return err
}

// takeFinished takes a file as an earlier run or a shard left it.
func (s *sink) takeFinished(finished *journal.Entry, index int) error {
	s.result.tally.Add(&finished.Tally)
	if err := finished.EachRows(func(rows []byte) error { return s.writeRows(rows, &finished.Tally, true) }); err != nil {
		return err
	}
	if err := s.carryMemos(finished.Rel); err != nil {
		return err
	}
	entry := *finished
	entry.Index = index
	return s.record(&entry)
}

// endFile gives a file's drafts their names, and removes what is left of its earlier outputs.
func (s *sink) endFile(entry *journal.Entry) error {
	if s.log == nil {
		return nil
	}
	defer s.dropDrafts()
	for _, draft := range []*outdir.Draft{s.grid, s.answers} {
		if draft == nil || draft == s.grid && entry.Tally.Answered() == 0 {
			continue
		}
		if err := draft.Seal(false); err != nil {
			return err
		}
		output, err := draft.Place()
		if entry.Outputs = append(entry.Outputs, output); err != nil {
			return err
		}
	}
	if err := s.retire(entry); err != nil {
		return err
	}
	return s.record(entry)
}

func (s *sink) record(entry *journal.Entry) error {
	s.unread = s.unread || entry.Flags&journal.Unread != 0
	for _, output := range entry.Outputs {
		delete(s.orphans, output.Name)
	}
	return s.log.Entry(entry)
}

// keep notes a slow puzzle's route. A failure here is the run's and not the puzzle's, so it waits for finish.
func (s *sink) keep(memo *journal.Memo) {
	if err := s.log.Memo(memo); err != nil {
		s.logErr.Store(&err)
	}
}

func (s *sink) dropDrafts() {
	s.grid.Discard()
	s.answers.Discard()
	s.grid, s.answers = nil, nil
}

// abandon drops the file that was coming in.
func (s *sink) abandon() error {
	s.dropDrafts()
	return s.log.Abandon()
}

// finish completes the run. The summary takes its place last, when all that it describes is there.
func (s *sink) finish(isGone func(rel string) bool) error {
	if s.dir == nil {
		if err := s.stream.Flush(); err != nil {
			return fmt.Errorf("cannot write the summary: %w", discover.Cause(err))
		}
		return nil
	}
	if err := s.logErr.Load(); err != nil {
		return *err
	}
	if err := s.summary.Seal(true); err != nil {
		return err
	}
	if s.log != nil {
		trailer, err := s.settleAbsent(isGone)
		if s.state.Close(); err == nil {
			err = s.log.Seal(trailer)
		}
		if err == nil {
			err = s.log.Promote()
		}
		if err != nil {
			return err
		}
	}
	placed, err := s.summary.Place()
	if err == nil {
		s.result.Summary = filepath.Join(s.dir.Root, placed.Name)
	}
	return err
}

// scratchFile returns a new temporary file, or nil if none can be had.
func (s *sink) scratchFile() *os.File {
	if s.dir != nil {
		file, _ := os.Create(s.dir.TempPath())
		return file
	}
	file, err := os.CreateTemp("", "gridmill-")
	if err == nil {
		_ = os.Remove(file.Name()) // where an open file can be removed, not even a crash leaves it behind
	}
	return file
}

func (s *sink) close() {
	if s.dir == nil {
		return
	}
	if s.log != nil {
		_ = s.log.Suspend() // a journal that is cut short costs only work
	}
	s.dropDrafts()
	s.summary.Discard()
	s.state.Close()
	s.dir.Close()
}
