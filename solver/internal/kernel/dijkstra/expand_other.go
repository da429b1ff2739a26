//go:build !amd64 || purego

package dijkstra

import "github.com/gridmill/gridmill/solver/internal/grid"

func (d *Dial) expand(goal, quota int, moves grid.Moves) { d.expandPortably(goal, quota, moves) }
