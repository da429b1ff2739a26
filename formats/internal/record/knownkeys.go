package record

import (
	"bytes"

	"github.com/gridmill/gridmill/formats/internal/jsonscan"
)

// knownKeys has the JSON key that last stood at each place in a record. The records of a file mostly repeat theirs.
type knownKeys []knownKey

type knownKey struct {
	quoted   []byte // it has no escapes
	spelling *spelling
}

// nameOf is NameOf for a key in its quotes.
func (ks *knownKeys) nameOf(quoted []byte, place int) Name {
	const maxKnownKeys, maxKnownLength = 256, 64
	if place < len(*ks) && bytes.Equal((*ks)[place].quoted, quoted) {
		return Name{Text: quoted[1 : len(quoted)-1], spelling: (*ks)[place].spelling}
	}
	name := NameOf(jsonscan.Text(quoted))
	if place == len(*ks) && place < maxKnownKeys {
		*ks = append(*ks, knownKey{})
	}
	if place < len(*ks) && len(quoted) <= maxKnownLength && bytes.IndexByte(quoted, '\\') < 0 {
		known := &(*ks)[place]
		known.quoted = append(known.quoted[:0], quoted...)
		known.spelling = name.spelling
	}
	return name
}
