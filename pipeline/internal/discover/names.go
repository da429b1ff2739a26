package discover

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/solver"
)

func hasEnding(name, ending string) bool {
	return len(name) > len(ending) && strings.EqualFold(name[len(name)-len(ending):], ending)
}

func hasBeginning(name, beginning string) bool {
	return len(name) >= len(beginning) && name[0]|0x20 == beginning[0] && strings.EqualFold(name[:len(beginning)], beginning)
}

// isFurniture reports whether a file is one that any folder of puzzles may hold.
func isFurniture(name string) bool {
	return name[0] == '.' || name == settingsName || hasBeginning(name, "readme") || hasBeginning(name, "license")
}

func isAnswer(name string) bool { return hasEnding(name, ".ans") || hasEnding(name, ".out") }

func isMap(name string) bool { return hasEnding(formats.Unzipped(name), ".map") }

// ClaimNames lists the names that a puzzle file's answers may have, the most particular first.
func ClaimNames(name string) []string {
	plain := formats.Unzipped(name)
	var names []string
	for _, stem := range []string{name, plain, strings.TrimSuffix(plain, path.Ext(plain))} {
		if len(names) == 0 || names[len(names)-1] != stem+".out" {
			names = append(names, stem+".ans", stem+".out")
		}
	}
	return names
}

func claimBeside(dir, name string, find func(candidate string) string) string {
	for _, candidate := range ClaimNames(name) {
		if found := find(candidate); found != "" {
			return filepath.Join(dir, found)
		}
	}
	return ""
}

// GridName is where a file's annotated copy goes, relative to OUT.
func GridName(rel string) string { return "grids/" + formats.AnnotatedName(rel) }

// AnswerName is where a file's answers go, relative to OUT.
func AnswerName(rel string) string {
	if rel = formats.Unzipped(rel); hasEnding(rel, ".in") {
		rel = rel[:len(rel)-len(".in")]
	}
	return "answers/" + rel + ".ans"
}

// PictureName is where a puzzle's picture goes, relative to OUT. The record is 0 for a lone puzzle.
func PictureName(rel string, record int) string {
	if record == 0 {
		return "png/" + formats.Unzipped(rel) + ".png"
	}
	return "png/" + formats.Unzipped(rel) + "." + strconv.Itoa(record) + ".png"
}

// MarkDoubles gives a Fault to each file whose id or output an earlier one has, or has as a folder.
func (l *Listing) MarkDoubles(withAnswers bool) {
	owners := make(map[string]int32, len(l.Files))
	lastDir := ""
	for i := range l.Files {
		file := &l.Files[i]
		names := append(make([]string, 0, 4), formats.AnnotatedName(file.Rel))
		if withAnswers {
			names = append(names, "/"+AnswerName(file.Rel))
		}
		first, clashes := l.firstOwner(owners, file.Rel, names)
		// A folder clashes with a file, not with another folder, so folders are filed under a name of their own.
		dir := file.Rel[:strings.LastIndexByte(file.Rel, '/')+1]
		for above := dir; dir != lastDir && above != "" && !clashes; above = above[:strings.LastIndexByte(above[:len(above)-1], '/')+1] {
			if first, clashes = owners[above[:len(above)-1]]; !clashes {
				first, clashes = owners["/answers/"+above[:len(above)-1]]
			}
			if _, seen := owners[above]; !seen && !clashes {
				owners[above], owners["/answers/"+above] = int32(i), int32(i)
			}
		}
		if clashes {
			file.IsDouble = true
			file.Fault = &solver.Fault{Cause: fmt.Sprintf("it would share its id or an output with %s; rename one of them", l.describe(first, i))}
			continue
		}
		lastDir = dir
		for _, name := range names {
			owners[name] = int32(i)
		}
	}
}

func (l *Listing) firstOwner(owners map[string]int32, rel string, names []string) (int32, bool) {
	for i, name := range names {
		if first, ok := owners[name]; ok {
			return first, true
		}
		if i > 0 || name != rel || !strings.Contains(path.Base(rel), ".") {
			if first, ok := owners[name+"/"]; ok {
				return first, true
			}
		}
	}
	// A name such as a.txt#2 or a.txt.2 is also the id or the picture of a record of a.txt.
	plain := formats.Unzipped(rel)
	if stem := strings.TrimRight(plain, "0123456789"); len(stem) < len(plain) && len(stem) > 1 && strings.ContainsAny(stem[len(stem)-1:], "#.") {
		first, ok := owners[formats.AnnotatedName(stem[:len(stem)-1])]
		return first, ok
	}
	return 0, false
}

// describe names the earlier of two inputs so that it can be told from the later.
func (l *Listing) describe(first int32, later int) string {
	if l.Files[first].Rel == l.Files[later].Rel {
		return l.Files[first].Path
	}
	return l.Files[first].Rel
}

// Compare orders paths naturally: runs of digits by their value, and a folder's contents together.
func Compare(a, b string) int {
	if slash, other := strings.IndexByte(a, '/'), strings.IndexByte(b, '/'); slash >= 0 || other >= 0 {
		aFirst, aRest, _ := strings.Cut(a, "/")
		bFirst, bRest, _ := strings.Cut(b, "/")
		if order := compareNames(aFirst, bFirst); order != 0 {
			return order
		}
		return Compare(aRest, bRest)
	}
	return compareNames(a, b)
}

func compareNames(a, b string) int {
	i, j := 0, 0
	for i < len(a) && j < len(b) {
		if a[i]-'0' > 9 || b[j]-'0' > 9 {
			if a[i] != b[j] {
				return cmp.Compare(a[i], b[j])
			}
			i, j = i+1, j+1
			continue
		}
		var x, y string
		x, i = number(a, i)
		y, j = number(b, j)
		if len(x) != len(y) {
			return len(x) - len(y)
		}
		if x != y {
			return strings.Compare(x, y)
		}
	}
	return cmp.Or((len(a)-i)-(len(b)-j), strings.Compare(a, b))
}

// number returns the digits at an offset without their leading zeros, and where they end.
func number(name string, at int) (digits string, end int) {
	for at < len(name) && name[at] == '0' {
		at++
	}
	for end = at; end < len(name) && name[end]-'0' <= 9; {
		end++
	}
	return name[at:end], end
}
