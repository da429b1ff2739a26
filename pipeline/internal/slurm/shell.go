package slurm

import (
	"regexp"
	"strings"
	"sync"
)

// plainWord matches a word that a POSIX shell takes as it is.
var plainWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\w@%+=:,./-]+$`) })

// A line break in a word is written as a variable. No name can then begin a line,
// where it could end a here-document or be taken for a directive to the scheduler.
const (
	lineBreak       = `"$newline"`
	defineLineBreak = "newline='\n'\n"
)

// quoteEscaper writes what cannot stand between single quotes.
var quoteEscaper = strings.NewReplacer("'", `'\''`, "\n", "'"+lineBreak+"'")

// quote writes words so that a script made by shellScript reads the same words back.
func quote(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if !plainWord().MatchString(word) {
			word = "'" + quoteEscaper.Replace(word) + "'"
		}
		quoted[i] = word
	}
	return strings.Join(quoted, " ")
}

// shellScript makes a script of whole lines.
func shellScript(lines string) string {
	if strings.Contains(lines, lineBreak) {
		lines = defineLineBreak + lines
	}
	return "#!/bin/sh\n" + lines
}

// hereDocument gives a script to a command as its standard input.
func hereDocument(script string) string {
	return "<<'GRIDMILL'\n" + script + "GRIDMILL\n"
}
