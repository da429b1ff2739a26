//go:build !linux

package disk

// NewBuffer returns memory to read into.
func NewBuffer(size int) []byte { return make([]byte, size) }
