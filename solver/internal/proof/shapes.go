package proof

// Regions.
//
// The referee floods them afresh, which settles the labels and the figures. But it tells shapes apart by a hash of 128 bits.
// Here they are spelled out, each as its cells in reading order, counted from the first.

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
)

func (c Case) checkRegions() error {
	if !c.Result.Solved {
		return errors.New("there is said to be no answer, but regions always have one")
	}
	if err := c.Referee.AuditLabels(c.Result, c.Watch); err != nil {
		return err
	}
	return c.checkShapes()
}

func (c Case) checkShapes() error {
	p, figures := c.Referee.Puzzle(), c.Result.Regions
	firsts := make([]grid.Cell, figures.Count)
	spellings := make([][]byte, figures.Count)
	for offset, label := range c.Result.Labels {
		if err := c.Watch.Every(offset); err != nil {
			return err
		}
		if label == puzzle.NoLabel {
			continue
		}
		cell, region := grid.Cell{Row: offset / p.Cols, Col: offset % p.Cols}, label-1
		if spellings[region] == nil {
			firsts[region] = cell
		}
		spellings[region] = binary.AppendVarint(spellings[region], int64(cell.Row-firsts[region].Row))
		spellings[region] = binary.AppendVarint(spellings[region], int64(cell.Col-firsts[region].Col))
	}
	shapes := map[string]bool{}
	for _, spelling := range spellings {
		shapes[string(spelling)] = true
	}
	if int64(len(shapes)) != figures.Shapes {
		return fmt.Errorf("the regions have %d shapes, not %d", len(shapes), figures.Shapes)
	}
	return nil
}
