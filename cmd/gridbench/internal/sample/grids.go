// Package sample draws the benchmark's grids from a seed, and saves them in each format that gridmill reads.
package sample

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Grid is rows of text without their line breaks.
type Grid [][]byte

// Family draws a square grid. Unless it says otherwise, 0 is open and 1 is a wall or land.
type Family func(random *rand.Rand, side int) Grid

func filled(side int, symbol byte) Grid {
	grid := make(Grid, side)
	for row := range grid {
		grid[row] = bytes.Repeat([]byte{symbol}, side)
	}
	return grid
}

// Noise has that share of ones. The two corners that routes join are kept clear, so that few puzzles end at once.
func Noise(share float64) Family {
	return func(random *rand.Rand, side int) Grid {
		grid := filled(side, '0')
		clearing := min(3, side/4)
		for row := range side {
			for col := range side {
				isInClearing := max(row, col) < clearing || min(row, col) >= side-clearing
				if !isInClearing && random.Float64() < share {
					grid[row][col] = '1'
				}
			}
		}
		return grid
	}
}

// PerfectMaze has one route between any two cells, dug depth first. The side must be odd.
func PerfectMaze(random *rand.Rand, side int) Grid {
	type cell struct{ row, col int }
	grid := filled(side, '1')
	grid[0][0] = '0'
	trail := []cell{{}}
	var undug []cell
	for len(trail) > 0 {
		at := trail[len(trail)-1]
		undug = undug[:0]
		for _, next := range [...]cell{{at.row - 2, at.col}, {at.row + 2, at.col}, {at.row, at.col - 2}, {at.row, at.col + 2}} {
			if min(next.row, next.col) >= 0 && max(next.row, next.col) < side && grid[next.row][next.col] == '1' {
				undug = append(undug, next)
			}
		}
		if len(undug) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		next := undug[random.IntN(len(undug))]
		grid[next.row][next.col] = '0'
		grid[(at.row+next.row)/2][(at.col+next.col)/2] = '0'
		trail = append(trail, next)
	}
	return grid
}

// City has oblong buildings, which may overlap. The border is a street.
func City(random *rand.Rand, side int) Grid {
	const widest, cellsPerBuilding = 24, 400
	grid := filled(side, '0')
	for range 1 + side*side/cellsPerBuilding {
		top, left := 1+random.IntN(side-2), 1+random.IntN(side-2)
		bottom := min(top+1+random.IntN(widest), side-1)
		right := min(left+1+random.IntN(widest), side-1)
		for _, row := range grid[top:bottom] {
			copy(row[left:right], bytes.Repeat([]byte{'1'}, widest))
		}
	}
	return grid
}

// Numbers runs from 1 to most, with commas where one digit will not do.
func Numbers(most int) Family {
	return func(random *rand.Rand, side int) Grid {
		grid := make(Grid, side)
		for row := range grid {
			for col := range side {
				if col > 0 && most > 9 {
					grid[row] = append(grid[row], ',')
				}
				grid[row] = strconv.AppendInt(grid[row], 1+random.Int64N(int64(most)), 10)
			}
		}
		return grid
	}
}

// Scattered adds each of the symbols to a family's grids, on cells of their own away from the border.
func Scattered(family Family, symbols string) Family {
	return func(random *rand.Rand, side int) Grid {
		grid := family(random, side)
		inner := side - 2
		cells := random.Perm(inner * inner)
		for i := range min(len(symbols), len(cells)) {
			grid[1+cells[i]/inner][1+cells[i]%inner] = symbols[i]
		}
		return grid
	}
}

// Mould is fresh cells with 4% of holes, and so many sources. No two holes touch, so every fresh cell is reached.
func Mould(sources int) Family {
	fresh := func(random *rand.Rand, side int) Grid {
		grid := filled(side, '1')
		for row := 1; row < side; row += 2 {
			for col := 1; col < side; col += 2 {
				if random.Float64() < 0.16 {
					grid[row][col] = '0'
				}
			}
		}
		return grid
	}
	return Scattered(fresh, strings.Repeat("2", sources))
}

// WithFire has an F in a dead end by the start, so that the fire follows the route four ticks behind.
func WithFire(family Family) Family {
	return func(random *rand.Rand, side int) Grid {
		grid := family(random, side)
		copy(grid[0], "0000F1")
		copy(grid[1], "011111")
		copy(grid[2], "000000")
		return grid
	}
}

// Framed puts a wall round a family's grids, which are drawn two cells smaller.
func Framed(family Family) Family {
	return func(random *rand.Rand, side int) Grid {
		grid := filled(side, '1')
		for row, cells := range family(random, side-2) {
			copy(grid[row+1][1:], cells)
		}
		return grid
	}
}

// Room is a Sokoban level with three boxes, in XSB's symbols. Many cannot be solved.
func Room(random *rand.Rand, side int) Grid {
	grid := Framed(Scattered(Noise(0.1), "@$$$..."))(random, side)
	for row := range grid {
		grid[row] = bytes.ReplaceAll(grid[row], []byte("0"), []byte("-"))
		grid[row] = bytes.ReplaceAll(grid[row], []byte("1"), []byte("#"))
	}
	return grid
}

// Tray is sliding tiles after a random walk of the blank, which is 0.
func Tray(slides int) Family {
	return func(random *rand.Rand, side int) Grid {
		tiles := make([]int64, side*side)
		hole := len(tiles) - 1
		for cell := range hole {
			tiles[cell] = int64(cell + 1)
		}
		for range slides {
			way := [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}[random.IntN(4)]
			row, col := hole/side+way[0], hole%side+way[1]
			if min(row, col) >= 0 && max(row, col) < side {
				next := row*side + col
				tiles[hole], tiles[next] = tiles[next], 0
				hole = next
			}
		}
		grid := make(Grid, side)
		for cell, tile := range tiles {
			if cell%side > 0 {
				grid[cell/side] = append(grid[cell/side], ',')
			}
			grid[cell/side] = strconv.AppendInt(grid[cell/side], tile, 10)
		}
		return grid
	}
}
