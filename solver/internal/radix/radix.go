// Package radix is a priority queue for searches whose keys never fall below the last one taken.
//
// An item waits in the bucket of the highest bit where its key differs from that last key. Only the lowest
// bucket is ever sorted out, and its items can only move down, so each moves a few times at most.
package radix

import "math/bits"

// Queue is empty at first. Of equal keys it gives the newest first.
type Queue struct {
	buckets [64][]item
	filled  uint64 // a bit for each bucket that holds something
	last    int64
}

type item struct{ key, value int64 }

// Reset empties the queue, keeping its memory.
func (q *Queue) Reset() {
	for ; q.filled != 0; q.filled &= q.filled - 1 {
		i := bits.TrailingZeros64(q.filled)
		q.buckets[i&63] = q.buckets[i&63][:0]
	}
	q.last = 0
}

// Empty reports whether there is nothing to Pop.
func (q *Queue) Empty() bool { return q.filled == 0 }

// Push adds a value. Its key must be at least the last one popped.
func (q *Queue) Push(key, value int64) {
	i := bits.Len64(uint64(key^q.last)) & 63
	q.buckets[i] = append(q.buckets[i], item{key, value})
	q.filled |= 1 << i
}

// Pop takes a value with the least key.
func (q *Queue) Pop() (key, value int64) {
	if q.filled&1 == 0 {
		i := bits.TrailingZeros64(q.filled) & 63
		lowest := q.buckets[i]
		q.buckets[i], q.filled = lowest[:0], q.filled&(q.filled-1)
		least := lowest[0].key
		if len(lowest) == 1 {
			q.last = least
			return least, lowest[0].value
		}
		for _, it := range lowest[1:] {
			least = min(least, it.key)
		}
		q.last = least
		for _, it := range lowest {
			q.Push(it.key, it.value)
		}
	}
	n := len(q.buckets[0]) - 1
	top := q.buckets[0][n]
	if q.buckets[0] = q.buckets[0][:n]; n == 0 {
		q.filled &^= 1
	}
	return top.key, top.value
}
