//go:build !amd64 || purego

package tiny

func spread(into *levels, free, target *level, hasDiagonals bool) (distance int) {
	return spreadPortably(into, free, target, hasDiagonals)
}
