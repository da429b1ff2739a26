package grid

// Moves says which neighbours a step may reach.
type Moves uint8

// With eight neighbours, a diagonal step may need one or both of the cells beside it open.
const (
	Four Moves = iota
	Eight
	EightOneOpen
	EightBothOpen
)

// Squeezes reports whether a diagonal step may pass between two cells, given which of them are open.
func (m Moves) Squeezes(one, other bool) bool {
	return m == Eight || m == EightOneOpen && (one || other) || m == EightBothOpen && one && other
}

// Compass returns the eight steps to a neighbour, the four straight ones first.
func Compass() [8]Step {
	return [8]Step{
		StepBy(0, 1), StepBy(1, 0), StepBy(0, -1), StepBy(-1, 0),
		StepBy(1, 1), StepBy(1, -1), StepBy(-1, 1), StepBy(-1, -1),
	}
}

// Count is how many of the Compass steps the rule uses.
func (m Moves) Count() int {
	if m == Four {
		return 4
	}
	return 8
}

// Abs returns the size of a number.
func Abs(n int) int { return max(n, -n) }

// Sign returns -1, 0 or 1.
func Sign(n int) int { return min(max(n, -1), 1) }
