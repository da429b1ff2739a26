//go:build !amd64 || purego

package jsonscan

func countEven(text []byte, length, jointLength int, jointBytes, jointMask uint32) int {
	return countEvenPortably(text, length, jointLength, jointBytes, jointMask)
}
