package wording

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gridmill/gridmill/formats/internal/fault"
)

// These find the placeholders of other languages, which would be written out as they stand.
var (
	printfVerb     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%\d*(?:\.\d+)?(?:l{0,2}[diuf]|[sv])\b`) })
	templateAction = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\{\{-?\s*(?:\.[A-Za-z]|(?:if|range|with|printf|len) )`)
	})
)

func parseSentence(source string, words []string, cell string) (*sentence, error) {
	const maxLength = 2000
	switch {
	case strings.TrimSpace(source) == "":
		return nil, errors.New("the wording is empty")
	case len(source) > maxLength:
		return nil, fmt.Errorf("the wording has more than %d bytes", maxLength)
	case printfVerb().MatchString(source):
		return nil, fmt.Errorf("the wording has %s, as printf would; write a placeholder such as {answer} or {case}", printfVerb().FindString(source))
	case templateAction().MatchString(source):
		return nil, errors.New("the wording is a Go template, which is for --answer-format; write a placeholder such as {answer} or {case}")
	}
	var parts []part
	for rest := strings.ReplaceAll(source, "\r\n", "\n"); rest != ""; {
		next, length, err := parsePart(rest, words)
		if err != nil {
			return nil, err
		}
		parts = append(parts, next)
		rest = rest[length:]
	}
	if err := relate(parts); err != nil {
		return nil, err
	}
	return newSentence(source, parts, cell), nil
}

// parsePart reads the part that a text begins with.
func parsePart(text string, words []string) (_ part, length int, _ error) {
	brace := strings.IndexAny(text, "{}")
	switch {
	case brace < 0:
		return part{text: text}, len(text), nil
	case brace > 0:
		return part{text: text[:brace]}, brace, nil
	case strings.HasPrefix(text, "{{"), strings.HasPrefix(text, "}}"):
		return part{text: text[:1]}, len("{{"), nil
	case text[0] == '}':
		return part{}, 0, errors.New("a } in the wording closes nothing; write }} for a brace")
	}
	name, _, isClosed := strings.Cut(text[1:], "}")
	if !isClosed || strings.ContainsAny(name, "{\n") {
		return part{}, 0, errors.New("a { in the wording is not closed; write {{ for a brace")
	}
	length = len(name) + len("{}")
	one, many, isPlural := strings.Cut(name, "|")
	switch {
	case isPlural:
		return part{role: plural, text: one, many: many}, length, nil
	case IsPlaceholder(name):
		return part{role: placeholders[name], text: name}, length, nil
	case slices.Contains(words, name):
		return part{role: inputWord, text: name}, length, nil
	case slices.Contains(figureNames, name):
		return part{role: regionCount + role(slices.Index(figureNames, name)), text: name}, length, nil
	}
	ownWords := slices.DeleteFunc(slices.Clone(words), IsPlaceholder)
	allowed := slices.Concat([]string{"answer", "case", "moves", "route", "cells", "name"}, figureNames, ownWords)
	return part{}, 0, &fault.WrongWord{What: "a placeholder", Word: name, Allowed: allowed}
}

// relate settles what each part owes to its neighbours.
func relate(parts []part) error {
	counted := answer
	if !hasRole(parts, answer) {
		counted = moves
	}
	for i := range parts {
		p := &parts[i]
		if p.role.isNumber() {
			counted = p.role
		}
		p.by = counted
		if p.role == plural && !hasRole(parts, counted) {
			return fmt.Errorf("{%s|%s} needs an {answer} or {moves} to choose by", p.text, p.many)
		}
		if i > 0 && p.role > plural && parts[i-1].role > plural {
			return fmt.Errorf("{%s} and {%s} need something between them, or they cannot be read back", parts[i-1].text, p.text)
		}
		beginsLine := i == 0 || strings.HasSuffix(parts[i-1].text, "\n")
		endsLine := i == len(parts)-1 || strings.HasPrefix(parts[i+1].text, "\n")
		p.hasOwnLine = beginsLine && endsLine
	}
	return nil
}
