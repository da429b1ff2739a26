package disk

import (
	"reflect"

	"golang.org/x/sys/unix"
)

// hugePageSize is that of amd64, and of arm64 with small pages of 4 KiB.
const hugePageSize = 2 << 20

// minHugeBytes is where one fault for a huge page begins to cost less than those for the small pages.
const minHugeBytes = hugePageSize / 4

// NewBuffer returns memory to read into. It asks for huge pages under a large one, as the solver does for its grids,
// since the faults of small pages take longer than the read.
func NewBuffer(size int) []byte {
	buffer := make([]byte, size)
	if size >= minHugeBytes {
		// The request begins and ends with whole huge pages. It changes no contents, and a refusal costs only time.
		address := reflect.ValueOf(&buffer[0]).Pointer()
		from := address &^ (hugePageSize - 1)
		to := (address + uintptr(size) + hugePageSize - 1) &^ (hugePageSize - 1)
		_, _, _ = unix.Syscall(unix.SYS_MADVISE, from, to-from, unix.MADV_HUGEPAGE)
	}
	return buffer
}
