package space

import (
	"math"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/rules"
)

// These shortcuts are for a state that is a cell and a budget. They work on a search's table of bars, which has
// for each cell the least budget with which it is still worth entering.

func (s *Space) isCellAndBudget() bool { return s.budget.isUsed() && s.width == s.SpareBits() }

// SetBars sets each bar to the fewest walls between its cell and a goal, if the rules allow. Otherwise it leaves them.
// This is a 0-1 breadth-first search back from the goals, which heeds only the moves and the walls.
func (s *Space) SetBars(bars []uint32, watch *halt.Watch) error {
	const unseen = math.MaxUint32
	if !s.isCellAndBudget() || !s.play.Asks.HasGoal() || s.play.Leap || s.play.PortalTokens != nil || s.NeedsPaidMoves() {
		return nil
	}
	grid.Fill(bars, unseen)
	marks := s.marks
	var queues [2][]int32 // of the open cells and of the walls, which cost one more to come through
	for at := range marks {
		if marks[at]&isGoal != 0 {
			bars[at] = 0
			queues[marks[at]&isWall] = append(queues[marks[at]&isWall], int32(at))
		}
	}
	expanded := 0
	for walls := uint32(0); uint64(walls) <= s.wallBudget() && len(queues[0])+len(queues[1]) > 0; walls++ {
		for head := 0; head < len(queues[0]); head++ {
			expanded++
			if err := watch.Every(expanded); err != nil {
				return err
			}
			to := int(queues[0][head])
			for i := range s.moves {
				m := &s.moves[i]
				from := to - m.delta
				if marks[to]&isNearEdge != 0 && !s.canComeBy(to, m) || bars[from] != unseen {
					continue
				}
				bars[from] = walls
				queues[marks[from]&isWall] = append(queues[marks[from]&isWall], int32(from))
			}
		}
		queues[0], queues[1] = queues[1], queues[0][:0]
	}
	return nil
}

func (s *Space) canComeBy(to int, m *move) bool {
	cell := s.cellAt(to)
	return s.contains(cell.Row-m.Rows, cell.Col-m.Cols)
}

func (s *Space) allowsBarredSteps() bool {
	p := s.play
	hasSpecialCells := p.Doors != nil || p.VisitTokens != nil || p.PortalTokens != nil || p.Exits != nil
	onlyWallsBlock := !hasSpecialCells && !s.hasHeights && !p.ThinWalls && p.Diagonals == rules.Always
	return s.hasQuickSteps && s.isCellAndBudget() && onlyWallsBlock
}

// HasBarredSteps reports whether AppendBarredSteps can stand in for AppendEdges at a state.
func (s *Space) HasBarredSteps(state State) bool {
	return s.hasBarredSteps && s.marks[s.Position(state)]&isNearEdge == 0
}

// AppendBarredSteps appends the states one step on that clear their bars, and raises those bars above them.
func (s *Space) AppendBarredSteps(into []State, from State, bars []uint32) []State {
	at := s.Position(from)
	budget := uint32(uint64(from) & s.budget.mask)
	s.work += len(s.moves)
	for i := range s.moves {
		to := at + s.moves[i].delta
		newBar := budget + 1 - uint32(s.marks[to]&isWall)
		if newBar > bars[to] {
			bars[to] = newBar
			into = append(into, State(to)<<(s.width&63)|State(newBar-1))
		}
	}
	return into
}
