package discover

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/zeebo/xxh3"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/disk"
	"github.com/gridmill/gridmill/solver"
)

const settingsName = "gridmill.toml"

// Folder is the settings of the files that share a gridmill.toml, or the lack of one.
type Folder struct {
	Config formats.Config
	Key    uint64 // differs if Config does

	settings string // the file's path
	loaded   bool
}

// SettingsError is a fault in a gridmill.toml.
type SettingsError struct{ error }

func newFolder(settings string, query *Query) *Folder {
	return &Folder{Config: formats.Config{Flags: query.Flags, Limits: query.Limits}, settings: settings}
}

func nearestSettings(dir string) string {
	for ; ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, settingsName)); err == nil {
			return filepath.Join(dir, settingsName)
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// load waits for the first puzzle that needs it, so that a settings file which governs nothing is never in the way.
func (f *Folder) load() error {
	if f.loaded {
		return nil
	}
	if f.loaded = true; f.settings != "" {
		data, err := disk.ReadFile(f.settings, 1<<20)
		if err == nil {
			f.Config.Folder, err = parseSettings(formats.Decode(data))
		}
		if err != nil {
			return &SettingsError{fmt.Errorf("%s: %w", f.settings, Cause(err))}
		}
	}
	f.Key = xxh3.HashString(fmt.Sprintf("%#v", f.Config))
	return nil
}

// A tomlValue is whatever TOML holds under a key.
type tomlValue any

func parseSettings(data []byte) (settings formats.Settings, err error) {
	var keys map[string]tomlValue
	if err := toml.Unmarshal(data, &keys); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := syntax.Position()
			return settings, fmt.Errorf("line %d, column %d: %w", line, column, err)
		}
		return settings, err
	}
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if err := setKey(&settings, key, keys[key]); err != nil {
			return settings, fmt.Errorf("line %d: %w", lineOfKey(data, key), err)
		}
	}
	return settings, nil
}

func setKey(settings *formats.Settings, key string, value tomlValue) error {
	scalars := append([]string{"kind", "start", "goal"}, solver.RuleNames()...)
	table, isTable := value.(map[string]any)
	switch {
	case key == "header":
		var isBool bool
		if settings.Header, isBool = value.(bool); !isBool {
			return errors.New("header must be true or false")
		}
		return nil
	case key == "symbol" && isTable:
		return eachText(table, settings.AddSymbol)
	case key == "field" && isTable:
		return eachText(table, settings.SetField)
	case slices.Contains(scalars, key):
		return settings.Set(key, fmt.Sprint(value))
	}
	return fmt.Errorf("unknown key %q; the keys are %s and header, and the tables [symbol] and [field]", key, strings.Join(scalars, ", "))
}

// eachText hands on every value of a table, and every item of a value that is a list.
func eachText(table map[string]any, set func(name, text string) error) error {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		items, isList := table[name].([]any)
		if !isList {
			items = append(items, table[name])
		}
		for _, item := range items {
			if err := set(name, fmt.Sprint(item)); err != nil {
				return err
			}
		}
	}
	return nil
}

func lineOfKey(data []byte, key string) int {
	return 1 + max(0, slices.IndexFunc(bytes.Split(data, []byte("\n")), func(line []byte) bool {
		rest, found := bytes.CutPrefix(bytes.TrimLeft(line, " \t[\"'"), []byte(key))
		return found && len(rest) > 0 && bytes.ContainsAny(rest[:1], " \t=].\"'")
	}))
}
