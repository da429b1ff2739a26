package jump

import (
	"math"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/radix"
)

// A survey is what is worth working out only for a map with many queries.
type survey struct {
	links     []link
	firstLink []int32    // by corner, and one more
	component []int32    // by corner: corners in different ones have no route
	bearings  []bearings // by corner; zero outside the largest component
}

// bearings are a place's distances from the landmarks. No two places are nearer to each other than their bearings differ.
type bearings [landmarks]int64

const (
	landmarks = 4
	// mostSurveyed bounds the survey's memory, which is about 200 bytes a corner.
	mostSurveyed = 1 << 21
)

// Survey finds every corner's jumps, components and bearings.
func (c *Chart) Survey(watch *halt.Watch) error {
	if len(c.points) == 0 || len(c.points) > mostSurveyed {
		return nil
	}
	made := survey{firstLink: make([]int32, len(c.points)+1), links: make([]link, 0, 7*len(c.points))}
	for i, p := range c.points {
		if err := watch.Every(i<<5 | 31); err != nil {
			return err
		}
		if made.links = c.jumps(made.links, p.cell()); len(made.links) > 32*mostSurveyed {
			return nil
		}
		made.firstLink[i+1] = int32(len(made.links))
	}
	if err := made.takeBearings(made.labelComponents(), watch); err != nil {
		return err
	}
	c.survey = made
	return nil
}

func (s *survey) linksOf(corner int32) []link {
	return s.links[s.firstLink[corner]:s.firstLink[corner+1]]
}

// labelComponents returns the corner that a flood of the largest component reached last.
func (s *survey) labelComponents() (remote int32) {
	s.component = make([]int32, len(s.firstLink)-1)
	queue, largest := make([]int32, 0, len(s.component)), 0
	for seed := range s.component {
		if s.component[seed] != 0 {
			continue
		}
		queue, s.component[seed] = append(queue[:0], int32(seed)), int32(seed+1)
		for head := 0; head < len(queue); head++ {
			for _, l := range s.linksOf(queue[head]) {
				if s.component[l.to] == 0 {
					queue, s.component[l.to] = append(queue, l.to), int32(seed+1)
				}
			}
		}
		if len(queue) > largest {
			largest, remote = len(queue), queue[len(queue)-1]
		}
	}
	return remote
}

// takeBearings places each landmark as far as it can from those before it.
func (s *survey) takeBearings(landmark int32, watch *halt.Watch) error {
	s.bearings = make([]bearings, len(s.component))
	distance, nearest := make([]int64, len(s.component)), make([]int64, len(s.component))
	grid.Fill(nearest, math.MaxInt64)
	var queue radix.Queue
	for k := range landmarks {
		if err := s.distancesFrom(landmark, distance, &queue, watch); err != nil {
			return err
		}
		var farthest int64
		for corner, d := range distance {
			if d == math.MaxInt64 {
				continue
			}
			if s.bearings[corner][k], nearest[corner] = d, min(nearest[corner], d); nearest[corner] > farthest {
				landmark, farthest = int32(corner), nearest[corner]
			}
		}
	}
	return nil
}

func (s *survey) distancesFrom(landmark int32, distance []int64, queue *radix.Queue, watch *halt.Watch) error {
	grid.Fill(distance, math.MaxInt64)
	distance[landmark] = 0
	queue.Reset()
	queue.Push(0, int64(landmark))
	for count := 0; !queue.Empty(); count++ {
		if err := watch.Every(count); err != nil {
			return err
		}
		if d, corner := queue.Pop(); d == distance[corner] {
			for _, l := range s.linksOf(int32(corner)) {
				if d+l.length < distance[l.to] {
					distance[l.to] = d + l.length
					queue.Push(d+l.length, int64(l.to))
				}
			}
		}
	}
	return nil
}

// bearingsOf works out the bearings of a cell from those of the corners that it reaches directly.
func (s *survey) bearingsOf(exits []link) (own bearings) {
	if s.bearings[exits[0].to] == own {
		return own
	}
	grid.Fill(own[:], math.MaxInt64)
	for _, exit := range exits {
		for k, d := range &s.bearings[exit.to] {
			own[k] = min(own[k], d+exit.length)
		}
	}
	return own
}
