package sample

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"testing/fstest"

	"github.com/parquet-go/parquet-go"
)

// Gzipped packs each file of a format.
func Gzipped(format Format) Format {
	return func(set Set) (Files, error) {
		files, err := format(set)
		if err != nil {
			return nil, err
		}
		packed := Files{}
		for name, content := range files {
			var out bytes.Buffer
			writer := gzip.NewWriter(&out)
			_, err := writer.Write(content)
			if err := errors.Join(err, writer.Close()); err != nil {
				return nil, err
			}
			packed[name+".gz"] = out.Bytes()
		}
		return packed, nil
	}
}

func (f Files) tree() fstest.MapFS {
	tree := fstest.MapFS{}
	for name, content := range f {
		tree[name] = &fstest.MapFile{Data: content, Mode: 0o644}
	}
	return tree
}

// Zipped puts the files of a format in a zip archive of that name.
func Zipped(name string, format Format) Format {
	return func(set Set) (Files, error) {
		files, err := format(set)
		var out bytes.Buffer
		writer := zip.NewWriter(&out)
		err = errors.Join(err, writer.AddFS(files.tree()), writer.Close())
		return Files{name: out.Bytes()}, err
	}
}

// Tar is a text file for each grid, in a tar archive.
func Tar(set Set) (Files, error) {
	files, err := TextFiles(set)
	var out bytes.Buffer
	writer := tar.NewWriter(&out)
	err = errors.Join(err, writer.AddFS(files.tree()), writer.Close())
	return Files{"set.tar": out.Bytes()}, err
}

// Parquet has a list of strings in each row.
func Parquet(set Set) (Files, error) {
	type row struct {
		Grid []string `parquet:"grid,list"`
	}
	rows := make([]row, set.Count)
	for i, grid := range set.grids() {
		for _, cells := range grid {
			rows[i].Grid = append(rows[i].Grid, string(cells))
		}
	}
	var out bytes.Buffer
	err := parquet.Write(&out, rows, parquet.Compression(&parquet.Snappy))
	return Files{"set.parquet": out.Bytes()}, err
}

// NumPy is one stack of unsigned bytes, in version 1.0 of the format.
func NumPy(set Set) (Files, error) {
	const headerSize = 118 // with the ten bytes before it, a multiple of 64
	header := fmt.Sprintf("{'descr': '|u1', 'fortran_order': False, 'shape': (%d, %d, %d), }", set.Count, set.Side, set.Side)
	array := binary.LittleEndian.AppendUint16([]byte("\x93NUMPY\x01\x00"), headerSize)
	array = fmt.Appendf(array, "%-*s\n", headerSize-1, header)
	for _, grid := range set.grids() {
		for _, symbol := range grid.join("") {
			array = append(array, symbol-'0')
		}
	}
	return Files{"grid.npy": array}, nil
}

// Pictures is a PNG for each grid, with black walls.
func Pictures(set Set) (Files, error) {
	const white = 255
	files := Files{}
	for i, grid := range set.grids() {
		picture := image.NewGray(image.Rect(0, 0, set.Side, set.Side))
		for cell, symbol := range grid.join("") {
			if symbol == '0' {
				picture.Pix[cell] = white
			}
		}
		var out bytes.Buffer
		if err := png.Encode(&out, picture); err != nil {
			return nil, err
		}
		files[numberedName(i, ".png")] = out.Bytes()
	}
	return files, nil
}
