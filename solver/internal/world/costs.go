package world

import (
	"slices"
	"strconv"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// HasCosts reports whether the cells have numbers, in either layer.
func (w *World) HasCosts() bool { return w.Costs != nil || w.SmallCosts != nil }

// CostAt returns the number in a cell, from either layer. That of a wall is 0.
func (w *World) CostAt(cell grid.Cell) int64 {
	if w.SmallCosts != nil {
		return int64(w.SmallCosts.Cells[w.Offset(cell)] &^ grid.WallCost)
	}
	return w.Costs[w.Offset(cell)]
}

// loadCosts reads what each cell costs to enter. It begins again at the first cost that is not small.
func (l *Loader) loadCosts(watch *halt.Watch) error {
	w := &l.world
	w.Open = &l.bits
	w.Open.Reset(w.Rows, w.Cols)
	w.Open.SetAll()
	areSmall, err := l.loadSmallCosts(watch)
	if areSmall || err != nil {
		return err
	}
	return l.loadLargeCosts(watch)
}

func (l *Loader) loadSmallCosts(watch *halt.Watch) (areSmall bool, err error) {
	w := &l.world
	if !grid.FitsSmallCosts(w.Rows, w.Cols) {
		return false, nil
	}
	costs := &l.smallCosts
	costs.Reset(w.Rows, w.Cols)
	l.scan.reset()
	numbersAreCosts := !slices.ContainsFunc(w.Alphabet.Own(), beginsWithDigit)
	reader := w.Tokens.Reader()
	nextPoll := halt.Period
	for row := range w.Rows {
		cells := w.Tokens.Row(row)
		for at := (grid.Cell{Row: row}); at.Col < w.Cols; at.Col++ {
			if offset := w.Offset(at); offset >= nextPoll {
				nextPoll = offset + halt.Period
				if err := watch.Err(); err != nil {
					return false, err
				}
			}
			if numbersAreCosts {
				at.Col = costs.ReadNumbers(&reader, cells, at)
			}
			if at.Col == w.Cols {
				break
			}
			cost, err := l.readCost(at, reader.Token(cells[at.Col:at.Col+1]))
			if err != nil || !costs.Set(at, cost) {
				return false, err
			}
			if !w.Open.Has(at) {
				costs.SetWall(at)
			}
		}
	}
	w.SmallCosts = costs
	return true, nil
}

func beginsWithDigit(token string) bool { return token != "" && token[0]-'0' <= 9 }

func (l *Loader) loadLargeCosts(watch *halt.Watch) (err error) {
	w := &l.world
	l.scan.reset()
	l.numbers = grid.Resize(l.numbers, w.Rows*w.Cols)
	w.Costs = l.numbers
	for cell, token := range w.Tokens.All() {
		offset := w.Offset(cell)
		if err := watch.Every(offset); err != nil {
			return err
		}
		w.Costs[offset], err = l.readCost(cell, token)
		if err != nil {
			return err
		}
	}
	return nil
}

// readCost returns the cost of a cell, and notes a wall, a start or a goal. Those cost 0.
func (l *Loader) readCost(cell grid.Cell, token []byte) (int64, error) {
	w := &l.world
	switch w.Alphabet.Role(token) {
	case rules.Wall:
		w.Open.Unset(cell)
	case rules.Start:
		l.scan.addStart(cell, token)
	case rules.Goal:
		l.scan.addGoal(cell, token)
	default:
		cost, isNumber := parseWholeNumber(token)
		if !isNumber {
			const notACost = "%q is not a cost; use a whole number from 0 to 2^63-1, or a symbol (%s)"
			return 0, puzzle.Invalid(notACost, puzzle.Excerpt(string(token)), w.Alphabet.Legend()).At(cell)
		}
		return cost, nil
	}
	return 0, nil
}

func parseWholeNumber(token []byte) (number int64, ok bool) {
	if len(token) == 1 {
		digit := token[0] - '0'
		return int64(digit), digit <= 9
	}
	number, err := strconv.ParseInt(string(token), 10, 64)
	return number, err == nil && number >= 0
}
