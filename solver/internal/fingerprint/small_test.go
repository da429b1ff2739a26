package fingerprint

import (
	"testing"

	"github.com/gridmill/gridmill/solver/internal/oracle"
)

func TestSmallGridsHashAsAnyOther(t *testing.T) {
	rng := oracle.Seeded(1)
	for range 20_000 {
		cells := oracle.Noise(rng, 1+rng.IntN(smallSide), 1+rng.IntN(smallSide), oracle.OneOf(rng, 0, 0.03, 0.3, 0.5, 1))
		want := viewsWithLeastSample(cells)
		addLayer(&want, cells)
		var got viewHashes
		hashSmall(cells, &got)
		if got != want {
			t.Fatalf("%+v: got %x, want %x", cells, got, want)
		}
	}
}
