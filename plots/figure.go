// Package plots draws figures that go into a paper as they are.
//
// [Scaling], [Bars], [Cactus], [Profile], [Scatter], [Ratio], [Anytime] and [Tradeoff]
// draw records, [Layers] draws a census, [Solution] draws boards, and [Search] draws
// what searches expand in a small space. Each returns a [Figure], which writes
// itself as PDF, SVG or PNG, or its points as CSV; or an error that says why there
// is nothing sensible to draw. A [Request] draws results that are loaded already.
// [WritePage] and [WritePosthoc] write searches that one can step through.
//
// Figures are 3.3 or 7 inches wide, with text of 9 points and lines of half a
// point or more. The colour of each series has a contrast of 4.5:1 on white, and
// markers and dashes tell the series apart in grey. A built-in search looks the
// same in every figure; its sym twin is hollow and dashed. The same input gives
// the same bytes.
package plots

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
)

// A Format is a kind of file. Its value is the file's extension.
type Format string

// The formats.
const (
	PDF Format = "pdf" // with its text as outlines, so that it needs no fonts
	SVG Format = "svg" // with its text as text, and the glyphs for it
	PNG Format = "png" // at 300 DPI
	CSV Format = "csv" // the points that are drawn, one a row
)

// A Width is the room that a figure has on the page. The zero value chooses
// Column if that is enough, and otherwise Full.
type Width string

// The widths.
const (
	Column Width = "column" // 3.3 inches
	Full   Width = "full"   // 7 inches
)

// Options choose what a figure shows, and how wide it is. [Layers],
// [Solution] and [Search] read only Width.
type Options struct {
	// Metric is what is measured; the time if empty, but for a [Tradeoff]. Any name
	// that [results.Set.Metric] knows will do, such as that of a search's own counter.
	Metric bench.Metric
	// Puzzles, if set, keeps the records of these variants (shuttle:rules=free)
	// and instances (peg:5). A name that is neither stands for a whole family.
	// One that gives an aid (peg:5,prune=class) keeps only that aid's runs.
	Puzzles []string
	// Searches, if set, keeps these series, named as by [bench.Record.Series].
	// A name that is not a series stands for a search with any aids.
	Searches []string
	Width    Width
	// Gaps are the runs that the records still lack. The caption counts those that
	// the figure would show.
	Gaps []bench.Gap
	// Where, PoolOrders and Labels are as in a [results.Query].
	Where      []string
	PoolOrders bool
	Labels     map[string]string
	// Catalogue supplies what the records leave out. If nil, it is the built-in one.
	Catalogue *bench.Catalogue
	// X chooses the x axis. For [Scaling] it is the key of a numeric
	// [bench.Dimension], and size if empty. For [Anytime] it is time or expanded,
	// and for [Tradeoff] it is a metric.
	X string
	// Unsolved says which instances the means of [Scaling] and [Tradeoff] are over.
	// The other kinds refuse it.
	Unsolved results.Unsolved
	// Along is the key of the option that the lines of a [Tradeoff] follow. It is
	// needed only if several vary.
	Along string
}

// A Figure is laid out and ready to write.
type Figure struct {
	drawing paper.Drawing
	caption string
	// chart is what the drawing shows, if it has axes, and caution stands under it.
	chart   chart.Chart
	caution string
	// unplaced is the number of the chart's notes that have no room.
	unplaced int
	// subject words the chart's points, if they are of results.
	subject *subject
}

// Caption says in plain text what the figure shows and how it was computed. It
// ends with the [results.Set.Caution] of the records that the figure rests on,
// which is also drawn under it.
func (f *Figure) Caption() string { return f.caption }

// Write writes the figure. It writes nothing unless drawing succeeds.
func (f *Figure) Write(w io.Writer, format Format) (err error) {
	var data []byte
	switch format {
	case PDF:
		data, err = f.drawing.PDF()
	case SVG:
		data, err = f.drawing.SVG()
	case PNG:
		data, err = f.drawing.PNG()
	case CSV:
		data, err = f.csv()
	default:
		err = spec.Unknown("format", string(format), []string{string(PDF), string(SVG), string(PNG), string(CSV)})
	}
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// length returns the width in points; roomy says that a column is too little.
func (w Width) length(roomy bool) (vg.Length, error) {
	switch {
	case w == Full || w == "" && roomy:
		return chart.FullWidth, nil
	case w == Column || w == "":
		return chart.ColumnWidth, nil
	}
	return 0, spec.Unknown("width", string(w), []string{string(Column), string(Full)})
}

// figure sizes a chart's panels for the width, unless they are sized already,
// and lays it out. The sentences that are not empty are its caption.
func figure(c chart.Chart, width Width, sentences ...string) (f *Figure, err error) {
	if c.Width, err = width.length(len(c.Panels) > 1 || len(c.Legend.Entries) > 16); err != nil {
		return nil, err
	}
	columns, height := 1, 2*vg.Inch
	if n := len(c.Panels); c.Width == chart.FullWidth && n == 1 {
		height = 2.6 * vg.Inch
	} else if c.Width == chart.FullWidth {
		columns = 3
		if n == 2 || n == 4 {
			columns = 2
		}
	}
	c.Columns, c.PanelHeight = cmp.Or(c.Columns, columns), cmp.Or(c.PanelHeight, height)
	drawing, unplaced, err := c.Drawing()
	if err != nil {
		return nil, fmt.Errorf("the figure does not fit: %w; %s", err, remedy("choose fewer puzzles or searches", c.Width))
	}
	return &Figure{drawing: drawing, caption: join(sentences...), chart: c, unplaced: unplaced}, nil
}

// join puts together the sentences that are not empty.
func join(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

func remedy(advice string, width vg.Length) string {
	if width < chart.FullWidth {
		return advice + ", or the full width"
	}
	return advice
}

// when returns the sentence if it applies.
func when(applies bool, sentence string) string {
	if applies {
		return sentence
	}
	return ""
}
