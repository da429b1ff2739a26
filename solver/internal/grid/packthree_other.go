//go:build !amd64 || purego

package grid

// PackThree is Pack for two layers at once, if every cell is one of three bytes.
func PackThree(first, second []uint64, cells []byte, symbols Three) bool {
	return packThreePortably(first, second, cells, symbols)
}
