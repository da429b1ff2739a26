package main

import (
	"fmt"
	"strings"

	"github.com/gridmill/gridmill/cmd/gridbench/internal/baseline"
	"github.com/gridmill/gridmill/cmd/gridbench/internal/sample"
)

// underRules is a duel that is named by its rules. Without CORNERS among them, they must state the ends themselves.
func underRules(rules string, set sample.Set, rival baseline.Puzzle) duel {
	var names, flags []string
	for rule := range strings.FieldsSeq(rules) {
		if rule == "CORNERS" {
			flags = append(flags, rule)
			continue
		}
		names = append(names, rule)
		flags = append(flags, "--rule", rule)
	}
	return duel{"`" + strings.Join(names, " ") + "`", set, sample.TextFiles, strings.Join(flags, " "), rival}
}

func mazesWith(symbols string) sample.Set {
	return setOf(20, 201, sample.Scattered(sample.Noise(0.25), symbols))
}

var (
	mazes   = setOf(20, 201, sample.Noise(0.25))
	burning = setOf(20, 201, sample.WithFire(sample.Noise(0.1)))
	heights = setOf(20, 201, sample.Numbers(9))
)

var ruleDuels = []duel{
	underRules("starts=top goals=bottom", mazes, baseline.TopToBottom),
	underRules("ends=x goal-at-start=false", mazesWith("xx"), ""),
	underRules("CORNERS moves=leaper-1-3", mazes, baseline.Camel),
	underRules("CORNERS moves=8 diagonals=one-open cost=length", mazes, ""),
	underRules("CORNERS stride=until-blocked", mazes, baseline.Ice),
	underRules("CORNERS stride=any stops=x stop-at-goal=true", mazesWith(strings.Repeat("x", 100)), ""),
	underRules("CORNERS stride=number leap=true", heights, ""),
	underRules("CORNERS cost=height total=minimax", heights, baseline.LeastEffort),
	underRules("CORNERS cost=numbers count-start=true tie=least-turns", heights, ""),
	underRules(fmt.Sprint("CORNERS max-climb=", baseline.MaxClimb), heights, baseline.Climb),
	underRules("CORNERS numbers=digits values=x:5 max-drop=4", setOf(20, 201, sample.Scattered(sample.Numbers(9), "xxx")), ""),
	underRules("CORNERS exits=<:left,>:right", mazesWith(strings.Repeat("<>", 1000)), baseline.Arrows),
	underRules("CORNERS exits=<:left,>:right exit-cost=3", mazesWith(strings.Repeat("<>", 1000)), ""),
	underRules(fmt.Sprint("CORNERS heading=right turn-cost=", baseline.TurnCost), mazes, baseline.CostlyTurns),
	underRules("CORNERS turn-cost=1 reverse-cost=5", mazes, ""),
	underRules("CORNERS cost=numbers reverse=false min-run=4 max-run=10", setOf(5, 141, sample.Numbers(9)), ""),
	underRules("CORNERS doors=A-D", mazesWith("abcd"+strings.Repeat("ABCD", 500)), baseline.Doors),
	underRules("CORNERS visit=x", mazesWith("xxxx"), ""),
	underRules("CORNERS portals=p,q portal-use=forced portal-cost=2", mazesWith("ppqq"), ""),
	underRules("boxes=true", setOf(200, 10, sample.Room), ""),
	underRules(fmt.Sprint("CORNERS wall-budget=", baseline.Budget), setOf(20, 201, sample.Noise(0.45)), baseline.WallBudget),
	underRules("thin-walls=true starts=top-left goals=bottom-right", setOf(20, 201, sample.Framed(sample.PerfectMaze)), ""),
	underRules("CORNERS danger=F", burning, baseline.Fire),
	underRules("CORNERS danger=F safe-goal=true", burning, ""),
	underRules("CORNERS cost=time opens=on-arrival", setOf(20, 201, sample.Numbers(1000)), ""),
	underRules("CORNERS question=count modulo=1000000007", mazes, ""),
	underRules("starts=top-left question=distances", mazes, ""),
	underRules("measure=shore off-border=true", setOf(20, 201, sample.Noise(0.5)), ""),
	underRules("measure=largest weight=numbers", heights, ""),
}

func printRules(b *bench) error {
	ratios, err := b.printDuels("rules", ruleDuels)
	if err == nil {
		b.printMean(ratios)
	}
	return err
}
