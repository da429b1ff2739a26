package record

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/gridmill/gridmill/formats/internal/fault"
	"github.com/gridmill/gridmill/formats/internal/jsonscan"
	"github.com/gridmill/gridmill/formats/internal/lex"
)

// A clue is something in a record that was not read: the value of a key, or a dropped line.
type clue struct {
	name   Name   // empty for a line
	traits traits // of that name
	value  Value
	parent int // the index of the clue that holds this one, or -1

	isLine   bool
	line     int  // where such a line is
	isRemark bool // its name says that it is about the puzzle or its solution, and no part of it
}

// clues is all that a record holds besides its puzzle.
type clues struct {
	keyed *keyed
	list  []clue
	known []knownName // for each place in the list, the name that stood there last

	lines      int  // how many of them are lines
	isCutShort bool // there were too many lines to search them all
}

// annotationKey holds what an earlier run added to the record.
const annotationKey = "gridmill"

// maxClueDepth is how deep in unread objects keys are sought.
const maxClueDepth = 4

// gather lists the unread values of a record, and forgets those of the last.
func (cs *clues) gather(k *keyed) {
	cs.keyed = k
	cs.list = cs.list[:0]
	cs.lines = 0
	cs.isCutShort = false
	for i := range k.values.Named {
		named := &k.values.Named[i]
		if !k.isRead(&named.Value) {
			cs.addValue(&named.Name, &named.Value, -1, 0)
		}
	}
}

func (cs *clues) addValue(name *Name, value *Value, parent, depth int) {
	isChosen := func(chosen Chosen) bool { return chosen.Value.isSet() && chosen.Value.Offset == value.Offset }
	isLabel := slices.Contains([]Key{Title, ID, Expected}, name.Key()) || (name.Key() == Grid && cs.keyed.has(Grid))
	if isLabel || string(name.Text) == annotationKey || value.isNone() || slices.ContainsFunc(cs.keyed.values.Chosen, isChosen) {
		return
	}
	traits := cs.nextTraits(name.Text)
	cs.list = append(cs.list, clue{})
	added := &cs.list[len(cs.list)-1]
	added.name = *name
	added.traits = traits
	added.value = *value
	added.parent = parent
	added.isRemark = cs.isRemark(added)
	// An object under a remark's name may hold the puzzle, as "level" does. A list there is its steps.
	if value.Form == JSON && depth < maxClueDepth && (!added.isRemark || value.Raw[0] == '{') {
		cs.addChildren(value, len(cs.list)-1, depth+1)
	}
}

// traits are what the word tables say of a name.
type traits struct{ isRemark, isExtent, labelsKind, beginsStatement bool }

func traitsOf(name []byte) traits {
	last := lastWord(name)
	return traits{
		isRemark:        isRemarkName(name),
		isExtent:        extentWords.has(last),
		labelsKind:      kindWords.has(last),
		beginsStatement: beginsStatement(name),
	}
}

type knownName struct {
	text   []byte
	traits traits
}

// nextTraits is traitsOf for the next clue's name. The records of a file mostly repeat their keys, so few are looked up.
func (cs *clues) nextTraits(name []byte) traits {
	const maxKnownNames = 256
	place := len(cs.list)
	if place >= maxKnownNames || len(name) == 0 || len(name) > maxNameLength {
		return traitsOf(name)
	}
	if cs.known == nil {
		cs.known = make([]knownName, maxKnownNames)
	}
	known := &cs.known[place]
	if !bytes.Equal(known.text, name) {
		known.text = append(known.text[:0], name...)
		known.traits = traitsOf(name)
	}
	return known.traits
}

// isRemark reports whether a value has a remark's name, or stands within a remark. The name of a key is never one.
func (cs *clues) isRemark(c *clue) bool {
	switch {
	case c.name.Key() != Unknown:
		return false
	case cs.isInRemark(c):
		return true
	case !c.traits.isRemark:
		return false
	default:
		return holdsWholeNumber(&c.value) || !endWords.hasWordOf(c.name.Text) || !holdsCell(&c.value) // start_id may hold a cell.
	}
}

func (cs *clues) isInRemark(c *clue) bool { return c.parent >= 0 && cs.list[c.parent].isRemark }

// addChildren adds the members of an object. Of a list of objects it adds the first, which shows what the others are.
func (cs *clues) addChildren(value *Value, parent, depth int) {
	add := func(name []byte, span lex.Span) {
		child := Value{Form: JSON, Raw: span.Of(value.Raw), Offset: value.Offset + span.Start}
		cs.addValue(new(NameOf(name)), &child, parent, depth)
	}
	if value.Raw[0] == '{' {
		jsonscan.Members(value.Raw, add)
		return
	}
	if value.Raw[0] != '[' || !jsonscan.IsAt(value.Raw, jsonscan.SkipSpace(value.Raw, 1), '{') {
		return
	}
	for first := range jsonscan.Items(value.Raw) {
		add([]byte("0"), first)
		break
	}
}

// find returns the first clue that fits and is no remark, or nil.
func (cs *clues) find(fits func(*clue) bool) *clue {
	for i := range cs.list {
		if c := &cs.list[i]; !c.isRemark && fits(c) {
			return c
		}
	}
	return nil
}

// path is a key's place in its record, as --field takes it.
func (cs *clues) path(c *clue) string {
	if c.parent < 0 {
		return fault.Clip(c.name.Text)
	}
	return cs.path(&cs.list[c.parent]) + "." + fault.Clip(c.name.Text)
}

// describe names a clue and quotes it.
func (cs *clues) describe(c *clue) string {
	if c.isLine {
		return fmt.Sprintf("the dropped line %q", fault.Clip(c.value.Raw))
	}
	oneLine := strings.Join(strings.Fields(fault.Clip(c.value.Raw)), " ")
	return fmt.Sprintf("the unread key %q, with %s,", cs.path(c), oneLine)
}

func (cs *clues) placeOf(c *clue) fault.Place {
	if c.isLine {
		return fault.Line(c.line)
	}
	return cs.keyed.values.placeOf(&c.value)
}
