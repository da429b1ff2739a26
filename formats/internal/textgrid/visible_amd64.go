//go:build !purego

package textgrid

import "golang.org/x/sys/cpu"

// isVisibleASCII reports whether a text is all ASCII, with no space or control character below it.
func isVisibleASCII(text []byte) bool {
	const bytesPerVector = 32
	if len(text) < bytesPerVector || !cpu.X86.HasAVX2 {
		return isVisiblePortably(text)
	}
	return isVisibleAVX2(&text[0], len(text))
}

// isVisibleAVX2 needs at least 32 bytes.
//
//go:noescape
func isVisibleAVX2(text *byte, count int) bool
