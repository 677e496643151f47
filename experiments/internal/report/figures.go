package report

import (
	"html/template"
	"io"
	"path/filepath"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
	"github.com/puzzlebench/puzzlebench/plots"
)

// A figure is one of the report's figures: first what to draw, then the result.
type figure struct {
	Name    string
	request plots.Request
	// subject is the results that it is drawn from.
	subject *results.Set
	// Formats are those of its files.
	Formats []plots.Format

	drawn *plots.Figure
	SVG   template.HTML
	// Refusal says why it was not drawn.
	Refusal string
}

// Wide reports whether the figure takes the page's whole width.
func (f *figure) Wide() bool { return f.request.Width == plots.Full }

// Caption is that of a figure that was drawn.
func (f *figure) Caption() string { return f.drawn.Caption() }

func newFigure(kind string, m results.MetricInfo, width plots.Width, subject *results.Set, q results.Query) *figure {
	return &figure{
		Name:    kind + "-" + m.Name,
		subject: subject,
		request: plots.Request{Kind: kind, Query: q, Metric: m.Metric, Width: width},
		Formats: []plots.Format{plots.PDF},
	}
}

// mainMetrics have figures over all the results, and come first among a variant's.
var mainMetrics = []results.MetricInfo{expandedMetric, timeMetric}

func (v *variant) figures(q results.Query) (figures []*figure) {
	for _, m := range mainMetrics {
		f := newFigure("scaling", m, plots.Column, v.Set, q)
		f.Formats = append(f.Formats, plots.PNG)
		figures = append(figures, f)
	}
	for _, m := range metrics {
		if m.Metric != results.MetricExpanded && m.Metric != results.MetricTime {
			figures = append(figures, newFigure("scaling", m, plots.Column, v.Set, q))
		}
	}
	figures = append(figures, newFigure("bars", expandedMetric, plots.Full, v.Set, q))
	for _, f := range figures {
		f.Name += "-" + v.slug
	}
	return figures
}

func overallFigures(all *overview) (figures []*figure) {
	add := func(kind string, width plots.Width, searches ...string) {
		q := all.query
		q.Searches = searches
		for _, m := range mainMetrics {
			figures = append(figures, newFigure(kind, m, width, all.Set, q))
		}
	}
	if len(all.variants) > 1 {
		add("scaling", plots.Full)
	}
	add("cactus", plots.Column)
	if len(all.AllSeries().Ranked()) > 1 {
		add("profile", plots.Column)
		add("scatter", plots.Column, all.scatterPair()...)
	}
	return figures
}

// scatterPair returns a baseline and a series to set against it, which differ in their
// search or their aids and not in both, if there are such. They are chosen by name,
// not by time, so that a figure in a paper keeps its subject from run to run.
func (o *overview) scatterPair() []string {
	all := o.AllSeries()
	for _, block := range slices.Concat(o.Blocks(), o.AidBlocks(), []results.Block{all}) {
		base := block.Baseline()
		for _, series := range block {
			if base != nil && series != base && o.Speedup(results.MetricTime, base.Key, series.Key).Pairs > 0 {
				return []string{base.Key, series.Key}
			}
		}
	}
	searches := all.Ranked()
	return []string{searches[0].Key, searches[1].Key}
}

func (f *figure) files() (files []string) {
	for _, format := range f.Formats {
		files = append(files, "figures/"+f.Name+"."+string(format))
	}
	return files
}

// drawAndSave does not fail for a figure that makes no sense for the results: the
// page says why it is missing.
func (f *figure) drawAndSave(dir string) (err error) {
	f.drawn, err = f.request.Draw(f.subject)
	if err != nil {
		f.Refusal = err.Error()
		return remove(dir, f.files()...)
	}
	return f.save(dir)
}

// save writes the figure's files, and keeps what the page shows of it.
func (f *figure) save(dir string) error {
	for i, file := range f.files() {
		write := func(w io.Writer) error { return f.drawn.Write(w, f.Formats[i]) }
		if err := atomicfile.Write(filepath.Join(dir, file), write); err != nil {
			return err
		}
	}
	svg, err := f.drawn.InlineSVG(plots.Numbers{Measure: formatAlone, Factor: number.Factor})
	f.SVG = template.HTML(svg) // plots escapes all its text
	return err
}
