package failures

import (
	"encoding/json"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gridmill/gridmill/pipeline/internal/disk"
	"github.com/gridmill/gridmill/pipeline/internal/store/outdir"
	"github.com/gridmill/gridmill/pipeline/internal/store/outname"
)

// maxFileBytes is many times what a run writes.
const maxFileBytes = 32 << 20

// fileName is where the sample is, in an output folder or a shard's folder.
const fileName = outname.State + "/failures.json"

// Read returns the sample in a folder. One that is damaged counts as none, since it holds only illustrations.
func Read(folder string) []Failure {
	text, err := disk.ReadFile(filepath.Join(folder, fileName), maxFileBytes)
	if err != nil {
		return nil
	}
	var kept []Failure
	if err := json.Unmarshal(text, &kept); err != nil {
		return nil
	}
	return kept[:min(len(kept), MaxKept)]
}

// Save puts the sample in the place of the last run's, or only removes that if there were no failures.
// It must come before the summary takes its place, so that no summary has an older sample beside it.
func (s *Sample) Save(dir *outdir.Dir) error {
	name, err := filepath.Rel(dir.Root, filepath.Join(dir.Own, fileName))
	if err != nil {
		return err
	}
	name = filepath.ToSlash(name)
	if len(s.kept) == 0 {
		return dir.Remove(name)
	}
	if err := s.drawAll(); err != nil {
		return err
	}
	draft := dir.NewDraft(name)
	defer draft.Discard()
	if err := json.NewEncoder(draft).Encode(s.kept); err != nil {
		return err
	}
	if err := draft.SealAndSync(); err != nil {
		return err
	}
	return draft.Place()
}

func (s *Sample) drawAll() (err error) {
	for i := range s.kept {
		failure := &s.kept[i]
		if failure.draw != nil && err == nil {
			failure.Picture, err = failure.draw()
		}
	}
	return err
}

// Resume returns an empty sample that can take over, from the last one in a folder, the failures of inputs that are reused.
func Resume(dir *outdir.Dir) *Sample {
	sample := &Sample{hasState: true, earlier: Read(dir.Root)}
	if dir.IsShard() {
		sample.earlier = append(Read(dir.Own), sample.earlier...)
	}
	return sample
}

// Reuse takes over the earlier failures of an input that is not judged again.
func (s *Sample) Reuse(origin Origin) {
	for _, failure := range s.earlier {
		if failure.Origin == origin {
			s.Add(failure)
		}
	}
}

// ReuseFirst is Reuse for the first records of an input.
func (s *Sample) ReuseFirst(origin Origin, records int) {
	for _, failure := range s.earlier {
		// The id of one of several records ends in its number.
		id := failure.Row.ID
		number, err := strconv.Atoi(id[strings.LastIndexByte(id, '#')+1:])
		if failure.Origin == origin && err == nil && number <= records {
			s.Add(failure)
		}
	}
}
