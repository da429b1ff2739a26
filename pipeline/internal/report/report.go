// Package report turns an output folder into one HTML page. It reads the summary as a stream and shows a bounded
// number of rows, so that a million of them make a page no larger than a thousand do.
package report

import (
	"bufio"
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/summary"
)

//go:embed page.html
var pageTemplate string

// Page returns the report. All text from the input passes through html/template, so it stays text.
func Page(ctx context.Context, out string) ([]byte, error) {
	path := filepath.Join(out, summary.Name)
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no %s; run solve with -o %s first, or merge its shards", path, out)
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	s := newSurvey()
	err = eachLine(ctx, file, s.add)
	if s.findDuplicates(); err == nil && len(s.Duplicates) > 0 {
		err = eachLine(ctx, file, s.nameDuplicates)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, discover.Cause(err))
	}
	s.conclude()
	s.Title = filepath.Base(discover.Resolve(out))
	s.drawGallery(out)

	var page bytes.Buffer
	parsed, err := template.New("page").Funcs(template.FuncMap{"count": grouped, "share": share}).Parse(pageTemplate)
	if err == nil {
		err = parsed.Execute(&page, s)
	}
	return page.Bytes(), err
}

func eachLine(ctx context.Context, file *os.File, take func(summary.Line)) error {
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	for line, err := range summary.Lines(bufio.NewReaderSize(file, 1<<16)) {
		if err != nil || ctx.Err() != nil {
			return errors.Join(ctx.Err(), err)
		}
		take(line)
	}
	return nil
}

// grouped writes a count with its thousands set apart.
func grouped(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

func share(part, whole int) string {
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(max(whole, 1)))
}
