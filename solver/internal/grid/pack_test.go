package grid

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBothPackersMatchCellByCell(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 5000 {
		unset := byte(rng.IntN(256))
		set, cells := unset^byte(1+rng.IntN(255)), make([]byte, 8+rng.IntN(200))
		want := make([]uint64, (len(cells)+63)/64)
		for i := range cells {
			bit := rng.IntN(2)
			cells[i], want[i/64] = []byte{unset, set}[bit], want[i/64]|uint64(bit)<<(i%64)
		}
		clean := true
		if stray := byte(rng.IntN(256)); rng.IntN(2) == 0 && stray != set && stray != unset {
			cells[rng.IntN(len(cells))], clean = stray, false
		}
		for _, pack := range []func([]uint64, []byte, byte, byte) bool{Pack, packPortably} {
			got := slices.Repeat([]uint64{rng.Uint64()}, len(want))
			if pack(got, cells, unset, set) != clean || clean && !slices.Equal(got, want) {
				t.Fatalf("%q with %q and %q: got %x, want %x, clean %v", cells, unset, set, got, want, clean)
			}
		}
	}
}
