package sketch

import "slices"

// drawMaze digs a perfect maze depth first. Such a maze is about half walls; a lower density opens more of them.
func drawMaze(d *Dice, spec Spec) *Sheet {
	border := 1
	if min(spec.Rows, spec.Cols) < 5 {
		border = 0
	}
	odd := Spec{Rows: (spec.Rows - 1) | 1, Cols: (spec.Cols - 1) | 1}
	if odd.Rows*odd.Cols == 1 {
		return filled(spec, '.').placeEnds(d)
	}
	s := filled(odd, '#')
	s.dig(d, border)
	s.symbols[border*s.Cols+border], s.symbols[len(s.symbols)-1-border*s.Cols-border] = 'S', 'G'
	if spec.Rows > s.Rows {
		s.stretch(d, border)
	}
	if spec.Cols > s.Cols {
		s.transpose()
		s.stretch(d, border)
		s.transpose()
	}
	s.thin(d, border, spec.Density)
	return s
}

func (s *Sheet) dig(d *Dice, border int) {
	trail := []int{border*s.Cols + border}
	s.symbols[trail[0]] = '.'
	for len(trail) > 0 {
		at := trail[len(trail)-1]
		ways := make([]int, 0, 4)
		for _, way := range [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			row, col := at/s.Cols+2*way[0], at%s.Cols+2*way[1]
			if row >= 0 && row < s.Rows && col >= 0 && col < s.Cols && s.symbols[row*s.Cols+col] == '#' {
				ways = append(ways, way[0]*s.Cols+way[1])
			}
		}
		if len(ways) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		way := ways[d.below(len(ways))]
		s.symbols[at+way], s.symbols[at+2*way], trail = '.', '.', append(trail, at+2*way)
	}
}

// stretch gains a row by doubling one that lies between rooms, which lengthens its passages and opens none.
func (s *Sheet) stretch(d *Dice, border int) {
	row, extra := s.Rows, slices.Repeat([]byte{'#'}, s.Cols)
	if between := (s.Rows - 2*border) / 2; between > 0 {
		row = border + 1 + 2*d.below(between)
		extra = slices.Clone(s.symbols[row*s.Cols:][:s.Cols])
	}
	s.symbols, s.Rows = slices.Insert(s.symbols, row*s.Cols, extra...), s.Rows+1
}

func (s *Sheet) transpose() {
	turned := make([]byte, len(s.symbols))
	for i, symbol := range s.symbols {
		turned[i%s.Cols*s.Rows+i/s.Cols] = symbol
	}
	s.Rows, s.Cols, s.symbols = s.Cols, s.Rows, turned
}

// thin opens inner walls at random until the density is met.
func (s *Sheet) thin(d *Dice, border, density int) {
	var inner []int
	walls := 0
	for i, symbol := range s.symbols {
		if row, col := i/s.Cols, i%s.Cols; symbol == '#' {
			if walls++; min(row, col, s.Rows-1-row, s.Cols-1-col) >= border {
				inner = append(inner, i)
			}
		}
	}
	for ; len(inner) > 0 && walls*1000 > density*len(s.symbols); walls-- {
		pick := d.below(len(inner))
		s.symbols[inner[pick]], inner[pick] = '.', inner[len(inner)-1]
		inner = inner[:len(inner)-1]
	}
}
