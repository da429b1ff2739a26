//go:build !amd64 || purego

package grid

// Pack sets a bit for each cell that is the set byte, if every cell is one of the two bytes, which must differ.
// Otherwise, or for very few cells, it reports false and what it wrote means nothing.
func Pack(words []uint64, cells []byte, unset, set byte) bool {
	return packPortably(words, cells, unset, set)
}
