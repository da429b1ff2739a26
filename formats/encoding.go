package formats

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const byteOrder = "\ufeff"

// encodingOf goes by the byte-order mark, which it leaves in the text so that the annotated copy has it too.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// Decode returns a small file's bytes as UTF-8, without a byte-order mark.
func Decode(data []byte) []byte {
	if from := encodingOf(data); from != nil {
		data, _ = from.NewDecoder().Bytes(data) // these decoders replace what they cannot read
	}
	return bytes.TrimPrefix(data, []byte(byteOrder))
}

// notText says why a file cannot be text, if it cannot.
func notText(data []byte) string {
	switch head := data[:min(len(data), 512)]; {
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return "this is a zip archive or an .xlsx workbook, not text; save the sheet as CSV"
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return "this is gzip data, not text; unpack it, or end its name in .gz"
	case bytes.IndexByte(head, 0) >= 0:
		return "this is a binary file, not text; if it is UTF-16, save it with a byte-order mark or as UTF-8"
	}
	return ""
}
