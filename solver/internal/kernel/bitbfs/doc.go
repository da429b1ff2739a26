// Package bitbfs finds a route of fewest steps, working on 64 cells at a time.
//
// # Levels
//
// The search is A*, run a whole level at a time. A step towards the goal lowers the heuristic by as much as it costs,
// so it is free. Any other step is a detour. Level 0 is every cell that free steps reach from the start, level 1 is
// every cell that needs the least detour, and so on, until a level holds the goal.
//
// Here are the levels with four moves, where right and down are free, and left and up lead to the next level:
//
//	S . . # . . . .        0 0 0 # 2 2 2 2
//	. # . # . # # .        0 # 0 # 1 # # 2
//	. # . . . # . G        0 # 0 0 0 # . 2
//
// The goal is 9 steps away if walls are ignored. It is on level 2, and each of those two steps up must be paid back by
// a step down, so the route has 9 + 2*2 = 13 steps. It is found by walking back from the goal through the levels.
//
// # The slide
//
// The cells of a word lie along a direction that is free. So a level takes in everything from each cell that it has
// reached, a seed, up to the next wall. One addition does that for all the seeds in a word, because a carry runs
// through ones and stops at a zero. This is level 0 of the bottom row above, with the lowest bit on the left:
//
//	the row                  . # . . . # . G
//	free                     1 0 1 1 1 0 1 1    open, and not yet reached
//	seeds                    1 0 1 0 0 0 0 0    a step down from the row above
//	free + seeds             0 1 0 0 0 1 1 1    each carry stops at a wall
//	(free + seeds) ^ free    1 1 1 1 1 1 0 0    the bits that changed
//	... & free               1 0 1 1 1 0 0 0    without the walls: the cells of level 0
//
// # Lanes, bands and strips
//
// A lane is a line of cells in that free direction: a row with four moves, and a diagonal with eight. A cell's
// progress is how far along its lane it lies. A band is 64 units of progress, so one band of one lane is a word.
// A strip is one band of all the lanes, and its words lie together in memory.
//
//	           progress ->
//	           band 1      band 2      band 3
//	         +-----------+-----------+-----------+
//	lane 4   | S ======> | ==>#      |           |    ==> is a slide. At the end of its word it
//	lane 3   |   ==># => | ========> | ===>#     |    seeds the next band. Each lane also seeds
//	lane 2   |   =>#     |  # =====> | =====> G  |    the one below it, which is swept next.
//	         +-----------+-----------+-----------+
//	            a strip
//
// A level is one sweep down the lanes of each strip, from the first band to the last. Free steps only lead to lower
// lanes and later bands, so one pass in that order finds the whole level. A sweep covers only the lanes next to cells
// that were just reached, and a strip is loaded from the grid only where a sweep goes.
//
// # Corridors
//
// In a maze the levels are many and hold a few cells each, so whole words gain nothing. The grid is then offered to
// package deadend, which takes narrow, winding corridors; one that looks like a perfect maze goes there first. On any
// other grid the search starts again, as plain breadth-first search with a queue of words. Small grids go to the queue at once.
//
// # Files
//
//	search.go           the entry point, which chooses between levels, package deadend and the queue
//	pocket.go           a quick test for an end that is walled in
//
//	levels.go           the loop over levels, strips and lanes
//	layout.go           positions, planes and strips
//	load.go             copying the grid's bit rows into strips
//	rows.go             four moves: layout, sweep and way back
//	diagonals.go        eight moves: layout, and which lanes to sweep
//	diagonals_sweep.go  eight moves: the inner loops
//	diagonals_trace.go  eight moves: the way back
//
//	queue.go            the queue's outer loop
//	expand.go           its inner loops; expand_amd64.s is the commonest in assembly
//	corridor.go         skipping along a straight corridor
//	queue_trace.go      its way back
//
// For searching a grid in order of detour, see Hadlock, "A Shortest Path Algorithm for Grid Graphs", Networks 7, 1977.
package bitbfs
