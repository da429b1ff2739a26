package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestTheManualsExamples runs each page's console blocks in order, in a folder that holds the examples as "puzzles".
// "$ cat FILE" makes a file that is not there yet and checks one that is. What other commands print must hold the
// lines shown, in order; a time, or "…", stands for anything.
func TestTheManualsExamples(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	dir := t.TempDir()
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		script := "[!exec:sh] skip\nexec gridmill examples puzzles\n"
		var files strings.Builder
		for i, block := range regexp.MustCompile("(?s)```console\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
			for j, step := range strings.Split("\n"+block[1], "\n$ ")[1:] {
				command, shown, _ := strings.Cut(strings.TrimSuffix(step, "\n"), "\n")
				name := fmt.Sprintf("step-%d-%d", i, j)
				if path, isCat := strings.CutPrefix(command, "cat "); isCat {
					fmt.Fprintf(&files, "-- %s.txt --\n%s\n", name, shown)
					command = fmt.Sprintf("[ -e %s ] || { mkdir -p $(dirname %[1]s); cp %s.txt %[1]s; }; cat %[1]s", path, name)
				}
				fmt.Fprintf(&files, "-- %s.sh --\nexec 2>&1\n%s\ncase $? in 0|3|4) ;; *) exit 1 ;; esac\n", name, command)
				script += fmt.Sprintf("exec sh %s.sh\nstdout '%s'\n", name, strings.ReplaceAll(patternFor(shown), "'", "''"))
			}
		}
		if err := os.WriteFile(filepath.Join(dir, filepath.Base(page)+".txtar"), []byte(script+files.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	testscript.Run(t, scriptParams(dir))
}

func patternFor(shown string) string {
	if shown == "" {
		return `\A\z`
	}
	var lines []string
	for line := range strings.SplitSeq(shown, "\n") {
		line = regexp.MustCompile(`in \d+ ms`).ReplaceAllString(line, "in …")
		lines = append(lines, "^"+strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*")+"$")
	}
	return strings.Join(lines, `[\s\S]*?`)
}
