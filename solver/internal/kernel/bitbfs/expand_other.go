//go:build !amd64 || purego

package bitbfs

// expand is the inner loop for four moves, and for diagonal steps that pass anywhere.
func expand(unseen []uint64, planes []wordPlanes, entries []entry, diagonals uint64, stride, head, tail, limit int) (int, int) {
	return expandPortably(unseen, planes, entries, diagonals, stride, head, tail, limit)
}
