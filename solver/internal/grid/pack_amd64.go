//go:build !purego

package grid

import "golang.org/x/sys/cpu"

// Pack sets a bit for each cell that is the set byte, if every cell is one of the two bytes, which must differ.
// Otherwise, or for very few cells, it reports false and what it wrote means nothing.
func Pack(words []uint64, cells []byte, unset, set byte) bool {
	if len(cells) < 32 || !cpu.X86.HasAVX2 {
		return packPortably(words, cells, unset, set)
	}
	words[(len(cells)-1)>>6] = 0 // its upper half may not be written
	return packAVX2(&words[0], &cells[0], len(cells), unset, set)
}

//go:noescape
func packAVX2(words *uint64, cells *byte, count int, unset, set byte) bool
