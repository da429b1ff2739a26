package pipeline

import (
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/zeebo/xxh3"
)

// Version names this build of gridmill: its module version where Go recorded one, and a hash of the program.
func Version() string { return fmt.Sprintf("%s (build %08x)", moduleVersion(), buildKey()>>32) }

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

// buildKey differs between any two builds, even from a changed working tree. Go's linker puts a hash of the whole
// program near its start, so only that much is read.
func buildKey() uint64 {
	head := make([]byte, 64<<10)
	path := "/proc/self/exe" // still this program, even after an upgrade has replaced the file
	if _, err := os.Stat(path); err != nil {
		path, _ = os.Executable()
	}
	if file, err := os.Open(path); err == nil {
		_, _ = io.ReadFull(file, head) // a short program is hashed with zeros after it
		_ = file.Close()
	}
	return xxh3.Hash(head) ^ xxh3.HashString(moduleVersion())
}
