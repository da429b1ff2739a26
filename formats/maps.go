package formats

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/gridmill/gridmill/formats/internal/fault"
	"github.com/gridmill/gridmill/formats/internal/format"
	"github.com/gridmill/gridmill/formats/internal/movingai"
)

// Map is a Moving AI map. All its queries share it, from any goroutine.
type Map struct{ inner *format.Map }

// ReadMap reads a map's header and rows. What is wrong with the map is a *solver.Fault.
func ReadMap(data []byte, limits Limits) (*Map, error) {
	return ReadMapInPlace(bytes.Clone(data), limits)
}

// ReadMapInPlace is ReadMap without a copy. It overwrites data and the Map keeps it, so the caller must not use it again.
func ReadMapInPlace(data []byte, limits Limits) (*Map, error) {
	if err := limits.validate(); err != nil {
		return nil, err
	}
	read, err := movingai.ReadMap(data, limits.OrDefaults().Cells)
	if inner, ok := errors.AsType[*fault.Fault](err); ok {
		return nil, inner.Public()
	}
	if err != nil {
		return nil, err
	}
	return &Map{inner: read}, nil
}

// Size returns the map's height and width.
func (m *Map) Size() (rows, cols int) {
	if m.inner == nil {
		return 0, 0
	}
	return m.inner.Land.Tokens.Rows, m.inner.Land.Tokens.Cols
}

// Memory estimates the bytes that the map holds once it has been searched, for a caller who keeps many.
func (m *Map) Memory() int {
	if m.inner == nil {
		return 0
	}
	return movingai.Memory(m.inner)
}

// mapFinder adapts a Source's way of finding maps to what a format calls.
func (s *Source) mapFinder() func(name string, rows, cols int) (*format.Map, error) {
	find, byName := s.SizedMaps, s.Maps
	if find == nil && byName == nil {
		return nil
	}
	if find == nil {
		find = func(name string, _, _ int) (*Map, error) { return byName(name) }
	}
	return func(name string, rows, cols int) (*format.Map, error) {
		found, err := find(name, rows, cols)
		if err != nil {
			return nil, err
		}
		if found == nil || found.inner == nil {
			return nil, fmt.Errorf("the Source's Maps gave no map for %s", name)
		}
		return found.inner, nil
	}
}
