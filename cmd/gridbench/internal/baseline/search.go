package baseline

import (
	"container/heap"
	"math"
	"slices"
)

const noGoal = -1

// distances is breadth-first search among the cells that are not blocked. It stops at the goal.
func distances(g *grid, starts []int, goal int, moves []offset, blocked int32) []int32 {
	distance := slices.Repeat([]int32{noRoute}, len(g.cells))
	queue := make([]int, 0, len(g.cells))
	for _, start := range starts {
		if g.cells[start] != blocked {
			distance[start] = 0
			queue = append(queue, start)
		}
	}
	for head := 0; head < len(queue) && queue[head] != goal; head++ {
		cell := queue[head]
		from := g.place(cell)
		for _, move := range moves {
			to, isInside := g.step(from, move)
			if isInside && g.cells[to] != blocked && distance[to] == noRoute {
				distance[to] = distance[cell] + 1
				queue = append(queue, to)
			}
		}
	}
	return distance
}

// space is what Dijkstra's search needs to know. A state is a cell plus the number of cells times whatever else is remembered.
type space struct {
	layers int // how many values that can have
	start  int
	goal   int

	// expand offers each successor with the whole cost of reaching it.
	expand func(cell, layer int, cost float64, offer offerFunc)
	// estimate, if set, is a consistent bound on the cost that is left, which makes the search A*.
	estimate func(cell int) float64
}

type offerFunc func(cell, layer int, cost float64)

func leastCost(g *grid, s space) float64 {
	size := len(g.cells)
	best := slices.Repeat([]float64{math.Inf(1)}, size*s.layers)
	var waiting frontier
	offer := func(cell, layer int, cost float64) {
		state := layer*size + cell
		if cost >= best[state] {
			return
		}
		best[state] = cost
		rank := cost
		if s.estimate != nil {
			rank += s.estimate(cell)
		}
		heap.Push(&waiting, entry{state: state, cost: cost, rank: rank})
	}
	offer(s.start, 0, 0)
	for len(waiting) > 0 {
		next := heap.Pop(&waiting).(entry)
		if next.cost > best[next.state] {
			continue
		}
		if next.state%size == s.goal {
			return next.cost
		}
		s.expand(next.state%size, next.state/size, next.cost, offer)
	}
	return noRoute
}

type entry struct {
	state      int
	cost, rank float64
}

// frontier is a heap.Interface, which is why it takes any.
type frontier []entry

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].rank < f[j].rank }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(item any)     { *f = append(*f, item.(entry)) }

func (f *frontier) Pop() any {
	last := len(*f) - 1
	item := (*f)[last]
	*f = (*f)[:last]
	return item
}

// fewestMoves is breadth-first search over the states of a space from corner to corner. expand is told the moves so far.
func fewestMoves(g *grid, layers int, expand func(cell, layer, moves int, offer func(cell, layer int))) float64 {
	size := len(g.cells)
	seen := make([]bool, size*layers)
	var queue []int
	offer := func(cell, layer int) {
		state := layer*size + cell
		if !seen[state] {
			seen[state] = true
			queue = append(queue, state)
		}
	}
	offer(0, 0)
	for moves := 0; len(queue) > 0; moves++ {
		level := queue
		queue = nil
		for _, state := range level {
			if state%size == g.last() {
				return float64(moves)
			}
			expand(state%size, state/size, moves, offer)
		}
	}
	return noRoute
}
