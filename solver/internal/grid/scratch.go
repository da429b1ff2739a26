package grid

// Fill sets every item to one value. It writes the first few, and then doubles them by copying.
func Fill[T any](items []T, value T) {
	const writtenSingly = 16
	done := min(len(items), writtenSingly)
	for i := range items[:done] {
		items[i] = value
	}
	for done < len(items) {
		done += copy(items[done:], items[:done])
	}
}

// Resize returns a slice of the given length, reusing the memory if it can. What it holds is undefined.
func Resize[T any](items []T, length int) []T {
	if cap(items) < length {
		return allocate[T](length)
	}
	return items[:length]
}

// Zeroed is Resize with every item cleared.
func Zeroed[T any](items []T, length int) []T {
	if cap(items) < length {
		return allocate[T](length)
	}
	clear(items[:length])
	return items[:length]
}
