package grid

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// plainPackThree is the plain twin of PackThree.
func plainPackThree(cells []byte, symbols Three) (first, second []uint64, ok bool) {
	first = make([]uint64, (len(cells)+63)/64)
	second = slices.Clone(first)
	for i, cell := range cells {
		switch cell {
		case symbols.First:
			first[i/64] |= 1 << (i % 64)
		case symbols.Second:
			second[i/64] |= 1 << (i % 64)
		case symbols.Neither:
		default:
			return nil, nil, false
		}
	}
	return first, second, true
}

func TestPackThreeMatchesAPlainLoop(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for trial := range 3000 {
		bytes := rng.Perm(256)
		symbols := Three{Neither: byte(bytes[0]), First: byte(bytes[1]), Second: byte(bytes[2])}
		cells := make([]byte, 8+rng.IntN(200))
		for i := range cells {
			cells[i] = byte(bytes[rng.IntN(3)])
		}
		if trial%2 == 0 {
			cells[rng.IntN(len(cells))] ^= 1 << rng.IntN(8)
		}
		wantFirst, wantSecond, wantOK := plainPackThree(cells, symbols)
		for _, pack := range []func([]uint64, []uint64, []byte, Three) bool{PackThree, packThreePortably} {
			first := slices.Repeat([]uint64{rng.Uint64()}, (len(cells)+63)/64)
			second := slices.Clone(first)
			ok := pack(first, second, cells, symbols)
			if ok != wantOK || ok && (!slices.Equal(first, wantFirst) || !slices.Equal(second, wantSecond)) {
				t.Fatalf("%q with %q: got %x and %x (%t), want %x and %x (%t)", cells, symbols, first, second, ok, wantFirst, wantSecond, wantOK)
			}
		}
	}
}
