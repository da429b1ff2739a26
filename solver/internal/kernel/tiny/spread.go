package tiny

import "encoding/binary"

// unreached is the distance of a target that no level holds.
const unreached = -1

// spreadPortably writes down the levels after the first, over the free cells, and returns the first that holds the target.
func spreadPortably(into *levels, free, target *level, hasDiagonals bool) (distance int) {
	a, b, c, d := into[0].word(0), into[0].word(1), into[0].word(2), into[0].word(3)
	for distance := range into {
		into[distance].set(a, b, c, d)
		if a&target.word(0)|b&target.word(1)|c&target.word(2)|d&target.word(3) != 0 {
			return distance
		}
		wideA, wideB, wideC, wideD := widen(a), widen(b), widen(c), widen(d)
		fromA, fromB, fromC, fromD := a, b, c, d
		if hasDiagonals {
			// A diagonal step is one sideways and then one up or down.
			fromA, fromB, fromC, fromD = wideA, wideB, wideC, wideD
		}
		nextA := (wideA | upOrDown(0, fromA, fromB)) & free.word(0)
		nextB := (wideB | upOrDown(fromA, fromB, fromC)) & free.word(1)
		nextC := (wideC | upOrDown(fromB, fromC, fromD)) & free.word(2)
		nextD := (wideD | upOrDown(fromC, fromD, 0)) & free.word(3)
		if (nextA^a)|(nextB^b)|(nextC^c)|(nextD^d) == 0 {
			break
		}
		a, b, c, d = nextA, nextB, nextC, nextD
	}
	return unreached
}

func (l *level) word(index int) uint64 { return binary.LittleEndian.Uint64(l[rowBytes+8*index:]) }

func (l *level) set(a, b, c, d uint64) {
	binary.LittleEndian.PutUint64(l[rowBytes:], a)
	binary.LittleEndian.PutUint64(l[rowBytes+8:], b)
	binary.LittleEndian.PutUint64(l[rowBytes+16:], c)
	binary.LittleEndian.PutUint64(l[rowBytes+24:], d)
}

// widen adds the cells to the left and to the right.
func widen(cells uint64) uint64 { return cells | cells<<1&^firstCol | cells>>1&^lastCol }

// upOrDown returns the cells of a word that lie above or below a set one, given the words before and after it.
func upOrDown(before, cells, after uint64) uint64 {
	return cells<<side | cells>>side | before>>(64-side) | after<<(64-side)
}
