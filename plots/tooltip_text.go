package plots

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/internal/words"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// A tip words one point as a line of a tooltip. Only a web page asks for it.
type tip func(*wording) string

func (s *subject) addTip(t tip) chart.Tip {
	s.tips = append(s.tips, t)
	return chart.Tip(len(s.tips) - 1)
}

// A wording has what the tips of one figure share.
type wording struct {
	*subject
	Numbers
	// names are kept by key, as finding one reads all the cells of its series.
	names map[string]string
}

func newWording(s *subject, numbers Numbers) *wording {
	return &wording{s, numbers, map[string]string{}}
}

// fields joins those that are not empty. Names hold commas and colons, so those cannot part them.
func fields(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " · ")
}

func (w *wording) name(series *results.Series) string {
	if _, known := w.names[series.Key]; !known {
		w.names[series.Key] = w.nameOf(series)
	}
	return w.names[series.Key]
}

// searchOf names a cell's search in full, where the line of a sweep lacks the option.
func (w *wording) searchOf(c *results.Cell) string { return w.name(w.set.SeriesOf(c)) }

// reading gives the value of one cell. For a run that a limit stopped, it is what
// a mean would count it with.
func (w *wording) reading(r *results.Readings, c *results.Cell) string {
	value := "none"
	if e, _ := r.Of(c); !r.IsUnfinished(c) {
		value = w.Measure(e.Median, r.Metric)
	} else if e, ok := (results.Method{Unsolved: results.UnsolvedAtLimit}).Figure(c, r.Metric); ok {
		value = "at least " + w.Measure(e.Median, r.Metric)
	}
	switch {
	case c.Unsolved():
		return value + " (" + string(c.Record.Outcome) + ")"
	case c.Pooled() && !r.Metric.IsCoverage():
		return fmt.Sprintf("%s (median of %d orders)", value, len(c.Orders))
	}
	return value
}

// cellTip is that of a point which stands for one cell.
func cellTip(c *results.Cell) tip {
	return func(w *wording) string {
		texts := []string{w.searchOf(c), c.Instance}
		for _, r := range w.readings() {
			texts = append(texts, r.Metric.Label+": "+w.reading(r, c))
		}
		return fields(texts...)
	}
}

// scatterTip is that of a point which stands for two searches on one instance.
func scatterTip(baseline, other *results.Cell, _ chart.Point) tip {
	return func(w *wording) string {
		valueOf := func(c *results.Cell) string { return w.searchOf(c) + ": " + w.reading(w.Readings, c) }
		return fields(baseline.Instance, w.Metric.Label, valueOf(baseline), valueOf(other))
	}
}

// ratioTip adds the point's ratio. In a band for unfinished runs its Y is only a place.
func ratioTip(baseline, other *results.Cell, p chart.Point) tip {
	return func(w *wording) string {
		ratio := "no ratio"
		if !w.IsUnfinished(baseline) && !w.IsUnfinished(other) {
			ratio = w.searchOf(other) + " / " + w.searchOf(baseline) + ": " + w.Factor(p.Y)
		}
		return fields(scatterTip(baseline, other, p)(w), ratio)
	}
}

// meanTip is that of a point which has an average for each of [subject.readings]. place
// says where in a sweep it stands, if anywhere.
func meanTip(place string, averages ...results.Point) tip {
	tried := averages[0].Tried
	if len(tried) == 1 {
		return cellTip(tried[0])
	}
	return func(w *wording) string {
		variant := w.set.VariantOf(tried[0])
		if w.how.Along != nil {
			variant = w.how.Along.OutOf(variant)
		}
		texts := []string{w.searchOf(tried[0]), w.set.LabelVariant(variant).String() + when(place != "", " at "+place)}
		for i, r := range w.readings() {
			texts = append(texts, r.Metric.Label+": "+w.average(r.Metric, averages[i]))
		}
		return fields(append(texts, unsolvedAmong(tried))...)
	}
}

func (w *wording) average(m results.MetricInfo, p results.Point) string {
	tried := countInstances(len(p.Tried))
	if !p.Given {
		return "no mean over its " + tried
	}
	value := when(p.AtLeast, "at least ") + w.Measure(p.Value, m)
	switch {
	case m.IsCoverage():
		return value + " of " + tried
	case len(p.Cells) == 1:
		return fmt.Sprintf("%s (on %s alone, of %s)", value, p.Cells[0].Instance, tried)
	case len(p.Cells) < len(p.Tried):
		return fmt.Sprintf("%s (geometric mean over %d of %s)", value, len(p.Cells), tried)
	}
	return value + " (geometric mean over " + tried + ")"
}

// unsolvedAmong explains a point's mark at the edge.
func unsolvedAmong(cells []*results.Cell) string {
	const maxNamed = 3
	var names []string
	for _, c := range cells {
		if c.Unsolved() {
			names = append(names, c.Instance+" ("+string(c.Record.Outcome)+")")
		}
	}
	if len(names) > maxNamed {
		return "unsolved: " + countInstances(len(names))
	}
	return when(names != nil, "unsolved: "+words.List(names))
}

// A level is the height Y of a curve, which it has from X on.
type level struct {
	X, Y float64
	// before says that it holds up to X instead. X is [results.Unfinished] if the curve never rises.
	before bool
	// cells are those that the curve is over.
	cells []*results.Cell
}

// A levelText words a level for one kind of curve.
type levelText func(*wording, level) string

func levelTip(series *results.Series, text levelText, l level) tip {
	return func(w *wording) string { return fields(w.name(series), text(w, l)) }
}

// instances counts those that the curve is over, and names a lone one.
func (l level) instances() string {
	if len(l.cells) == 1 {
		return "1 instance (" + l.cells[0].Instance + ")"
	}
	return countInstances(len(l.cells))
}

// budget says at which X the level holds. reached stands before an X that the curve has reached.
func (l level) budget(reached string, write func(float64) string) string {
	switch {
	case l.X == results.Unfinished:
		return "any"
	case l.before:
		return "below " + write(l.X)
	}
	return reached + " " + write(l.X)
}

func (w *wording) measure(v float64) string { return w.Measure(v, w.Metric) }

func cactusText(w *wording, l level) string {
	return fields(fmt.Sprintf("%.0f of %s solved", l.Y, l.instances()),
		w.Metric.Label+" per instance: "+l.budget("at most", w.measure))
}

func profileText(w *wording, l level) string {
	return fields(percent(l.Y)+" of "+l.instances(),
		w.Metric.Label+" over the "+w.ranking("best", "least")+": "+l.budget("at most", w.Factor))
}

func anytimeText(w *wording, l level) string {
	return fields("mean over "+l.instances(), "Solution quality: "+percent(l.Y),
		w.Metric.Label+": "+l.budget("from", w.measure))
}

// percent writes 100% only for the whole.
func percent(v float64) string {
	const rounding = 1e-9
	text := strconv.FormatFloat(v, 'f', 1, 64)
	if text == "100.0" && v < 100-rounding {
		return "over 99.9%"
	}
	return strings.TrimSuffix(text, ".0") + "%"
}
