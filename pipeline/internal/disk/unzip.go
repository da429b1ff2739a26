package disk

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/gzip"

	"github.com/gridmill/gridmill/solver"
)

// Unzip unpacks a stream if it is gzip, whatever it is called. Damage in it is the input's fault, a *solver.Fault.
func Unzip(packed io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(packed)
	magic, err := buffered.Peek(2)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if !bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		return buffered, nil
	}
	reader, err := gzip.NewReader(buffered)
	return unzipper{reader}, blameInput(err)
}

type unzipper struct{ reader *gzip.Reader }

func (u unzipper) Read(into []byte) (int, error) {
	n, err := u.reader.Read(into)
	return n, blameInput(err)
}

func blameInput(err error) error {
	_, corrupt := errors.AsType[flate.CorruptInputError](err)
	if corrupt || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, gzip.ErrChecksum) || errors.Is(err, gzip.ErrHeader) {
		return &solver.Fault{Cause: "the gzip data is damaged or cut short: " + err.Error()}
	}
	return err
}
