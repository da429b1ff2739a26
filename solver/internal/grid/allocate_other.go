//go:build !linux

package grid

func allocate[T any](length int) []T { return make([]T, length) }
