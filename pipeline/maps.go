package pipeline

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/disk"
	"github.com/gridmill/gridmill/pipeline/internal/journal"
	"github.com/gridmill/gridmill/solver"
)

// A mapCache loads each map once for all the workers, and keeps the latest for the scenarios that follow.
type mapCache struct {
	mutex  sync.Mutex
	recent []*loadedMap // the latest last
}

// mapBytesKept bounds the cache by the size of the maps' files.
const mapBytesKept = 8 << 20

type loadedMap struct {
	path     string
	settings uint64 // a map is packed under its scenarios' symbols
	size     int64

	once  sync.Once
	chart *formats.Map
	hash  uint64 // 0 if there is no such map
	err   error
}

// forTask finds the map that a query names, and notes it as something that the file's results rest on.
func (c *mapCache) forTask(t *task, name string, limits formats.Limits) (*formats.Map, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.mapName != name || t.lastMap == nil {
		t.mapName, t.lastMap = name, c.load(t.file, name, limits)
		if used := (journal.Map{Name: name, Hash: t.lastMap.hash}); !slices.Contains(t.entry.Maps, used) {
			t.entry.Maps = append(t.entry.Maps, used)
		}
	}
	return t.lastMap.chart, t.lastMap.err
}

func (c *mapCache) load(scenario *discover.File, name string, limits formats.Limits) *loadedMap {
	found, size := findMap(scenario.Path, name)
	if found == "" {
		return &loadedMap{err: &solver.Fault{Cause: fmt.Sprintf("the map %s is neither where it is named nor beside the scenario", name)}}
	}
	c.mutex.Lock()
	m := &loadedMap{path: found, settings: scenario.Folder.Key, size: size}
	if i := slices.IndexFunc(c.recent, func(old *loadedMap) bool { return old.path == m.path && old.settings == m.settings }); i >= 0 {
		m = c.recent[i]
		c.recent = slices.Delete(c.recent, i, i+1)
	}
	c.recent = append(c.recent, m)
	for i, kept := len(c.recent)-1, int64(0); i > 0; i-- {
		if kept += c.recent[i].size; kept > mapBytesKept {
			c.recent = slices.Delete(c.recent, 0, i)
			break
		}
	}
	c.mutex.Unlock()
	m.once.Do(func() { m.read(limits) })
	return m
}

// findMap tries the map's name as given, then its base name, then the scenario's own name, all from the scenario's folder.
func findMap(scenario, name string) (found string, size int64) {
	dir, name := filepath.Dir(scenario), strings.ReplaceAll(name, `\`, "/")
	own := formats.Unzipped(scenario)
	own = strings.TrimSuffix(own, filepath.Ext(own))
	asNamed := filepath.FromSlash(name)
	if !filepath.IsAbs(asNamed) {
		asNamed = filepath.Join(dir, asNamed)
	}
	for _, candidate := range []string{asNamed, filepath.Join(dir, path.Base(name)), own, own + ".map"} {
		for _, candidate := range []string{candidate, candidate + ".gz"} {
			if info, err := os.Stat(candidate); err == nil && info.Mode().IsRegular() && candidate != scenario {
				return candidate, info.Size()
			}
		}
	}
	return "", 0
}

func (m *loadedMap) read(limits formats.Limits) {
	data, err := disk.ReadFile(m.path, limits.Bytes)
	if m.hash = disk.SumOf(data) | 1; err == nil && formats.Unzipped(m.path) != m.path {
		var unzipped io.Reader
		if unzipped, err = disk.Unzip(bytes.NewReader(data)); err == nil {
			data, err = io.ReadAll(io.LimitReader(unzipped, int64(limits.Bytes)+1))
		}
	}
	if errors.Is(err, disk.ErrTooLarge) || len(data) > limits.Bytes {
		err = &solver.Fault{Limit: true, Cause: fmt.Sprintf("it has more than %d bytes; raise --max-bytes", limits.Bytes)}
	}
	if err == nil {
		m.chart, err = formats.ReadMap(data, limits)
	}
	if fault, ok := errors.AsType[*solver.Fault](err); ok {
		m.err = &solver.Fault{Limit: fault.Limit, Cause: fmt.Sprintf("the map %s: %s", filepath.Base(m.path), fault.Cause)}
	} else if err != nil {
		m.err = fmt.Errorf("cannot read the map %s: %w", filepath.Base(m.path), discover.Cause(err))
	}
}
