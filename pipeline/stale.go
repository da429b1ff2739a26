package pipeline

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/journal"
	"github.com/gridmill/gridmill/pipeline/internal/outdir"
)

// This file is every way that an output is ever removed.

// noteInputs sorts the state's entries into those of this run's inputs and the rest.
func (s *sink) noteInputs(count int, relOf func(int) string) {
	if len(s.state.Entries) == 0 {
		return
	}
	for i := range count {
		s.seen[relOf(i)] = true
	}
	for rel, entry := range s.state.Entries {
		for _, output := range entry.Outputs {
			if !s.seen[rel] {
				s.orphans[output.Name] = true
			}
		}
	}
}

// clearWay removes the outputs of a former input that is now a folder, or was in a folder that is now a file,
// since the new outputs could not be written beside them.
func (s *sink) clearWay(files []discover.File) error {
	s.noteInputs(len(files), func(i int) string { return files[i].Rel })
	if len(s.orphans) == 0 {
		return nil
	}
	folders := map[string]bool{}
	for _, file := range files {
		for dir := path.Dir(file.Rel); dir != "." && !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
		folders[file.Rel] = folders[file.Rel] || file.Path == "" // a folder that could not be listed
	}
	for rel, entry := range s.state.Entries {
		blocks := folders[rel]
		for dir := path.Dir(rel); dir != "." && !blocks; dir = path.Dir(dir) {
			blocks = s.seen[dir] && !folders[dir]
		}
		if blocks && !s.seen[rel] {
			if err := s.removeOwn(entry); err != nil {
				return err
			}
		}
	}
	return nil
}

// retire removes the earlier outputs of a file that this run has not replaced. Those of a kind that it was not
// asked for stay as long as they are true, and a file that could not be read keeps all.
func (s *sink) retire(entry *journal.Entry) error {
	if s.dir.IsNew || entry.Flags&(journal.Double|journal.Split) != 0 {
		return nil
	}
	earlier := s.state.Entries[entry.Rel]
	if earlier == nil && entry.Tally.Failed() == 0 {
		return nil
	}
	kept := map[string]bool{}
	for _, output := range entry.Outputs {
		kept[output.Name] = true
	}
	var old []outdir.Output
	if earlier != nil {
		old = earlier.Outputs
	}
	unchanged := earlier != nil && earlier.Content == entry.Content && earlier.Key == entry.Key && slices.Equal(earlier.Maps, entry.Maps)
	for _, output := range old {
		if !kept[output.Name] && (entry.Flags&journal.Unread != 0 || unchanged && !s.writes(output.Name)) {
			entry.Outputs, kept[output.Name] = append(entry.Outputs, output), true
		}
	}
	// A lost or damaged state does not know the outputs of an input that has turned invalid, but their names are known.
	if entry.Tally.Answered() == 0 && entry.Flags&journal.Unread == 0 {
		for _, name := range []string{discover.GridName(entry.Rel), discover.AnswerName(entry.Rel), discover.PictureName(entry.Rel, 0)} {
			if s.writes(name) {
				old = append(slices.Clip(old), outdir.Output{Name: name})
			}
		}
	}
	for _, output := range old {
		if !kept[output.Name] {
			if err := s.dir.Remove(output.Name); err != nil {
				return err
			}
		}
	}
	return nil
}

// writes reports whether this run writes outputs of the kind that a name is.
func (s *sink) writes(name string) bool {
	folder, _, _ := strings.Cut(name, "/")
	return folder == "grids" && s.header.Grids || folder == "answers" && s.header.Answers || folder == "png" && s.header.Pictures
}

// settleAbsent prunes the inputs of earlier runs that are gone, and carries the others forward so that a later run
// can reuse or prune them. A shard leaves both to merge.
func (s *sink) settleAbsent(isGone func(rel string) bool) (trailer journal.Trailer, err error) {
	for _, rel := range slices.Sorted(maps.Keys(s.absent())) {
		entry, gone := s.state.Entries[rel], isGone != nil && isGone(rel)
		switch {
		case s.dir.Own != s.dir.Root:
			if gone {
				trailer.Gone = append(trailer.Gone, rel)
			}
		case gone:
			s.result.Pruned++
			err = s.removeOwn(entry)
		default:
			err = s.carry(entry)
		}
		if err != nil {
			break
		}
	}
	return trailer, err
}

func (s *sink) absent() map[string]*journal.Entry {
	absent := map[string]*journal.Entry{}
	for rel, entry := range s.state.Entries {
		if !s.seen[rel] && len(entry.Outputs) > 0 {
			absent[rel] = entry
		}
	}
	return absent
}

func (s *sink) carry(entry *journal.Entry) error {
	carried := *entry
	carried.Outputs = slices.DeleteFunc(slices.Clone(entry.Outputs), func(o outdir.Output) bool { return !s.orphans[o.Name] })
	if len(carried.Outputs) < len(entry.Outputs) {
		carried.Flags &^= journal.Reusable
	}
	if err := entry.EachRows(s.log.Rows); err != nil {
		return err
	}
	if err := s.carryMemos(entry.Rel); err != nil {
		return err
	}
	return s.log.Entry(&carried)
}

func (s *sink) carryMemos(rel string) error {
	for _, memo := range s.state.Memos[xxh3.HashString(rel)] {
		if err := s.log.Memo(memo); err != nil {
			return err
		}
	}
	return nil
}

// removeOwn removes a former input's outputs, but none that has been changed or taken over since.
func (s *sink) removeOwn(entry *journal.Entry) error {
	if s.buffer == nil {
		s.buffer = make([]byte, leastBuffer)
	}
	for _, output := range entry.Outputs {
		if s.orphans[output.Name] && s.dir.Holds(output, s.buffer, func() error { return nil }) {
			if err := s.dir.Remove(output.Name); err != nil {
				return err
			}
		}
	}
	return nil
}
