// Package sketch draws random puzzles. A seed must give the same puzzle on any machine and in any release, so it
// has its own generator, uses whole numbers only, and nothing here may change what it draws; a test holds it to that.
package sketch

import (
	"slices"
	"strconv"

	"github.com/gridmill/gridmill/solver"
)

// Dice is the SplitMix64 generator.
type Dice uint64

// NewDice returns the generator for one puzzle of a set.
func NewDice(seed uint64, puzzle int) *Dice {
	d := Dice(seed)
	d = Dice(d.next() + uint64(puzzle))
	d = Dice(d.next())
	return &d
}

func (d *Dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	n := uint64(*d)
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

func (d *Dice) below(n int) int { return int(d.next() % uint64(n)) }

// Spec says what to draw.
type Spec struct {
	Rows, Cols int
	Density    int // of walls or land, in thousandths; negative for the kind's own
	Least      int // the answer to aim for, where drawing can
	BlankFirst bool
}

// Sheet is a drawn puzzle: symbols, or tiles.
type Sheet struct {
	Rows, Cols int
	symbols    []byte
	tiles      []int
}

// Token appends one cell.
func (s *Sheet) Token(into []byte, row, col int) []byte {
	if s.tiles != nil {
		return strconv.AppendInt(into, int64(s.tiles[row*s.Cols+col]), 10)
	}
	return append(into, s.symbols[row*s.Cols+col])
}

// IsSpaced reports whether the cells cannot stand side by side.
func (s *Sheet) IsSpaced() bool { return s.tiles != nil }

// Artist draws puzzles of one kind.
type Artist struct {
	Draw       func(*Dice, Spec) *Sheet
	LeastSide  int
	LeastCells int
	density    int
}

// For returns the artist of a kind.
func For(kind solver.Kind) (Artist, bool) {
	artist, ok := map[solver.Kind]Artist{
		"crossing": {drawCrossing, 1, 1, 350},
		"maze":     {drawMaze, 1, 3, 1000},
		"knight":   {drawScattered, 1, 2, 200},
		"island":   {drawIsland, 3, 9, 330},
		"breach":   {drawScattered, 1, 2, 550},
		"weighted": {drawTerrain, 1, 1, 0},
		"octile":   {drawBlocks, 1, 2, 250},
		"spread":   {drawBench, 1, 1, 120},
		"regions":  {drawLichen, 1, 1, 380},
		"tiles":    {drawTray, 1, 1, 0},
	}[kind]
	draw := artist.Draw
	artist.Draw = func(d *Dice, spec Spec) *Sheet {
		if spec.Density < 0 {
			spec.Density = artist.density
		}
		return draw(d, spec)
	}
	return artist, ok
}

func filled(spec Spec, symbol byte) *Sheet {
	return &Sheet{Rows: spec.Rows, Cols: spec.Cols, symbols: slices.Repeat([]byte{symbol}, spec.Rows*spec.Cols)}
}

func (s *Sheet) scatter(d *Dice, symbol byte, density int) *Sheet {
	for i := range s.symbols {
		if d.below(1000) < density {
			s.symbols[i] = symbol
		}
	}
	return s
}

// placeEnds puts the start near the top left and the goal near the bottom right.
func (s *Sheet) placeEnds(d *Dice) *Sheet {
	near := func() int { return d.below(s.Rows/3+1)*s.Cols + d.below(s.Cols/3+1) }
	start, goal := near(), len(s.symbols)-1-near()
	if start == goal {
		start, goal = 0, len(s.symbols)-1
	}
	s.symbols[start], s.symbols[goal] = 'S', 'G'
	return s
}

func drawCrossing(d *Dice, spec Spec) *Sheet {
	s := filled(spec, '0').scatter(d, '1', spec.Density)
	s.symbols[0], s.symbols[len(s.symbols)-1] = '0', '0'
	return s
}

func drawScattered(d *Dice, spec Spec) *Sheet {
	return filled(spec, '.').scatter(d, '#', spec.Density).placeEnds(d)
}

func drawBench(d *Dice, spec Spec) *Sheet {
	s := filled(spec, '1').scatter(d, '0', spec.Density)
	for range 1 + d.below(3) {
		s.symbols[d.below(len(s.symbols))] = '2'
	}
	return s
}

// drawBlocks drops rectangles, like the buildings of a town, until they cover their share.
func drawBlocks(d *Dice, spec Spec) *Sheet {
	s, longest := filled(spec, '.'), max(min(spec.Rows, spec.Cols)/5, 1)
	for left := len(s.symbols) * spec.Density / 1000; left > 0; {
		top, first := d.below(s.Rows), d.below(s.Cols)
		bottom, last := min(top+1+d.below(longest), s.Rows), min(first+1+d.below(longest), s.Cols)
		for row := top; row < bottom; row++ {
			for i := row*s.Cols + first; i < row*s.Cols+last; i++ {
				if s.symbols[i] != '#' {
					s.symbols[i], left = '#', left-1
				}
			}
		}
	}
	return s.placeEnds(d)
}
