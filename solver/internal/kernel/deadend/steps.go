package deadend

import "github.com/gridmill/gridmill/solver/internal/grid"

// A passage is the steps from one door of a room to another: two straight ones, or a diagonal one.
type passage struct {
	steps [2]grid.Step
	count uint16
}

// passages returns them by four times the heading in, plus the heading out.
func passages(cutCorners bool) (table [headingCount * headingCount]passage) {
	compass := grid.Compass()
	for i := range table {
		in, out := compass[i/headingCount], compass[i%headingCount]
		table[i] = passage{steps: [2]grid.Step{in, out}, count: 2}
		if cutCorners && in != out {
			diagonal := grid.StepBy(in.Rows()+out.Rows(), in.Cols()+out.Cols())
			table[i] = passage{steps: [2]grid.Step{diagonal}, count: 1}
		}
	}
	return table
}

// spell returns the steps through the route's doors, in the memory of steps.
func (s *Search) spell(steps []grid.Step, cutCorners bool) []grid.Step {
	compass := grid.Compass()
	table := passages(cutCorners)
	steps = grid.Resize(steps, 2*len(s.doors))
	count := 0
	in := s.doors[0]
	if s.start.isRoom() {
		steps[0] = compass[in]
		count++
	}
	for _, out := range s.doors[1:] {
		through := &table[(in*headingCount+out)%heading(len(table))]
		*(*[2]grid.Step)(steps[count : count+2]) = through.steps
		count += int(through.count)
		in = out
	}
	if s.goal.isRoom() {
		steps[count] = compass[in]
		count++
	}
	return steps[:count]
}
