package deadend

import "github.com/gridmill/gridmill/solver/internal/grid"

// A passage is the steps from one door of a room to another: two straight ones, or a diagonal one.
// They are listed by four times the heading in, plus the heading out.
type passages struct {
	steps [headingCount * headingCount][2]grid.Step
	count [headingCount * headingCount]int
}

func passagesOf(cutCorners bool) (table passages) {
	compass := grid.Compass()
	for i := range table.steps {
		in, out := compass[i/headingCount], compass[i%headingCount]
		table.steps[i], table.count[i] = [2]grid.Step{in, out}, 2
		if cutCorners && in != out {
			diagonal := grid.StepBy(in.Rows()+out.Rows(), in.Cols()+out.Cols())
			table.steps[i], table.count[i] = [2]grid.Step{diagonal}, 1
		}
	}
	return table
}

// spell returns the steps through the route's doors, in the memory of steps.
func (s *Search) spell(steps []grid.Step, cutCorners bool) []grid.Step {
	compass := grid.Compass()
	table := passagesOf(cutCorners)
	steps = grid.Resize(steps, 2*len(s.doors))
	count := 0
	in := s.doors[0]
	if s.start.isRoom() {
		steps[0] = compass[in]
		count++
	}
	for _, out := range s.doors[1:] {
		passage := (in*headingCount + out) % heading(len(table.steps))
		*(*[2]grid.Step)(steps[count : count+2]) = table.steps[passage]
		count += table.count[passage]
		in = out
	}
	if s.goal.isRoom() {
		steps[count] = compass[in]
		count++
	}
	return steps[:count]
}
