// Package disk reads and writes whole files with as few system calls as each system allows.
// On a folder of small grids those calls are most of the run.
package disk

import (
	"errors"
	"fmt"
	"io"

	"github.com/zeebo/xxh3"
)

// stagedName is the name of a file in a Placer's own folder while it is written.
const stagedName = "staged"

// ErrNotRegular refuses a pipe, a device or a folder where a file should be.
var ErrNotRegular = errors.New("it is not a regular file")

// ErrTooLarge refuses a file that is to be held whole.
var ErrTooLarge = errors.New("the file is too large")

// ReadFile reads a regular file of at most so many bytes.
func ReadFile(path string, limit int) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if file.Size > int64(limit) {
		return nil, fmt.Errorf("%w: it has more than %d bytes", ErrTooLarge, limit)
	}
	data := make([]byte, file.Size)
	n, err := io.ReadFull(&file, data)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = nil
	}
	return data[:n], err
}

// Sum is a running hash. A file that arrives in one piece never pays for the streaming state.
type Sum struct {
	Size   int64
	value  uint64
	stream *xxh3.Hasher
}

// Add takes the next piece, and is told if it is the last.
func (s *Sum) Add(piece []byte, last bool) {
	switch {
	case len(piece) == 0:
	case s.Size == 0 && last:
		s.value = xxh3.Hash(piece)
	default:
		if s.stream == nil {
			s.stream = xxh3.New()
		}
		_, _ = s.stream.Write(piece) // a hash takes any bytes
	}
	s.Size += int64(len(piece))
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

// Matches reports whether a file has exactly that size and hash. It reads through the buffer, and asks
// between reads whether to go on.
func Matches(path string, size int64, hash uint64, buffer []byte, halted func() error) bool {
	file, err := Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var sum Sum
	for file.Size == size && err == nil && halted() == nil {
		var n int
		n, err = file.Read(buffer)
		sum.Add(buffer[:n], err != nil)
	}
	return errors.Is(err, io.EOF) && sum.Size == size && sum.Value() == hash
}
