package regions

import (
	"encoding/binary"
	"math/bits"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
)

// An outlineSet holds shapes exactly. An outline lists a region's stretches of land in the order in which a flood from
// its first cell finds them. That order depends only on the shape.
type outlineSet struct {
	source *grid.Bits // the land, until the first trace copies it
	land   grid.Bits  // a region is erased from it as it is traced
	reach  int
	known  map[string]struct{}

	outline  []byte // for each stretch, how far it lies from the one before, and its length
	lastFrom int
	pending  []stretch
	traced   int // stretches, in all regions
}

// A stretch is land within one row, by the indices of its first cell and of the water after it.
type stretch struct{ from, to int }

func (o *outlineSet) reset(land *grid.Bits, reach int) {
	o.source, o.reach = land, reach
	o.known = nil
}

// addToGroup reports whether a region differs from all the earlier ones of its group. Each is named by its first cell's offset.
func (o *outlineSet) addToGroup(region, firstOfGroup int, watch *halt.Watch) (isNew bool, err error) {
	if o.source != nil {
		o.land.CopyFrom(o.source)
		o.source, o.known = nil, map[string]struct{}{}
	}
	cellAt := func(offset int) grid.Cell { return grid.Cell{Row: offset / o.land.Cols, Col: offset % o.land.Cols} }
	if o.land.Has(cellAt(firstOfGroup)) {
		if _, err := o.add(cellAt(firstOfGroup), watch); err != nil {
			return false, err
		}
	}
	return o.add(cellAt(region), watch)
}

func (o *outlineSet) add(first grid.Cell, watch *halt.Watch) (isNew bool, err error) {
	if err := o.trace(first, watch); err != nil {
		return false, err
	}
	// Looking a key up allocates no string, but storing it does.
	if _, isKnown := o.known[string(o.outline)]; isKnown {
		return false, nil
	}
	o.known[string(o.outline)] = struct{}{}
	return true, nil
}

func (o *outlineSet) trace(first grid.Cell, watch *halt.Watch) error {
	o.outline, o.pending = o.outline[:0], o.pending[:0]
	o.lastFrom = o.land.Index(first)
	o.take(o.lastFrom)
	rowBits := o.land.Stride * wordCells
	for len(o.pending) > 0 {
		o.traced++
		if err := watch.Every(o.traced); err != nil {
			return err
		}
		top := len(o.pending) - 1
		from, to := o.pending[top].from-o.reach, o.pending[top].to+o.reach
		o.pending = o.pending[:top]
		o.takeAll(from-rowBits, to-rowBits)
		o.takeAll(from+rowBits, to+rowBits)
	}
	return nil
}

// takeAll takes each stretch that has a cell from one index up to another.
func (o *outlineSet) takeAll(from, to int) {
	for from < to {
		ahead := o.land.Words[from>>6] >> (from & 63)
		if ahead == 0 {
			from = (from | 63) + 1
			continue
		}
		from += bits.TrailingZeros64(ahead)
		if from < to {
			o.take(from)
		}
	}
}

// take moves the stretch that holds a cell from the land to the outline.
func (o *outlineSet) take(index int) {
	words := o.land.Words
	from := index
	for o.land.Bit(from - 1) {
		from -= bits.LeadingZeros64(^(words[(from-1)>>6] << (-from & 63)))
	}
	to := from
	for o.land.Bit(to) {
		length := bits.TrailingZeros64(^(words[to>>6] >> (to & 63)))
		words[to>>6] &^= (1<<length - 1) << (to & 63)
		to += length
	}
	o.outline = binary.AppendVarint(o.outline, int64(from-o.lastFrom))
	o.outline = binary.AppendUvarint(o.outline, uint64(to-from))
	o.lastFrom = from
	o.pending = append(o.pending, stretch{from, to})
}
