package disk

import "github.com/zeebo/xxh3"

// Sum is a running hash. A file that arrives in one piece never pays for the streaming state.
type Sum struct {
	Size     int64
	SizeOnly bool // nothing is hashed, and Value is 0
	value    uint64
	stream   *xxh3.Hasher
}

// Add takes the next piece, and is told if it is the last.
func (s *Sum) Add(piece []byte, isLast bool) {
	if len(piece) == 0 {
		return
	}
	isWhole := s.Size == 0 && isLast
	s.Size += int64(len(piece))
	if s.SizeOnly {
		return
	}
	if isWhole {
		s.value = xxh3.Hash(piece)
		return
	}
	if s.stream == nil {
		s.stream = xxh3.New()
	}
	_, _ = s.stream.Write(piece) // a hash takes any bytes
}

// Value is the hash of what was added.
func (s *Sum) Value() uint64 {
	if s.stream != nil {
		return s.stream.Sum64()
	}
	return s.value
}

// SumOf returns the hash of some bytes, as Sum would.
func SumOf(data []byte) uint64 {
	var sum Sum
	sum.Add(data, true)
	return sum.Value()
}

// NonZeroSumOf returns a hash that is never 0, so that 0 can stand for a file that is not there.
func NonZeroSumOf(data []byte) uint64 { return SumOf(data) | 1 }
