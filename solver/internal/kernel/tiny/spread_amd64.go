//go:build !purego

package tiny

import "golang.org/x/sys/cpu"

func spread(into *levels, free, target *level, hasDiagonals bool) (distance int) {
	if !cpu.X86.HasAVX2 {
		return spreadPortably(into, free, target, hasDiagonals)
	}
	return spreadAVX2(into, free, target, hasDiagonals)
}

//go:noescape
func spreadAVX2(into *levels, free, target *level, hasDiagonals bool) (distance int)
