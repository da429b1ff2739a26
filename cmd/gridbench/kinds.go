package main

import (
	"github.com/gridmill/gridmill/cmd/gridbench/internal/baseline"
	"github.com/gridmill/gridmill/cmd/gridbench/internal/sample"
)

func setOf(count, side int, family sample.Family) sample.Set {
	return sample.Set{Family: family, Side: side, Count: count}
}

// ofKind is a duel on a file for each grid. A kind's baseline has the kind's name.
func ofKind(kind baseline.Puzzle, family string, set sample.Set, flags string) duel {
	return duel{"`" + string(kind) + "`, " + family, set, sample.TextFiles, "-k " + string(kind) + " " + flags, kind}
}

func onMap(family string, set sample.Set) duel {
	return duel{"`octile`, queries on " + family, set, sample.Scenario, "", baseline.Octile}
}

var kindDuels = []duel{
	ofKind(baseline.Crossing, "25% walls", setOf(200, 301, sample.Noise(0.25)), ""),
	ofKind(baseline.Crossing, "45% walls", setOf(4, 1999, sample.Noise(0.45)), ""),
	ofKind(baseline.Maze, "25% walls", setOf(200, 301, sample.Noise(0.25)), "CORNERS"),
	ofKind(baseline.Maze, "perfect", setOf(200, 301, sample.PerfectMaze), "CORNERS"),
	ofKind(baseline.Maze, "perfect", setOf(4, 1999, sample.PerfectMaze), "CORNERS"),
	ofKind(baseline.Knight, "25% walls", setOf(200, 301, sample.Noise(0.25)), "CORNERS"),
	ofKind(baseline.Knight, "50% walls", setOf(4, 1999, sample.Noise(0.5)), "CORNERS"),
	ofKind(baseline.Island, "blocks", setOf(200, 301, sample.City), ""),
	ofKind(baseline.Breach, "45% walls", setOf(200, 301, sample.Noise(0.45)), "CORNERS"),
	ofKind(baseline.Breach, "50% walls", setOf(4, 1999, sample.Noise(0.5)), "CORNERS"),
	ofKind(baseline.Weighted, "costs to 9", setOf(50, 301, sample.Numbers(9)), "CORNERS"),
	ofKind(baseline.Weighted, "costs to 1000", setOf(1, 1999, sample.Numbers(1000)), "CORNERS"),
	ofKind(baseline.Octile, "25% walls", setOf(50, 301, sample.Noise(0.25)), "CORNERS"),
	onMap("a city", setOf(1, 1024, sample.City)),
	onMap("a city", setOf(100, 1024, sample.City)),
	onMap("25% walls", setOf(100, 512, sample.Noise(0.25))),
	ofKind(baseline.Spread, "one source", setOf(200, 301, sample.Mould(1)), ""),
	ofKind(baseline.Spread, "200 sources", setOf(4, 1999, sample.Mould(200)), ""),
	ofKind(baseline.Regions, "50% land", setOf(200, 301, sample.Noise(0.5)), ""),
	ofKind(baseline.Regions, "90% land", setOf(4, 1999, sample.Noise(0.9)), ""),
	ofKind(baseline.Tiles, "shuffled", setOf(2000, 3, sample.Tray(1000)), "--rule blank=last"),
	ofKind(baseline.Tiles, "200 random slides", setOf(20, 4, sample.Tray(200)), ""),
}

func printKinds(b *bench) error {
	ratios, err := b.printDuels("kind", kindDuels)
	if err == nil {
		b.printMean(ratios)
	}
	return err
}
