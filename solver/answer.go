package solver

import (
	"math"
	"math/bits"
	"strconv"
)

// Unit is what an answer counts, such as "moves".
type Unit string

// Answer is an exact figure: Whole + Root2·√2. It is -1 where there is no solution.
type Answer struct {
	Whole, Root2 int64
	IsLength     bool // it is written with 8 decimals
}

func whole(n int) Answer { return Answer{Whole: int64(n)} }

func length(straight, diagonal int) Answer { return Answer{int64(straight), int64(diagonal), true} }

// Append writes the answer as the summary gives it.
func (a Answer) Append(text []byte) []byte {
	if !a.IsLength {
		return strconv.AppendInt(text, a.Whole, 10)
	}
	return appendSurd(text, uint64(a.Whole), uint64(a.Root2), surd{1, 0x6a09e667f3bcc908, 0xb2fb1366ea957d3e})
}

func (a Answer) String() string { return string(a.Append(nil)) }

func (a Answer) float() float64 { return float64(a.Whole) + float64(a.Root2)*math.Sqrt2 }

// A surd is a square root to 128 binary places. A float64 would lose the 8th decimal of a long route.
type surd struct{ whole, high, low uint64 }

func root5() surd { return surd{2, 0x3c6ef372fe94f82b, 0xe73980c0b9db9068} }

// appendSurd writes base + count·root, rounded to 8 decimals.
func appendSurd(text []byte, base, count uint64, root surd) []byte {
	const scale = 100_000_000
	units, fraction := bits.Mul64(count, root.high)
	finer, _ := bits.Mul64(count, root.low)
	fraction, carry := bits.Add64(fraction, finer, 0)
	decimals, rest := bits.Mul64(fraction, scale)
	decimals += rest >> 63
	text = strconv.AppendUint(text, base+count*root.whole+units+carry+decimals/scale, 10)
	point := len(text)
	text = strconv.AppendUint(text, scale+decimals%scale, 10)
	text[point] = '.'
	return text
}
