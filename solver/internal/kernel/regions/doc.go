// Package regions finds the connected regions of a grid.
//
// It works on runs, not cells. A run is a stretch of land within one word of a row. A run that touches none in the row
// above begins a part. Any other run is added to the part of the first run that it touches, and only its further
// contacts, which are few, cost a union of two parts.
//
//	. a a . . b .     Runs a and b each begin a part. Run c is added to a's,
//	. . c c c c .     and its second contact unites that part with b's.
//	d . . . . . .     Cell d has no neighbour. Such cells are counted and set aside, a word at a time.
//
// A part sums the area and the imprint of its runs, so the figures need no label for each cell. Every few thousand parts,
// the regions that the scan has left behind are tallied and their memory is used again. Labels take a second pass.
//
// For labelling by runs, see He, Chao and Suzuki, "A Run-Based Two-Scan Labeling Algorithm",
// IEEE Transactions on Image Processing 17(5), 2008.
//
//nolint:misspell // A title keeps its own spelling.
package regions
