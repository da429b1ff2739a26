package record

import "github.com/gridmill/gridmill/solver"

// settled is what came of the last record's own options, between its file's flags and folder.
// The next record nearly always has the same, or none.
type settled struct {
	file *Options
	own  solver.Options

	inForce  solver.Options
	alphabet *solver.Alphabet
}

// holdsFor is false where a record has its own symbols, since the next one reuses their memory.
func (s *settled) holdsFor(own *solver.Options, file *Options) bool {
	if s.file != file || len(own.Symbols) > 0 || len(s.own.Symbols) > 0 {
		return false
	}
	return own.Kind == s.own.Kind && own.Rules == s.own.Rules && own.Start == s.own.Start && own.Goal == s.own.Goal
}

// settle works out the options in force and their alphabet, unless they are those of the last record.
func (b *Builder) settle(own *solver.Options, file *Options) {
	if b.settled.holdsFor(own, file) {
		return
	}
	inForce := file.Flags.Over(own.Over(file.Folder))
	b.settled = settled{file: file, own: *own, inForce: inForce, alphabet: b.solver.Alphabet(inForce)}
}
