// Package claims finds the claimed answers that are kept outside the puzzles' own records.
package claims

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/disk"
	"github.com/gridmill/gridmill/pipeline/internal/outdir"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
)

// Claim is the text of a claim, or why there is one that cannot be read. The zero Claim is none.
type Claim struct {
	Text  []byte
	Fault string
}

// Sheet is an answer file: one claim, or a line for each puzzle of a file of several.
type Sheet struct {
	Hash  uint64
	text  []byte
	lines [][]byte
	fault string
}

// ReadSheet reads an answer file. One that cannot be read gives unreadable claims.
func ReadSheet(path string, limit int) *Sheet {
	data, err := disk.ReadFile(path, limit)
	if err != nil {
		return &Sheet{fault: fmt.Sprintf("cannot read %s: %v", filepath.Base(path), discover.Cause(err))}
	}
	return &Sheet{Hash: disk.SumOf(data) | 1, text: append([]byte{}, formats.Decode(data)...)}
}

// Failed reports whether the file could not be read.
func (s *Sheet) Failed() bool { return s.Hash == 0 }

// Expect says how many puzzles the sheet is for, where that is more than one. Lines that do not match them
// one to one could be anyone's, so then none is used.
func (s *Sheet) Expect(puzzles int, name string) {
	if s.fault != "" || puzzles < 2 {
		return
	}
	text := bytes.ReplaceAll(bytes.ReplaceAll(s.text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	s.lines = bytes.Split(bytes.TrimSuffix(text, []byte("\n")), []byte("\n"))
	for n := len(s.lines); n > puzzles && len(bytes.TrimSpace(s.lines[n-1])) == 0; n-- {
		s.lines = s.lines[:n-1]
	}
	if len(s.lines) != puzzles {
		s.fault = fmt.Sprintf("%s has %d lines for %d puzzles; it needs one line a puzzle", name, len(s.lines), puzzles)
	}
}

// For returns the claim for a record, counted from 1.
func (s *Sheet) For(record int) Claim {
	switch {
	case s.fault != "":
		return Claim{Fault: s.fault}
	case s.lines == nil:
		return Claim{Text: s.text}
	case record > len(s.lines):
		return Claim{Fault: "the puzzle file grew while it was read"}
	}
	return Claim{Text: s.lines[record-1]}
}

// Source is what --answers names: a folder of answer files, or a table of answers by id or name.
type Source struct {
	Faults []string // rows of the table that could not be read

	folder       string
	byID, byName map[string]Claim
	idsOnly      bool
}

// Open reads a table of answers, or an output folder's summary, or notes a folder of answer files.
func Open(from string, limits formats.Limits) (*Source, error) {
	info, err := os.Stat(from)
	if err != nil {
		return nil, fmt.Errorf("--answers %s: %w", from, discover.Cause(err))
	}
	if info.IsDir() && !outdir.IsMarked(from) {
		return &Source{folder: from}, nil
	}
	s := &Source{byID: map[string]Claim{}, byName: map[string]Claim{}, idsOnly: info.IsDir()}
	if info.IsDir() {
		from = filepath.Join(from, summary.Name)
	}
	if err := s.read(from, limits); err != nil {
		return nil, fmt.Errorf("--answers %s: %w", from, discover.Cause(err))
	}
	return s, nil
}

func (s *Source) read(path string, limits formats.Limits) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	stream, err := disk.Unzip(file)
	if err != nil {
		return err
	}
	rows := 0
	for reply, err := range formats.Replies(formats.Source{Name: path, Reader: stream, Config: &formats.Config{Limits: limits}}) {
		if err != nil {
			s.Faults = append(s.Faults, err.Error())
			continue
		}
		if rows++; reply.Answer != nil {
			enter(s.byID, summary.Unguarded(reply.ID), reply.Answer)
			// pandas writes the id 1 as 1.0 once its column has a gap.
			if id, ok := strings.CutSuffix(reply.ID, ".0"); ok && strings.Trim(id, "0123456789") == "" {
				enter(s.byID, id, reply.Answer)
			}
			enter(s.byName, summary.Unguarded(reply.Name), reply.Answer)
		}
	}
	if rows == 0 && len(s.Faults) > 0 {
		return errors.New(s.Faults[0])
	}
	return nil
}

func enter(claims map[string]Claim, key string, answer []byte) {
	switch earlier, seen := claims[key]; {
	case key == "":
	case !seen:
		claims[key] = Claim{Text: answer}
	case !bytes.Equal(earlier.Text, answer):
		claims[key] = Claim{Fault: fmt.Sprintf("there are different answers for %q", key)}
	}
}

// SheetPath returns the answer file for an input, or "" if there is none.
func (s *Source) SheetPath(file *discover.File) string {
	if s.folder == "" {
		return ""
	}
	puzzle, _ := os.Stat(file.Path) // without it, nothing is the same file
	for _, name := range append(discover.ClaimNames(file.Rel), file.Rel, formats.AnnotatedName(file.Rel)) {
		path := filepath.Join(s.folder, filepath.FromSlash(name))
		if info, err := os.Stat(path); err == nil && !info.IsDir() && !os.SameFile(info, puzzle) {
			return path
		}
	}
	return ""
}

// For returns the table's claim for a puzzle, by its id in the summary, then by its record's own id and name.
func (s *Source) For(id, ownID, name []byte) Claim {
	if claim, ok := s.byID[string(id)]; ok || s.idsOnly {
		return claim
	}
	if claim, ok := s.byID[string(ownID)]; ok {
		return claim
	}
	if claim, ok := s.byID[string(name)]; ok {
		return claim
	}
	if claim, ok := s.byName[string(name)]; ok {
		return claim
	}
	return s.byName[string(id)]
}
