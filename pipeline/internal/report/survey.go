package report

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridmill/gridmill/pipeline/internal/summary"
)

// The most that the page lists of each thing.
const (
	mostSlowest    = 10
	mostProblems   = 1000
	mostCauses     = 200
	mostDuplicates = 50
	mostNames      = 8
	longestText    = 300
)

// A survey is all that the page shows.
type survey struct {
	Title    string
	Puzzles  int
	Statuses []tally
	Verdicts []tally
	Claims   int
	Kinds    []*kindSurvey
	Timings  chart
	Slowest  []puzzle

	Problems     []puzzle
	ProblemCount int
	Causes       []*cause // the problems by cause, where there are too many to list

	Duplicates     []*duplicates
	DuplicateCount int // puzzles that repeat an earlier one
	Trivial        []string
	TrivialCount   int
	Gallery        []puzzle

	statuses, verdicts map[string]int
	kinds              map[string]*kindSurvey
	causes             map[string]*cause
	timings            map[int]int
	marks              []uint64
	byMark             map[uint64]*duplicates
}

type tally struct {
	Name string
	N    int
}

type puzzle struct {
	ID, Name, Kind, Size, Outcome, Answer, Unit, Message string
	Time                                                 string
	Picture                                              picture

	microseconds float64
	output       string
	rows, cells  int
	hasRoute     bool
}

type cause struct {
	N     int
	First puzzle
}

type duplicates struct {
	N   int
	IDs []string
}

// A kindSurvey is the puzzles of one kind whose answers have one unit.
type kindSurvey struct {
	Kind, Unit        string
	Puzzles, Answered int
	Statuses          [5]int
	Answers           chart
	Commonest         string
	CommonestCount    int

	answers map[float64]int
	shown   []puzzle
}

func newSurvey() *survey {
	return &survey{statuses: map[string]int{}, verdicts: map[string]int{}, kinds: map[string]*kindSurvey{}, causes: map[string]*cause{}, timings: map[int]int{}}
}

func clip(text string) string {
	if len(text) > longestText {
		return strings.ToValidUTF8(text[:longestText], "") + "…"
	}
	return strings.Clone(text) // so that it does not keep its whole line alive
}

func puzzleOf(line summary.Line) puzzle {
	p := puzzle{
		ID: clip(line.Get("id")), Name: clip(line.Get("name")), Kind: clip(line.Get("kind")), Answer: clip(line.Get("answer")), Unit: clip(line.Get("unit")),
		Outcome: clip(line.Get("status")), Message: clip(line.Get("message")), output: line.Get("output"), hasRoute: line.Get("path_moves") != "",
	}
	rows, _ := strconv.Atoi(line.Get("rows"))
	cols, _ := strconv.Atoi(line.Get("cols"))
	if rows > 0 {
		p.Size, p.rows, p.cells = strconv.Itoa(rows)+"×"+strconv.Itoa(cols), rows, min(rows, 1<<20)*min(cols, 1<<20)
	}
	p.microseconds, _ = strconv.ParseFloat(line.Get("solve_us"), 64)
	p.Time = duration(p.microseconds)
	return p
}

func (s *survey) add(line summary.Line) {
	s.Puzzles++
	status, verdict := line.Get("status"), line.Get("verdict")
	s.statuses[status]++
	s.verdicts[verdict]++
	kind := s.kindOf(line)
	kind.Puzzles++
	if names := summary.StatusNames(); slices.Contains(names[:], status) {
		kind.Statuses[slices.Index(names[:], status)]++
	}
	if line.IsProblem() {
		s.addProblem(line, cmp.Or(verdict, status))
	}
	answer, err := strconv.ParseFloat(line.Get("answer"), 64)
	if err != nil {
		return
	}
	kind.Answered++
	kind.answers[answer]++
	microseconds, _ := strconv.ParseFloat(line.Get("solve_us"), 64)
	if s.timings[timeBucket(microseconds)]++; len(s.Slowest) < mostSlowest || microseconds > s.Slowest[mostSlowest-1].microseconds {
		s.Slowest = append(s.Slowest, puzzleOf(line))
		slices.SortStableFunc(s.Slowest, func(a, b puzzle) int { return cmp.Compare(b.microseconds, a.microseconds) })
		s.Slowest = s.Slowest[:min(len(s.Slowest), mostSlowest)]
	}
	if mark := fingerprintOf(line); mark != 0 {
		s.marks = append(s.marks, mark)
	}
	if isTrivial(line) {
		if s.TrivialCount++; len(s.Trivial) < mostDuplicates {
			s.Trivial = append(s.Trivial, clip(line.Get("id")))
		}
	}
	if status == "solved" && len(kind.shown) < mostTried {
		kind.shown = append(kind.shown, puzzleOf(line))
	}
}

