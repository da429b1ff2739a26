package deadend

import (
	"sync"

	"github.com/gridmill/gridmill/solver/internal/grid"
)

// Steps are looked up for three rooms at a time, by the headings through their four doors.
const roomsPerStretch = 3

// stretches has the steps from the first of four doors to the last. Their headings take two bits each, the first lowest.
type stretches struct {
	steps [256][8]grid.Step
	count [256]uint8
}

var (
	squareStretches = sync.OnceValue(func() *stretches { return newStretches(false) })
	cutStretches    = sync.OnceValue(func() *stretches { return newStretches(true) })
)

func newStretches(cutCorners bool) *stretches {
	table := &stretches{}
	for doors := range table.steps {
		steps := table.steps[doors][:0]
		for room := range roomsPerStretch {
			headings := heading(doors >> (2 * room))
			steps = appendPassage(steps, headings%headingCount, headings>>2%headingCount, cutCorners)
		}
		table.count[doors] = uint8(len(steps))
	}
	return table
}

var compass = grid.Compass()

// appendPassage appends the steps from one door of a room to another.
func appendPassage(steps []grid.Step, in, out heading, cutCorners bool) []grid.Step {
	first, second := compass[in], compass[out]
	if cutCorners && in != out {
		return append(steps, grid.StepBy(first.Rows()+second.Rows(), first.Cols()+second.Cols()))
	}
	return append(steps, first, second)
}

// spell returns the steps through the route's doors, in the memory of steps.
func (s *Search) spell(steps []grid.Step, cutCorners bool) []grid.Step {
	doors := s.doors
	table := squareStretches
	if cutCorners {
		table = cutStretches
	}
	steps = grid.Resize(steps, 2*len(doors)+1)[:0] // a stretch may write past its own steps
	if s.start.isRoom() {
		steps = append(steps, compass[doors[0]])
	}
	steps, doors = table().append(steps, doors)
	for ; len(doors) > 1; doors = doors[1:] {
		steps = appendPassage(steps, doors[0], doors[1], cutCorners)
	}
	if s.goal.isRoom() {
		steps = append(steps, compass[doors[0]])
	}
	return steps
}

// append appends the steps of every whole stretch, for which there must be room. It returns the doors from the last one reached.
func (t *stretches) append(steps []grid.Step, doors []heading) ([]grid.Step, []heading) {
	count := len(steps)
	for ; len(doors) > roomsPerStretch; doors = doors[roomsPerStretch:] {
		stretch := doors[0] | doors[1]<<2 | doors[2]<<4 | doors[3]<<6
		*(*[8]grid.Step)(steps[count : count+8]) = t.steps[stretch]
		count += int(t.count[stretch])
	}
	return steps[:count], doors
}
