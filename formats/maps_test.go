package formats

import "testing"

func TestReadMapLeavesTheCallersBytesAlone(t *testing.T) {
	data := []byte(testMap)
	m, err := ReadMap(data, Limits{})
	if err != nil {
		t.Fatal(err)
	}
	if string(data) != testMap {
		t.Errorf("the bytes became %q", data)
	}
	cells := string(m.inner.Land.Tokens.Cells)
	clear(data)
	if got := string(m.inner.Land.Tokens.Cells); got != cells {
		t.Errorf("the map's cells changed from %q to %q with the caller's bytes", cells, got)
	}
}
