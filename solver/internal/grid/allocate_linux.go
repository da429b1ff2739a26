package grid

import (
	"reflect"
	"syscall"
)

// hugePageSize is that of amd64, and of arm64 with small pages of 4 KiB.
const hugePageSize = 2 << 20

// minHugeBytes is where one fault for a huge page begins to cost less than those for the small pages.
const minHugeBytes = hugePageSize / 4

// allocate is make, with a request for huge pages under a large slice. The first touch of fresh memory then costs a
// fifth as much, and that is much of a short run. Many systems give such pages only on request.
func allocate[T any](length int) []T {
	items := make([]T, length)
	size := uintptr(length) * reflect.TypeFor[T]().Size()
	if size >= minHugeBytes {
		// The request begins and ends with whole huge pages. It changes no contents, and a refusal costs only time.
		address := reflect.ValueOf(&items[0]).Pointer()
		from := address &^ (hugePageSize - 1)
		to := (address + size + hugePageSize - 1) &^ (hugePageSize - 1)
		_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, from, to-from, syscall.MADV_HUGEPAGE)
	}
	return items
}
