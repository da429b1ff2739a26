//go:build !purego

package grid

import "golang.org/x/sys/cpu"

// PackThree is Pack for two layers at once, if every cell is one of three bytes.
func PackThree(first, second []uint64, cells []byte, symbols Three) bool {
	const cellsPerVector = 32
	if len(cells) < cellsPerVector || !cpu.X86.HasAVX2 {
		return packThreePortably(first, second, cells, symbols)
	}
	// The assembly writes half a word at a time, and may leave the last half alone.
	lastWord := (len(cells) - 1) >> 6
	first[lastWord], second[lastWord] = 0, 0
	return packThreeAVX2(&first[0], &second[0], &cells[0], len(cells), symbols.Neither, symbols.First, symbols.Second)
}

// packThreeAVX2 needs at least 32 cells.
//
//go:noescape
func packThreeAVX2(first, second *uint64, cells *byte, count int, inNeither, inFirst, inSecond byte) bool
