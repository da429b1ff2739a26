//go:build !amd64 || purego

package textgrid

// isVisibleASCII reports whether a text is all ASCII, with no space or control character below it.
func isVisibleASCII(text []byte) bool { return isVisiblePortably(text) }
