package worker

import "time"

// A stopwatch times one row after another. Each begins where the last ended, so it takes one reading of the clock.
type stopwatch struct {
	began   time.Time
	lastLap time.Duration // when it ended
}

func (s *stopwatch) startAt(began time.Time) { *s = stopwatch{began: began} }

// lap returns the time since the last lap, or since the start.
func (s *stopwatch) lap() time.Duration {
	before := s.lastLap
	s.lastLap = time.Since(s.began)
	return s.lastLap - before
}
