package kernel

import (
	"sync"
	"sync/atomic"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/kernel/jps"
)

// SharedGraphs holds one grid's jump point graphs, one for each move rule in use.
// The zero SharedGraphs is ready, and any number of goroutines may use it at once.
type SharedGraphs struct {
	graphs [grid.EightBothOpen + 1]atomic.Pointer[jps.Graph]

	// The lock is a channel, so that a query can give up waiting. It holds a value while it is free.
	lock     chan struct{}
	makeLock sync.Once
}

// graphOf builds the graph, or waits for the query that is building it. If that query times out, the next takes over.
func (s *SharedGraphs) graphOf(open *grid.Bits, moves grid.Moves, watch *halt.Watch) (*jps.Graph, error) {
	if graph := s.graphs[moves].Load(); graph != nil {
		return graph, nil
	}
	s.makeLock.Do(func() {
		s.lock = make(chan struct{}, 1)
		s.unlock()
	})
	if err := watch.Await(s.lock); err != nil {
		return nil, err
	}
	defer s.unlock()
	if graph := s.graphs[moves].Load(); graph != nil {
		return graph, nil
	}
	graph, err := jps.BuildShared(open, moves, watch)
	if err != nil {
		return nil, err
	}
	s.graphs[moves].Store(graph)
	return graph, nil
}

func (s *SharedGraphs) unlock() { s.lock <- struct{}{} }
