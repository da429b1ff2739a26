// Package formats turns bytes into puzzles and solutions into bytes. It knows tokens, fields and positions,
// and leaves what they mean to package solver.
package formats

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gridmill/gridmill/solver"
)

// An ending is what a file's name says of its content.
type ending uint8

const (
	noEnding ending = iota // the content decides
	textEnding
	csvEnding
	jsonEnding
	jsonLinesEnding
	scenarioEnding
	otherEnding
)

func endingOf(name string) ending {
	switch strings.ToLower(path.Ext(Unzipped(name))) {
	case "":
		return noEnding
	case ".txt", ".in", ".grid", ".maze":
		return textEnding
	case ".csv", ".tsv":
		return csvEnding
	case ".json":
		return jsonEnding
	case ".jsonl", ".ndjson":
		return jsonLinesEnding
	case ".scen":
		return scenarioEnding
	}
	return otherEnding
}

// Unzipped returns a name without its .gz.
func Unzipped(name string) string {
	if n := len(name) - len(".gz"); n > 0 && strings.EqualFold(name[n:], ".gz") {
		return name[:n]
	}
	return name
}

// IsPuzzleName reports whether a file's name ends as a puzzle file's does.
func IsPuzzleName(name string) bool { return endingOf(name) != otherEnding }

// IsListName reports whether a file's name says that it holds a puzzle a line.
func IsListName(name string) bool {
	return endingOf(name) == jsonLinesEnding || endingOf(name) == scenarioEnding
}

// AnnotatedName is the name of a file's annotated copy.
func AnnotatedName(name string) string {
	if endingOf(name) == scenarioEnding {
		return Unzipped(name) + ".jsonl"
	}
	return Unzipped(name)
}

// Settings are puzzle options from one source, such as the command line or a gridmill.toml.
type Settings struct {
	solver.Options
	Fields map[string]string // by FieldNames: the key or column that holds it
	Header bool
}

// FieldNames lists what a field can be named as.
func FieldNames() []string {
	names := []string{"grid", "name", "kind", "expected"}
	return append(names, solver.RoleNames()...)
}

// Set sets an option by the name that it has as a flag: kind, start, goal or a rule.
func (s *Settings) Set(name, value string) (err error) {
	switch name {
	case "kind":
		s.Kind, err = solver.ParseKind(value)
	case "start":
		s.Start, err = parsePlace(name, []byte(value))
	case "goal":
		s.Goal, err = parsePlace(name, []byte(value))
	default:
		err = s.Rules.Set(name, value)
	}
	return err
}

// AddSymbol gives a token a role.
func (s *Settings) AddSymbol(role, token string) error {
	parsed, err := solver.ParseRole(role)
	if err == nil && token == "" {
		err = fmt.Errorf("the symbol for %s is empty", role)
	}
	s.Symbols = append(s.Symbols, solver.Symbol{Role: parsed, Token: token})
	return err
}

// SetField says where records keep something.
func (s *Settings) SetField(name, where string) error {
	if name = strings.ToLower(name); !slices.Contains(FieldNames(), name) {
		return fmt.Errorf("a field cannot be %q; use one of %s", name, strings.Join(FieldNames(), ", "))
	}
	if where == "" {
		return fmt.Errorf("the field for %s is empty", name)
	}
	if s.Fields == nil {
		s.Fields = map[string]string{}
	}
	s.Fields[name] = where
	return nil
}

// Limits bound what one puzzle may take.
type Limits struct {
	Cells int // in a grid
	Bytes int // in a record, after decompression
	Depth int // of JSON nesting
}

// DefaultLimits admit a text grid of 16384x16384.
func DefaultLimits() Limits { return Limits{Cells: 1 << 28, Bytes: 1 << 29, Depth: 64} }

// Config is all that decides how the files of one folder are read. It must not change once in use.
type Config struct {
	Flags  Settings // stronger than a record's own values
	Folder Settings // weaker than they are
	Limits Limits
}

func (c *Config) fields() map[string]string {
	if len(c.Folder.Fields) == 0 {
		return c.Flags.Fields
	}
	fields := maps.Clone(c.Folder.Fields)
	maps.Copy(fields, c.Flags.Fields)
	return fields
}
