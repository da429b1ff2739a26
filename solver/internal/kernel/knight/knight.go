// Package knight finds a knight's shortest route.
//
// Without walls the distance has a closed form, which fails only beside a corner and on boards narrower than five.
// So a wide board is walked greedily by the formula (open.go), a narrow one is shortened to a piece that can be
// searched (narrow.go), and only walls need a real search (walls.go). That goes from both ends at once (levels.go),
// on words that hold the squares of one colour (planes.go), and tries the straight way first (corridor.go).
//
// For the distances on a board without edges, see Miller and Farnsworth, "Counting the Number of Squares Reachable
// in k Knight's Moves", Open Journal of Discrete Mathematics 3(3), 2013.
package knight

import "github.com/gridmill/gridmill/solver/internal/grid"

// Unreachable is the distance between squares that no route joins.
const Unreachable = -1

// knightMoves is in the order in which they are tried, which decides between equally short routes.
var knightMoves = [8]grid.Step{
	grid.StepBy(2, 1), grid.StepBy(1, 2), grid.StepBy(-1, 2), grid.StepBy(-2, 1),
	grid.StepBy(-2, -1), grid.StepBy(-1, -2), grid.StepBy(1, -2), grid.StepBy(2, -1),
}

// Search holds one worker's scratch memory. The steps that it returns are valid until its next call.
type Search struct {
	piece    grid.Bits // what is searched of a narrow board
	whole    bfs
	loader   loader // of whole
	corridor bfs    // its planes are empty between searches
	marks    marks
	unpolled int // the words advanced since the Watch was last asked
	steps    []grid.Step
}
