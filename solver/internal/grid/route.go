// Package grid holds what every search shares: cells, steps, routes and bit rows.
package grid

import (
	"fmt"
	"iter"
	"slices"
)

// Cell is a zero-based position, counted from the top left.
type Cell struct{ Row, Col int }

func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.Row, c.Col) }

// After returns the cell that the step leads to.
func (c Cell) After(s Step) Cell { return Cell{c.Row + s.Rows(), c.Col + s.Cols()} }

// Step is a move of at most two rows and two columns, in one byte so that long routes stay small.
type Step uint8

// Stay is the step that goes nowhere. No kind allows it.
const Stay Step = 2<<3 | 2

// Jump stands for any step too long for a Step to hold. No kind allows it either.
const Jump Step = 0xff

// StepBy returns the step that goes so many rows down and columns right.
func StepBy(rows, cols int) Step { return Step((rows+2)<<3 | (cols + 2)) }

// Rows is how far down the step goes.
func (s Step) Rows() int { return int(s>>3) - 2 }

// Cols is how far right the step goes.
func (s Step) Cols() int { return int(s&7) - 2 }

// Back returns the step that undoes s.
func (s Step) Back() Step { return 2*Stay - s }

// Route is a first cell and the steps taken from it.
type Route struct {
	Start Cell
	Steps []Step
}

// Cells yields every cell stood on, both ends included.
func (r Route) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		at := r.Start
		for _, step := range r.Steps {
			if !yield(at) {
				return
			}
			at = at.After(step)
		}
		yield(at)
	}
}

// Reverse turns steps, in place, into those of the same way walked from its other end.
func Reverse(steps []Step) {
	slices.Reverse(steps)
	for i, step := range steps {
		steps[i] = step.Back()
	}
}

// Repeat appends count copies of a step.
func Repeat(steps []Step, step Step, count int) []Step {
	from := len(steps)
	// Most runs are short, and writing a fixed eight spares the guess at where each ends.
	steps = slices.Grow(steps, count+8)
	*(*[8]Step)(steps[from : from+8]) = [8]Step{step, step, step, step, step, step, step, step}
	if count > 8 {
		Fill(steps[from+8:from+count], step)
	}
	return steps[:from+count]
}

// Fill sets every item to one value.
func Fill[T any](items []T, value T) {
	done := min(len(items), 16)
	for i := range items[:done] {
		items[i] = value
	}
	for done < len(items) {
		done += copy(items[done:], items[:done])
	}
}

// Resize returns a slice of the given length, reusing the memory if it can. What it holds is undefined.
func Resize[T any](items []T, length int) []T {
	if cap(items) < length {
		return make([]T, length)
	}
	return items[:length]
}

// Zeroed is Resize with every item cleared.
func Zeroed[T any](items []T, length int) []T {
	if cap(items) < length {
		return make([]T, length)
	}
	clear(items[:length])
	return items[:length]
}
