package main

import "runtime"

// tuneRuntime suits the Go runtime to a run, until relax is called. It returns the cores that the process may use,
// which is the runtime's own default and so follows a container's CPU limit.
func tuneRuntime() (cores int, relax func()) {
	// With no processor idle, the runtime takes one away from any worker that is in a system call,
	// and on small files that costs more than the solving.
	cores = runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + 1)
	// The collector runs when the heap has doubled, which for a small heap is all the time.
	// These bytes count towards it, but are never touched and so take no memory.
	ballast := make([]byte, 20<<20)
	return cores, func() { runtime.KeepAlive(ballast) }
}
