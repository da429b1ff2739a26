package report

import (
	"encoding/base64"
	"html/template"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gridmill/gridmill/formats"
	"github.com/gridmill/gridmill/pipeline/internal/discover"
	"github.com/gridmill/gridmill/pipeline/internal/disk"
)

const (
	mostShown = 24
	// mostTried is how many puzzles of a kind are looked at, since not all can be drawn.
	mostTried      = 48
	largestPicture = 150 << 10 // bytes
	galleryBytes   = 1 << 20
	largestSketch  = 1 << 22 // cells
	largestText    = 40 * 40 // cells
)

// A picture is an image, or else a drawing in text.
type picture struct {
	Image template.URL
	Text  string
}

// drawGallery takes puzzles from the kinds in turn.
func (s *survey) drawGallery(out string) {
	budget := galleryBytes
	for turn := range mostTried {
		for _, kind := range s.Kinds {
			if turn >= len(kind.shown) || len(s.Gallery) == mostShown || budget < 0 {
				continue
			}
			p := kind.shown[turn]
			if p.Picture = draw(out, &p); p.Picture != (picture{}) {
				s.Gallery, budget = append(s.Gallery, p), budget-len(p.Picture.Image)-len(p.Picture.Text)
			}
		}
	}
}

// draw prefers the picture that the run wrote, and otherwise goes by the annotated file.
func draw(out string, p *puzzle) picture {
	rel, record := p.ID, 0
	if at := strings.LastIndexByte(rel, '#'); at >= 0 {
		if n, err := strconv.Atoi(rel[at+1:]); err == nil {
			rel, record = rel[:at], n
		}
	}
	if name := discover.PictureName(rel, record); filepath.IsLocal(name) {
		if png, err := disk.ReadFile(filepath.Join(out, name), largestPicture); err == nil {
			return embed(png)
		}
	}
	if !filepath.IsLocal(p.output) || p.cells > largestSketch || record > 10_000 {
		return picture{}
	}
	file, err := disk.Open(filepath.Join(out, p.output))
	if err != nil {
		return picture{}
	}
	defer file.Close()
	lines := formats.Redraw(formats.Source{Name: p.output, Reader: &file, Size: file.Size, Config: &formats.Config{Limits: formats.DefaultLimits()}}, max(record, 1), p.rows)
	if png, ok := formats.Sketch(lines); ok && p.hasRoute && len(png) <= largestPicture {
		return embed(png)
	}
	if text := strings.Join(lines, "\n"); p.cells <= largestText && len(text) < 8*largestText {
		return picture{Text: text}
	}
	return picture{}
}

func embed(png []byte) picture {
	return picture{Image: template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(png))} //nolint:gosec // base64 holds no markup
}
