//go:build !purego

package jsonscan

// countEven is countEvenPortably in SSE2, which every amd64 processor has. The length must be at least 8.
//
//go:noescape
func countEven(text []byte, length, jointLength int, jointBytes, jointMask uint32) int
