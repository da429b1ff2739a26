package scene

import (
	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
)

// Surface is what a cell shows beneath the route.
type Surface uint8

// The surfaces. The last four come with a number.
const (
	Floor Surface = iota
	Wall
	Land
	Water
	Cost
	Tile
	Round
	Region
)

// NoNumber is the number of a cell that shows none.
const NoNumber = -1

// Look returns a cell's surface and the number that it shows. It goes by the layers that the World has.
func (s Scene) Look(at grid.Cell) (surface Surface, number int64) {
	w := s.World
	offset := w.Offset(at)
	label := int64(puzzle.NoLabel)
	if s.Labels() != nil {
		label = int64(s.Labels()[offset])
	}
	switch {
	case w.Land != nil:
		return s.lookAtLand(at, label)
	case w.Fresh != nil:
		return s.lookAtMould(at, label)
	case label != puzzle.NoLabel:
		return Round, label
	case w.Open != nil && !w.Open.Has(at):
		return Wall, NoNumber
	case s.IsComposed() && (s.Labels() != nil || !s.kindAt(at).HasNumber):
		return Floor, NoNumber
	case w.HasCosts():
		return Cost, w.CostAt(at)
	case w.Tray != nil && w.Tray[offset] != 0:
		return Tile, w.Tray[offset]
	default:
		return Floor, NoNumber
	}
}

func (s Scene) lookAtLand(at grid.Cell, label int64) (surface Surface, number int64) {
	switch {
	case label != puzzle.NoLabel:
		return Region, label
	case s.World.Land.Has(at):
		return Land, NoNumber
	case s.Labels() != nil:
		return Floor, NoNumber // the regions' colours stand out best on a plain ground
	default:
		return Water, NoNumber
	}
}

func (s Scene) lookAtMould(at grid.Cell, label int64) (surface Surface, number int64) {
	switch {
	case label != puzzle.NoLabel:
		return Round, label
	case s.World.Fresh.Has(at) || s.World.Sources.Has(at):
		return Floor, NoNumber
	default:
		return Wall, NoNumber
	}
}
