package report

import (
	"bytes"
	"html/template"
	"io"
	"path/filepath"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/whole"
	"github.com/puzzlebench/puzzlebench/plots"
)

// A figure is one of the report's figures: first what to draw, then the result.
type figure struct {
	Name string
	draw func([]bench.Record, plots.Options) (*plots.Figure, error)
	opt  plots.Options
	// Formats are those of its files.
	Formats []plots.Format

	SVG     template.HTML
	Caption string
	// Refusal says why it was not drawn.
	Refusal string
}

// Wide reports whether the figure takes the page's whole width.
func (f *figure) Wide() bool { return f.opt.Width == plots.Full }

var pdfOnly = []plots.Format{plots.PDF}

func (v *variant) figures() []*figure {
	var figures []*figure
	for _, m := range metrics {
		f := &figure{Name: "scaling-" + m.Name + "-" + v.slug, draw: plots.Scaling, Formats: pdfOnly,
			opt: plots.Options{Metric: m.Metric, Puzzles: []string{v.name}, Width: plots.Column}}
		switch m.Metric {
		case bench.MetricExpanded:
			f.Formats = []plots.Format{plots.PDF, plots.PNG}
			figures = append(figures, f)
		case bench.MetricTime:
			f.Formats = []plots.Format{plots.PDF, plots.PNG}
			figures = slices.Insert(figures, 1, f)
		default:
			figures = append(figures, f)
		}
	}
	return append(figures, &figure{Name: "bars-expanded-" + v.slug, draw: plots.Bars, Formats: pdfOnly,
		opt: plots.Options{Metric: bench.MetricExpanded, Puzzles: []string{v.name}, Width: plots.Full}})
}

func overallFigures(all *overview) (figures []*figure) {
	both := func(kind string, draw func([]bench.Record, plots.Options) (*plots.Figure, error), width plots.Width, searches ...string) {
		for _, m := range []bench.MetricInfo{expandedMetric, timeMetric} {
			figures = append(figures, &figure{Name: kind + "-" + m.Name, draw: draw, Formats: pdfOnly,
				opt: plots.Options{Metric: m.Metric, Searches: searches, Width: width}})
		}
	}
	if len(all.variants) > 1 {
		both("scaling", plots.Scaling, plots.Full)
	}
	both("cactus", plots.Cactus, plots.Column)
	if len(all.ranked(all.series)) > 1 {
		both("profile", plots.Profile, plots.Column)
		both("scatter", plots.Scatter, plots.Column, all.duel()...)
	}
	return figures
}

// duel returns a baseline and a series to set against it, which differ in their
// search or their aids and not in both, if there are such. They are chosen by name,
// not by time, so that a figure in a paper keeps its subject from run to run.
func (l *lineup) duel() []string {
	for _, contest := range slices.Concat(l.contests(), l.aidContests(), [][]string{l.series}) {
		base := l.baseline(contest)
		for _, name := range contest {
			if name != base && l.Speedup(bench.MetricTime, base, name).Pairs > 0 {
				return []string{base, name}
			}
		}
	}
	return l.ranked(l.series)[:2]
}

// write draws the figure. One that makes no sense for the records is no
// failure: the page says why it is missing.
func (f *figure) write(dir string, r Results) error {
	f.opt.Gaps, f.opt.PoolOrders, f.opt.Labels, f.opt.Catalogue = r.Gaps, r.PoolOrders, r.Exhibits.LabelTexts(), r.Catalogue
	drawn, err := f.draw(r.Records, f.opt)
	if err != nil {
		f.Refusal = err.Error()
		return removeStale(filepath.Join(dir, f.Name), "pdf", "png")
	}
	return f.save(dir, drawn)
}

// save writes the figure's files, and keeps what the page shows of it.
func (f *figure) save(dir string, drawn *plots.Figure) error {
	stem := filepath.Join(dir, f.Name)
	for _, format := range f.Formats {
		if err := whole.Write(stem+"."+string(format), func(w io.Writer) error { return drawn.Write(w, format) }); err != nil {
			return err
		}
	}
	var svg bytes.Buffer
	if err := drawn.Write(&svg, plots.SVG); err != nil {
		return err
	}
	_, element, _ := bytes.Cut(svg.Bytes(), []byte("<svg"))
	f.SVG, f.Caption = template.HTML("<svg"+string(element)), drawn.Caption() // plots escapes all its text
	return nil
}
