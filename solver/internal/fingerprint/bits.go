package fingerprint

import (
	"math"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// hashBits hashes layers of one size. The first chooses the views.
func hashBits(layers ...*grid.Bits) (hashes viewHashes) {
	if len(layers) == 1 && isSmall(layers[0]) {
		hashSmall(layers[0], &hashes)
		return hashes
	}
	hashes = viewsWithLeastSample(layers[0])
	for _, layer := range layers {
		addLayer(&hashes, layer)
	}
	return hashes
}

// viewsWithLeastSample reads a few cells of each landscape view, and keeps only the views where those are least.
// That is nearly always one view, which costs far less to hash than eight.
func viewsWithLeastSample(cells *grid.Bits) viewHashes {
	hashes := landscapeViews(cells.Rows, cells.Cols)
	samples := sampleViews(cells, &hashes)
	least := uint64(math.MaxUint64)
	for v, sample := range samples {
		if hashes[v] != notACandidate {
			least = min(least, sample)
		}
	}
	for v, sample := range samples {
		if sample != least {
			hashes[v] = notACandidate
		}
	}
	return hashes
}

// sampleViews gathers the same places of each candidate view into a word.
func sampleViews(cells *grid.Bits, candidates *viewHashes) (samples viewSamples) {
	const maxSamples = 16
	height := min(cells.Rows, cells.Cols)
	width := max(cells.Rows, cells.Cols)
	count := min(width, maxSamples)
	for i := range count {
		near := grid.Cell{Row: sampledRow(i, height), Col: i * width / count}
		far := grid.Cell{Row: height - 1 - near.Row, Col: width - 1 - near.Col}
		if candidates[0] != notACandidate {
			samples.add(0, cells, near.Row, near.Col)
			samples.add(mirrored, cells, near.Row, far.Col)
			samples.add(upsideDown, cells, far.Row, near.Col)
			samples.add(upsideDown|mirrored, cells, far.Row, far.Col)
		}
		if candidates[transposed] != notACandidate {
			samples.add(transposed, cells, near.Col, near.Row)
			samples.add(transposed|mirrored, cells, far.Col, near.Row)
			samples.add(transposed|upsideDown, cells, near.Col, far.Row)
			samples.add(transposed|upsideDown|mirrored, cells, far.Col, far.Row)
		}
	}
	return samples
}

// sampledRow scatters the rows by multiples of the golden ratio, which have no symmetry of their own.
func sampledRow(sample, height int) int {
	const goldenFraction = 0x9e3779b9
	fraction := uint64(uint32(sample) * goldenFraction)
	return int(fraction * uint64(height) >> 32)
}

// viewSamples has a bit for each cell that was read in each view.
type viewSamples [viewCount]uint64

func (s *viewSamples) add(v view, cells *grid.Bits, row, col int) {
	word := cells.Words[cells.RowStart(row)+col>>6]
	s[v] = s[v]<<1 | word>>(col&63)&1
}

// addLayer mixes a layer into the hash of each candidate view.
func addLayer(hashes *viewHashes, layer *grid.Bits) {
	for v := range viewCount {
		switch {
		case hashes[v] == notACandidate:
		case v.is(transposed):
			hashes[v] = hashColumns(layer, v, hashes[v])
		default:
			hashes[v] = hashRows(layer, v, hashes[v])
		}
	}
}

// hashRows hashes a grid under a view's mirrors. The result is never notACandidate.
func hashRows(cells *grid.Bits, v view, hash uint64) uint64 {
	for i := range cells.Rows {
		row := i
		if v.is(upsideDown) {
			row = cells.Rows - 1 - i
		}
		hash = mix(hash, hashRow(cells, row, v.is(mirrored)))
	}
	return hash | 1
}

// rowSeed is the hash of a row before any of its words.
const rowSeed = 0x2545f4914f6cdd1d

func hashRow(cells *grid.Bits, row int, mirror bool) uint64 {
	wordCount := (cells.Cols + 63) >> 6
	unusedBits := uint(-cells.Cols & 63)
	// This begins one word before the row. A mirror image reaches into that word only where it is padding.
	words := cells.Words[cells.RowStart(row)-1:][:wordCount+1]
	hash := uint64(rowSeed)
	for i := 1; i < len(words); i++ {
		word := words[i]
		if mirror {
			opposite := len(words) - i
			word = bits.Reverse64(words[opposite]<<unusedBits | words[opposite-1]>>1>>(63-unusedBits))
		}
		hash = mix(hash, word)
	}
	return hash
}

func mix(hash, word uint64) uint64 {
	high, low := bits.Mul64(hash^word, 0x9e3779b97f4a7c15)
	return high ^ low
}