func (s *survey) kindOf(line summary.Line) *kindSurvey {
	key := line.Get("kind") + " " + line.Get("unit")
	if s.kinds[key] == nil {
		s.kinds[key] = &kindSurvey{Kind: clip(line.Get("kind")), Unit: clip(line.Get("unit")), answers: map[float64]int{}}
	}
	return s.kinds[key]
}

func (s *survey) addProblem(line summary.Line, outcome string) {
	// Messages that differ only in their numbers have one cause.
	key := outcome + strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return -1
		}
		return r
	}, line.Get("message"))
	known := s.causes[key]
	if s.ProblemCount++; known != nil {
		known.N++
	}
	isNew := known == nil && len(s.causes) < mostCauses
	if !isNew && len(s.Problems) == mostProblems {
		return
	}
	p := puzzleOf(line)
	if p.Outcome = clip(outcome); isNew {
		s.causes[key] = &cause{1, p}
	}
	if len(s.Problems) < mostProblems {
		s.Problems = append(s.Problems, p)
	}
}

// isTrivial reports whether a puzzle is answered at a glance.
func isTrivial(line summary.Line) bool {
	moves, answer := line.Get("path_moves"), line.Get("answer")
	if moves == "0" || moves == "1" || answer == "0" {
		return true
	}
	rows, _ := strconv.Atoi(line.Get("rows"))
	cols, _ := strconv.Atoi(line.Get("cols"))
	return line.Get("kind") == "crossing" && answer == strconv.Itoa(max(rows, cols))
}

func fingerprintOf(line summary.Line) uint64 {
	mark, _ := strconv.ParseUint(strings.TrimPrefix(line.Get("fingerprint"), "x"), 16, 64)
	return mark
}

// findDuplicates keeps the largest groups, which a second reading of the summary then names.
func (s *survey) findDuplicates() {
	type group struct {
		mark uint64
		n    int
	}
	var groups []group
	slices.Sort(s.marks)
	for i := 1; i < len(s.marks); i++ {
		if s.marks[i] != s.marks[i-1] {
			continue
		}
		if s.DuplicateCount++; len(groups) == 0 || groups[len(groups)-1].mark != s.marks[i] {
			groups = append(groups, group{s.marks[i], 1})
		}
		groups[len(groups)-1].n++
	}
	slices.SortStableFunc(groups, func(a, b group) int { return b.n - a.n })
	s.byMark = map[uint64]*duplicates{}
	for _, g := range groups[:min(len(groups), mostDuplicates)] {
		s.byMark[g.mark] = &duplicates{N: g.n}
		s.Duplicates = append(s.Duplicates, s.byMark[g.mark])
	}
}

func (s *survey) nameDuplicates(line summary.Line) {
	if group := s.byMark[fingerprintOf(line)]; group != nil && len(group.IDs) < mostNames {
		group.IDs = append(group.IDs, clip(line.Get("id")))
	}
}

func (s *survey) conclude() {
	for _, name := range summary.StatusNames() {
		s.Statuses = append(s.Statuses, tally{name, s.statuses[name]})
	}
	for _, verdict := range summary.Verdicts() {
		s.Verdicts, s.Claims = append(s.Verdicts, tally{string(verdict), s.verdicts[string(verdict)]}), s.Claims+s.verdicts[string(verdict)]
	}
	for _, key := range slices.Sorted(maps.Keys(s.kinds)) {
		kind := s.kinds[key]
		// Failed puzzles have no unit, and join the first row of their kind that has one.
		if n := len(s.Kinds); n > 0 && s.Kinds[n-1].Kind == kind.Kind && s.Kinds[n-1].Unit == "" {
			for i, count := range s.Kinds[n-1].Statuses {
				kind.Statuses[i], kind.Puzzles = kind.Statuses[i]+count, kind.Puzzles+count
			}
			s.Kinds = s.Kinds[:n-1]
		}
		for _, answer := range slices.Sorted(maps.Keys(kind.answers)) {
			if n := kind.answers[answer]; n > kind.CommonestCount {
				kind.Commonest, kind.CommonestCount = strconv.FormatFloat(answer, 'f', -1, 64), n
			}
		}
		kind.Answers = answerChart(kind.answers)
		s.Kinds = append(s.Kinds, kind)
	}
	if s.Timings = timeChart(s.timings); s.ProblemCount > len(s.Problems) {
		s.Causes = slices.SortedFunc(maps.Values(s.causes), func(a, b *cause) int { return cmp.Or(b.N-a.N, strings.Compare(a.First.ID, b.First.ID)) })
	}
}
