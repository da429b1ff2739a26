package space

import (
	"math"
	"slices"

	"github.com/gridmill/gridmill/solver/internal/rules"
)

// Most steps go between two ordinary cells, far from the edge. Under many rules such a step changes only the position and
// the budget, and pays only for its direction and for the two cells. This file makes those steps without a walk.

func (s *Space) allowsQuickSteps() bool {
	p := s.play
	isPlainMove := p.Stride.IsSingle() && !p.UsesHeading() && !p.Boxes && !s.clock.matters
	isPlainCost := p.Total != rules.Maximin && !p.Tie.IsSet && (!s.isCounted() || s.movesCostOne())
	if !isPlainMove || !isPlainCost {
		return false
	}
	for i := range s.moves {
		m := &s.moves[i]
		m.quickCost = s.movePrice(m, 0).Cost
		if p.Charge == rules.ChargeCells || p.Charge == rules.ChargeLength {
			m.quickCost = s.stepCharge(p.Charge, &passage{cells: 1, slanted: m.isSlanted})
		}
	}
	return true
}

func (s *Space) appendQuickSteps(into []Edge, from State, spent Price) []Edge {
	at := s.Position(from)
	shift := s.width & 63
	budget := int64(uint64(from) & s.budget.mask)
	if s.wallsAreFree() {
		budget = math.MaxInt64
	}
	spends := min(State(s.budget.mask), 1)
	charge := s.play.Charge
	isMinimax := s.play.Total == rules.Minimax

	count := len(into)
	into = slices.Grow(into, len(s.moves))[:count+len(s.moves)]
	for i := range s.moves {
		m := &s.moves[i]
		to := at + m.delta
		marks := s.marks[to]
		if marks&isSpecial != 0 {
			origin := s.walkFrom(from, spent)
			count = len(s.appendMoves(into[:count], &origin, m)) // It adds at most one edge, so it stays in place.
			continue
		}
		walls := int64(marks & isWall)
		if m.minds {
			crossed, ok := s.crossing(at, m)
			if !ok {
				continue
			}
			walls += crossed
		}
		if s.hasHeights && !s.allowsSlope(at, to) {
			continue
		}
		cost := m.quickCost
		switch charge {
		case rules.ChargeNumbers:
			cost = s.number(to)
		case rules.ChargeWalls:
			cost = walls
		case rules.ChargeHeight:
			cost = max(s.number(to)-s.number(at), s.number(at)-s.number(to))
		case rules.ChargeAscent:
			cost = max(s.number(to)-s.number(at), 0)
		default:
		}
		total := add(spent.Cost, cost)
		if isMinimax {
			total = max(spent.Cost, cost)
		}
		// The edge is written first and kept after, as the processor cannot foresee where walls are.
		into[count] = Edge{To: from + State(m.delta)<<shift - State(walls)*spends, Price: Price{Cost: total}}
		if walls <= budget {
			count++
		}
	}
	return into[:count]
}
