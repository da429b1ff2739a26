package render

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"hash/crc32"
	"image"
	"image/color"
	"slices"

	"github.com/klauspost/compress/flate"
)

// A picture of a grid repeats most of its rows of pixels. PNG's filter "up" turns such a row into zeros, which cost next to
// nothing to compress and to sum. Package image/png never filters a paletted image, so the file is put together here.

const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	// pngPixelForm is 8 bits a pixel, a palette, the only compression and filtering that there are, and no interlace.
	pngPixelForm = "\x08\x03\x00\x00\x00"
	// zlibHeader states deflate with a window of 32 KiB, at its quickest.
	zlibHeader = "\x78\x01"
	// maxChunkBytes keeps a chunk within what any reader will hold.
	maxChunkBytes = 1 << 20

	filterNone = 0
	filterUp   = 2
)

// encodePNG takes an image whose palette is opaque.
func encodePNG(picture *image.Paletted) ([]byte, error) {
	pixels, err := compressRows(picture)
	if err != nil {
		return nil, err
	}
	header := binary.BigEndian.AppendUint32(nil, uint32(picture.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(picture.Rect.Dy()))
	header = append(header, pngPixelForm...)

	file := appendChunk([]byte(pngSignature), "IHDR", header)
	file = appendChunk(file, "PLTE", paletteBytes(picture.Palette))
	for part := range slices.Chunk(pixels, maxChunkBytes) {
		file = appendChunk(file, "IDAT", part)
	}
	return appendChunk(file, "IEND", nil), nil
}

func appendChunk(file []byte, kind string, content []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(content)))
	start := len(file)
	file = append(file, kind...)
	file = append(file, content...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

func paletteBytes(colours color.Palette) []byte {
	var triples []byte
	for _, paint := range colours {
		red, green, blue, _ := paint.RGBA()
		triples = append(triples, byte(red>>8), byte(green>>8), byte(blue>>8))
	}
	return triples
}

// compressRows returns the zlib stream of the rows, each after the byte that names its filter.
func compressRows(picture *image.Paletted) ([]byte, error) {
	stream := bytes.NewBufferString(zlibHeader)
	compressor, err := flate.NewWriter(stream, flate.BestSpeed)
	if err != nil {
		return nil, err
	}
	width := picture.Rect.Dx()
	repeated := append([]byte{filterUp}, make([]byte, width)...)
	repeatedSum := adler32.Checksum(repeated)
	fresh := append([]byte{filterNone}, make([]byte, width)...)
	sum := adler32.Checksum(nil)
	var above []byte
	for row := range slices.Chunk(picture.Pix, width) {
		filtered, rowSum := repeated, repeatedSum
		if !bytes.Equal(row, above) {
			copy(fresh[1:], row)
			filtered, rowSum = fresh, adler32.Checksum(fresh)
		}
		if _, err := compressor.Write(filtered); err != nil {
			return nil, err
		}
		sum = joinAdler(sum, rowSum, len(filtered))
		above = row
	}
	err = compressor.Close()
	return binary.BigEndian.AppendUint32(stream.Bytes(), sum), err
}

// joinAdler returns the Adler-32 sum of two texts, one after the other. The low half of a sum is 1 plus all the bytes.
// The high half adds up the low half after each byte, so the first text's bytes count again for each byte of the second.
func joinAdler(first, second uint32, secondLength int) uint32 {
	const modulus = 65521
	firstBytes := uint64(first&0xffff) + modulus - 1
	low := (firstBytes + uint64(second&0xffff)) % modulus
	high := (uint64(first>>16) + uint64(second>>16) + firstBytes*uint64(secondLength)) % modulus
	return uint32(high<<16 | low)
}
