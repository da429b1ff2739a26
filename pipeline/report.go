package pipeline

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/outdir"
	"github.com/gridmill/gridmill/pipeline/internal/report"
)

// Report writes one self-contained page about the last finished run into its output folder, and returns its path.
func Report(ctx context.Context, out string) (string, error) {
	if err := outdir.Check(out, nil); err != nil {
		return "", classify(err)
	}
	page, err := report.Page(ctx, out)
	if err != nil {
		return "", err
	}
	path := filepath.Join(out, "report.html")
	if err := outdir.Replace(path, page); err != nil {
		return "", fmt.Errorf("cannot write %s: %w", path, discover.Cause(err))
	}
	return path, nil
}
