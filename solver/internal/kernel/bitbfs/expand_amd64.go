//go:build !purego

package bitbfs

// expand is expandPortably in a third of the instructions; the compiler runs out of registers on that loop.
// It needs nothing beyond the base instruction set.
func expand(unseen []uint64, planes []wordPlanes, entries []entry, diagonals uint64, stride, head, tail, limit int) (int, int) {
	// The assembly checks no bounds, so make sure of room for three entries for each one that it may take.
	_ = entries[tail+3*(limit-head)]
	return expandAMD64(&unseen[0], &planes[0], &entries[0], stride, head, tail, limit, diagonals)
}

//go:noescape
func expandAMD64(unseen *uint64, planes *[3]uint64, entries *entry, stride, head, tail, limit int, diagonals uint64) (newHead, newTail int)
