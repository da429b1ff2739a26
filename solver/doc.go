// Package solver gives grids of tokens their meaning, solves them exactly, and judges claimed answers. It does no I/O.
//
// [Solve] takes a [Puzzle] and returns a [Solution] to keep. A [Solver] does the same for many puzzles and reuses its
// memory. To solve a grid that is in a string or a file, see SolveText and Solve in package pipeline.
//
// Every puzzle takes the same four steps, each in an internal package:
//
//	rules    the options and the kind's preset are compiled into mechanics
//	world    the tokens are checked and packed into the layers that those need
//	kernel   the first engine that accepts the mechanics searches
//	referee  a route is played again on the tokens, by code that cannot use an engine
//
// A Puzzle that sets Prove takes two more: certify makes a certificate for the answer, and proof checks it.
// Rounds and regions are checked only then.
package solver
