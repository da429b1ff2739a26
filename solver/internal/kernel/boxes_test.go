package kernel

import (
	"strings"
	"testing"

	"github.com/gridmill/gridmill/solver/internal/grid"
	"github.com/gridmill/gridmill/solver/internal/halt"
	"github.com/gridmill/gridmill/solver/internal/oracle"
	"github.com/gridmill/gridmill/solver/internal/puzzle"
	"github.com/gridmill/gridmill/solver/internal/referee"
	"github.com/gridmill/gridmill/solver/internal/rules"
	"github.com/gridmill/gridmill/solver/internal/world"
)

// loadLevel takes rows and rules that are each parted by spaces.
func loadLevel(t *testing.T, level, extras string) *world.World {
	t.Helper()
	var stated rules.Stated
	for pair := range strings.FieldsSeq("boxes=true " + extras) {
		name, value, _ := strings.Cut(pair, "=")
		if err := stated.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	rows := strings.Fields(level)
	w, err := new(world.Loader).Load(&world.Input{
		Spec:   rules.Spec{Kind: rules.Maze, Choices: stated.Choices, Extras: stated.Extras},
		Tokens: oracle.Tokens(len(rows), len(rows[0]), func(cell grid.Cell) string { return rows[cell.Row][cell.Col:][:1] }),
	}, &halt.Watch{})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// twoWays has a target two pushes ahead of the box. Another is one push behind it, after a walk of four steps.
const twoWays = "----- +$-.- -----"

func TestBoxesEngineAnswersEachQuestion(t *testing.T) {
	for extras, want := range map[string]struct{ answer, cost, tie int64 }{
		"":                                   {2, 2, 0},
		"cost=pushes":                        {1, 1, 0},
		"question=exists":                    {1, 2, 0},
		"tie=least-pushes":                   {2, 2, 2},
		"cost=pushes tie=least-moves":        {1, 1, 5},
		"tie=least-pushes question=tie-cost": {2, 2, 2},
	} {
		w := loadLevel(t, twoWays, extras)
		var engine boxesEngine
		var result puzzle.Result
		if !engine.Accepts(w) {
			t.Fatalf("%q is not accepted", extras)
		}
		if err := engine.Search(Query{World: w, Watch: &halt.Watch{}}, &result); err != nil {
			t.Fatal(err)
		}
		if result.Answer.Whole != want.answer || result.Cost.Whole != want.cost || result.Tie != want.tie {
			t.Errorf("%q: got %+v, want %+v", extras, result, want)
		}
		var r referee.Referee
		r.Use(&w.Puzzle)
		if _, err := r.Check(&result); err != nil {
			t.Errorf("%q: %v", extras, err)
		}
	}
}

func TestBoxesEngineNamesTheLimitOnStates(t *testing.T) {
	query := Query{World: loadLevel(t, twoWays, ""), Watch: &halt.Watch{}, MaxStates: 1}
	err := new(boxesEngine).Search(query, &puzzle.Result{})
	if err == nil || !strings.Contains(err.Error(), "--max-states") {
		t.Errorf("the error is %v", err)
	}
}

func TestBoxesEngineLeavesWhatItCannotHold(t *testing.T) {
	for name, level := range map[string]string{
		"cells": "@$." + strings.Repeat("-", 1<<16),
		"boxes": "@" + strings.Repeat("*", 200),
	} {
		if new(boxesEngine).Accepts(loadLevel(t, level, "")) {
			t.Errorf("a level of too many %s is accepted", name)
		}
	}
}
