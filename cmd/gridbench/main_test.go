package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver"
)

// TestMain lets the benchmark start the test's binary in its other roles.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && (os.Args[1] == asBaseline || os.Args[1] == asStopwatch) {
		main()
		return
	}
	os.Exit(m.Run())
}

// The run fails if any answer differs from the baseline's, or if any command fails.
func TestEveryWorkloadRunsAndAgreesWithTheBaseline(t *testing.T) {
	var printed strings.Builder
	if err := run([]string{"-tiny", "-runs", "1"}, &printed); err != nil {
		t.Fatal(err)
	}
	for _, d := range slices.Concat(kindDuels, formatDuels, ruleDuels) {
		if !strings.Contains(printed.String(), "| "+d.name+" |") {
			t.Errorf("there is no row for %s", d.name)
		}
	}
}

func TestEveryKindIsMeasured(t *testing.T) {
	for _, about := range solver.Kinds() {
		if !slices.ContainsFunc(kindDuels, func(d duel) bool { return string(d.baseline) == string(about.Kind) }) {
			t.Errorf("no duel has the kind %s", about.Kind)
		}
	}
}

func TestEveryRuleIsMeasured(t *testing.T) {
	for _, rule := range solver.RuleNames() {
		if !slices.ContainsFunc(slices.Concat(kindDuels, ruleDuels), func(d duel) bool { return strings.Contains(d.flags, "--rule "+rule+"=") }) {
			t.Errorf("no duel has the rule %s", rule)
		}
	}
}

func TestAnswersThatDifferAreRefused(t *testing.T) {
	for _, ours := range [][]string{{"4"}, {"4", "1.4143"}, {"4", ""}, {"5", "1.41421356"}} {
		if compareAnswers(ours, []string{"4", "1.4142135623730951"}) == nil {
			t.Errorf("%q passed for 4 and √2", ours)
		}
	}
	if err := compareAnswers([]string{"1.41421356"}, []string{"1.4142135623730951"}); err != nil {
		t.Error(err)
	}
}
