package main

import (
	"runtime"
	"runtime/debug"
)

// addSpareProcessor gives the Go runtime one processor more than it has cores. With none idle, it takes one away from
// any worker that is in a system call, and on small files that costs more than the solving.
//
// It returns the cores that the process may use, which is the runtime's own default and so follows a container's CPU limit.
func addSpareProcessor() (cores int) {
	cores = runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + 1)
	return cores
}

// holdBallast makes collections rarer until release is called. The collector runs when the heap has doubled, which for
// a small heap is all the time. The ballast counts towards the heap, but is never touched and so takes no memory.
func holdBallast() (release func()) {
	ballast := make([]byte, 20<<20)
	return func() { runtime.KeepAlive(ballast) }
}

// delayFirstCollection spares a short run the collector, whose start costs more than such a run's own work.
// The first collection is due at 4 MiB times the percentage. That collection brings the usual percentage back.
func delayFirstCollection() {
	const firstPercent = 1300 // room for the ballast and 32 MiB
	usual := debug.SetGCPercent(firstPercent)
	garbage := new(*byte) // it holds a pointer, so it shares its memory with no object that lives on
	runtime.AddCleanup(garbage, func(percent int) { debug.SetGCPercent(percent) }, usual)
}
