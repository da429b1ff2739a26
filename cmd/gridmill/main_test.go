package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"gridmill": main}) }

func TestScripts(t *testing.T) { testscript.Run(t, scriptParams("testdata/script")) }

func scriptParams(dir string) testscript.Params {
	return testscript.Params{
		Dir:  dir,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			env.Setenv("SLURM_CONF", os.Getenv("SLURM_CONF"))
			return nil
		},
		Condition: func(name string) (bool, error) { return name == "slurm" && os.Getenv("SLURM_CONF") != "", nil },
	}
}

// exits runs gridmill and demands an exit code: exits CODE ARG...
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if failure, ok := errors.AsType[*exec.ExitError](ts.Exec("gridmill", args[1:]...)); ok {
		code = failure.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

func TestImportsRunOneWay(t *testing.T) {
	const module = "github.com/gridmill/gridmill/"
	allowed := map[string]string{"cmd": "pipeline datasets formats solver", "pipeline": "formats solver", "datasets": "formats solver", "formats": "solver", "solver": ""}
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	layerOf := func(path string) string { return strings.Split(strings.TrimPrefix(path, module), "/")[0] }
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		from := layerOf(paths[0])
		if _, known := allowed[from]; !known {
			t.Errorf("%s is in no layer", paths[0])
		}
		for _, path := range paths[1:] {
			if to := layerOf(path); strings.HasPrefix(path, module) && to != from && !strings.Contains(allowed[from], to) {
				t.Errorf("%s imports %s", paths[0], path)
			}
			if from == "solver" && (path == "os" || path == "io/fs") || strings.HasSuffix(path, "/plain") {
				t.Errorf("%s imports %s", paths[0], path)
			}
		}
	}
}
