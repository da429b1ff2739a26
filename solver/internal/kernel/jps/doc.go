// Package jps finds shortest routes with straight steps of 1 and diagonal steps of √2, by jump point search.
//
// A shortest route need only turn at the corners of walls. Those cells are the jump points, and A* goes from one to
// the next and never queues the cells between them. A jump is some diagonal steps and then some straight ones:
//
//	S . . . . . . .      Where a diagonal step needs both cells beside it open, the jump
//	. \ J - - J . .      points lie diagonally off the corners of walls. This route is
//	. . . # # . \ .      three jumps, and only its two jump points are nodes.
//	. . . # # . . G
//
// Jumps are found by scanning bit rows and their transpose, a word at a time. There are two searches.
//
// The online search needs no preprocessing. It goes on from a jump point only in the headings that its last step
// leaves open, and stops only where a wall forces a turn, so it passes over most corners of a slanting wall.
// On a map with many queries, each worker keeps the jumps that it has scanned.
//
// The stored search is for a map with many queries on which the online one does badly, such as a maze. Every jump is found once,
// whatever the heading, which makes a subgoal graph. The distances from a few landmarks sharpen the heuristic.
//
//	graph.go       finding and numbering the jump points
//	geometry.go    lengths, and the steps of a jump
//	turns.go       headings, and which jump may follow which
//	shared.go      which search a map with many queries gets
//	search.go      what the two searches share
//
//	online.go      the online search
//	lanes.go       where a straight run stops
//	successors.go  the jumps that follow a step
//	cache.go       those that a worker has scanned
//
//	stored.go      the stored search
//	scan.go        all the jumps from a cell
//	preprocess.go  stored jumps and connected components
//	landmarks.go   the landmarks' heuristic
//
// See:
//   - Harabor and Grastien, "Improving Jump Point Search", ICAPS 2014, for scanning by words and for the nodes that a diagonal can do without.
//   - Uras, Koenig and Hernández, "Subgoal Graphs for Optimal Pathfinding in Eight-Neighbor Grids", ICAPS 2013.
//   - Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory", SODA 2005, for landmarks.
//
//nolint:misspell // A title keeps its own spelling.
package jps
