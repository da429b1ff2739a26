package pipeline

import (
	"cmp"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/journal"
)

// A chunk is the results of consecutive records of one file, on their way to the sink.
type chunk struct {
	journal.Piece
	task    *task
	pieces  []byte         // in a file that is split among shards: this one's records, encoded
	written bool           // it is the whole file, and its outputs are in place
	reused  *journal.Entry // it is the whole file, as an earlier run or a shard left it
	foreign bool           // the file is another shard's

	spilledAt int64 // with spilled: where its bytes are while it waits
	spilled   [4]int
}

func (c *chunk) buffers() [4]*[]byte { return [4]*[]byte{&c.Rows, &c.Grid, &c.Answers, &c.pieces} }

func (c *chunk) size() int { return len(c.Rows) + len(c.Grid) + len(c.Answers) + len(c.pieces) }

type position struct{ file, record int }

// mostWaiting is how much may wait in memory behind a slow puzzle. The rest waits in a temporary file,
// so that the other workers neither stop nor fill the memory.
const mostWaiting = 24 << 20

// A sequencer passes chunks to the sink in order. Whichever worker brings the next one does the passing,
// so there is no writer to wake.
type sequencer struct {
	sink  *sink
	spare sync.Pool

	mutex    sync.Mutex
	next     position // record counts from 0 here
	waiting  map[position]*chunk
	bytes    int
	passing  bool
	failed   bool
	spill    *os.File
	spillEnd int64
}

func (s *sequencer) newChunk(t *task, first *formats.Record) *chunk {
	c, ok := s.spare.Get().(*chunk)
	if !ok {
		c = &chunk{}
	}
	*c = chunk{task: t, pieces: c.pieces[:0], Piece: journal.Piece{First: first.Number, Rows: c.Rows[:0], Grid: c.Grid[:0], Answers: c.Answers[:0]}}
	return c
}

func (s *sequencer) submit(c *chunk) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	at := position{c.task.entry.Index, c.First - 1}
	if s.waiting == nil {
		s.waiting = map[position]*chunk{}
	}
	if s.bytes > mostWaiting && at != s.next {
		s.setAside(c)
	}
	s.waiting[at], s.bytes = c, s.bytes+c.held()
	if s.passing || s.failed {
		return nil
	}
	s.passing = true
	defer func() { s.passing = false }()
	for c := s.waiting[s.next]; c != nil; c = s.waiting[s.next] {
		delete(s.waiting, s.next)
		if s.bytes, s.next.record = s.bytes-c.held(), s.next.record+c.Count; c.Last {
			s.next = position{file: s.next.file + 1}
		}
		if err := s.pass(c); err != nil {
			s.failed = true
			return err
		}
	}
	return nil
}

// held is the memory behind a chunk, which may be a spare one's and larger than its content.
func (c *chunk) held() int { return cap(c.Rows) + cap(c.Grid) + cap(c.Answers) + cap(c.pieces) }

// pass lets go of the lock while the sink writes.
func (s *sequencer) pass(c *chunk) error {
	s.mutex.Unlock()
	defer s.mutex.Lock()
	err := s.fetch(c)
	if err == nil {
		err = s.sink.take(c)
	}
	if c.task = nil; c.held() <= 4*mostChunk {
		s.spare.Put(c)
	}
	return err
}

// setAside moves a chunk's bytes to the spill file. If that fails they just stay in memory.
func (s *sequencer) setAside(c *chunk) {
	if s.spill == nil {
		if s.spill = s.sink.scratchFile(); s.spill == nil {
			return
		}
	}
	end := s.spillEnd
	for _, buffer := range c.buffers() {
		if _, err := s.spill.WriteAt(*buffer, end); err != nil {
			return
		}
		end += int64(len(*buffer))
	}
	for i, buffer := range c.buffers() {
		c.spilled[i], *buffer = len(*buffer), nil
	}
	c.spilledAt, s.spillEnd = s.spillEnd, end
}

func (s *sequencer) fetch(c *chunk) error {
	for i, buffer := range c.buffers() {
		if c.spilled[i] > 0 {
			*buffer = make([]byte, c.spilled[i])
			if _, err := s.spill.ReadAt(*buffer, c.spilledAt); err != nil {
				return err
			}
			c.spilledAt += int64(c.spilled[i])
		}
	}
	return nil
}

// salvage keeps the whole files that were finished behind an unfinished one, when the run has been stopped.
func (s *sequencer) salvage() {
	if s.sink.log == nil || s.sink.abandon() != nil {
		return
	}
	for _, at := range slices.SortedFunc(maps.Keys(s.waiting), func(a, b position) int { return cmp.Compare(a.file, b.file) }) {
		if c := s.waiting[at]; c.written && (s.fetch(c) != nil || s.sink.take(c) != nil) {
			return
		}
	}
}

func (s *sequencer) close() {
	if s.spill != nil {
		_ = s.spill.Close()
		_ = os.Remove(s.spill.Name())
	}
}
