package plots

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// Tradeoff draws opt.Metric, which is the expansions if empty, against the metric opt.X,
// which is the suboptimality if empty. It has a line for each search, with a point for
// each value of the option that is swept, and a panel for each variant of a puzzle.
// A search that has no such option is a lone point.
//
// A point is a geometric mean, over the instances that opt.Unsolved chooses.
func Tradeoff(records []bench.Record, opt Options) (*Figure, error) {
	return opt.draw("tradeoff", records)
}

func tradeoff(all *results.Set, req Request) (*Figure, error) {
	w, err := newTradeoff(all, req)
	if err != nil {
		return nil, err
	}
	made := newMeans(w.subject)
	aids, err := w.moveAidsToPanels()
	if err != nil {
		return nil, err
	}
	c := chart.Chart{Legend: w.legend(true)}
	lone := false
	for _, panel := range w.panels() {
		drawn, err := w.tradeoffPanel(panel, aids[panel.variant.String()], made)
		if err != nil {
			return nil, err
		}
		c.Panels = append(c.Panels, drawn)
		lone = lone || panel.lacksOption()
	}
	c.PanelHeight = tradeoffHeight(len(c.Panels), req.Width)
	var along string
	if w.x != nil {
		along = "The number beside a point is its " + w.x.Key + "." +
			when(lone, " A search that has no "+w.x.Key+" is a lone point.") + when(w.lacking, " "+w.lackingRemark())
	}
	return made.figure(c, req.Width,
		w.Metric.Label+" against "+strings.ToLower(w.beside.Metric.Label)+".", along,
		made.remarks("all the points of its panel"),
		unpairedRemark(w.how, w.beside.Metric, w.Metric))
}

// newTradeoff reads both metrics, and finds the option that is swept unless the request names it.
func newTradeoff(all *results.Set, req Request) (*sweep, error) {
	req.Metric = cmp.Or(req.Metric, results.MetricExpanded)
	x, err := all.Metric(cmp.Or(req.X, string(results.MetricSuboptimality)))
	if err != nil {
		return nil, fmt.Errorf("the x of a tradeoff is a metric, and along names the option that is swept: %w", err)
	}
	if y, err := all.Metric(string(req.Metric)); err == nil && x.Metric == y.Metric {
		return nil, fmt.Errorf("a tradeoff needs two metrics, and both of its axes have %s; "+
			"choose another x or metric, such as suboptimality against expanded", x.Name)
	}
	req.DefaultAids = false
	set, err := all.Select(req.Query)
	if err != nil {
		return nil, err
	}
	// A search that is named without aids has its default ones, if a panel has a choice.
	req.DefaultAids = slices.ContainsFunc(set.ByVariant(), func(part *results.Set) bool {
		return len(part.AllSeries().ByAids()) > 1
	})
	key := req.Along
	if key == "" {
		if key, err = sweptKey(all, req.Query); err != nil {
			return nil, err
		}
	}
	if key != "" {
		return newSweep(all, req, key, x)
	}
	s, err := read(all, req, x)
	if err != nil {
		return nil, err
	}
	return &sweep{subject: s}, s.setStyles()
}

// sweptKey returns the one numeric option that varies, or "" if none does.
func sweptKey(all *results.Set, q results.Query) (string, error) {
	// If nothing varies under the default aids, an aid may be what is swept.
	for _, q.DefaultAids = range []bool{q.DefaultAids, false} {
		set, err := all.Select(q)
		if err != nil {
			return "", err
		}
		switch keys := set.SweptKeys(); {
		case len(keys) == 1:
			return keys[0], nil
		case len(keys) > 1:
			return "", fmt.Errorf("several options vary (%s), and a line follows one; name it with along, "+
				"or keep one value of each of the others with a filter", strings.Join(keys, ", "))
		}
	}
	return "", nil
}

// moveAidsToPanels gives a search one line for all panels, if the aids differ only from
// panel to panel, as each domain's heuristic does. It returns their labels by variant.
func (w *sweep) moveAidsToPanels() (map[string]string, error) {
	labels := map[string]string{}
	for _, panel := range w.panels() {
		first := w.Series[panel.places[0].line]
		for _, place := range panel.places {
			if w.Series[place.line].Aids != first.Aids {
				return nil, nil
			}
		}
		labels[panel.variant.String()] = when(first.Aids != "", first.AidsLabel)
	}
	w.Series = w.set.WithoutAids(w.Series)
	return labels, w.setStyles()
}

func (w *sweep) tradeoffPanel(panel *sweepPanel, aids string, made *means) (chart.Panel, error) {
	xs := w.beside.Points(panel.entrants, w.how, w.Metric)
	ys := w.Points(panel.entrants, w.how, w.beside.Metric)
	// The caption and the title count the instances of a mean, and of two means that with more.
	main, mainIsX := ys, w.Metric.IsCoverage() || xs.Common > ys.Common
	if mainIsX {
		main = xs
	}
	if err := w.checkShared(panel, main); err != nil {
		return chart.Panel{}, err
	}
	made.add(main)
	made.disjoint = made.disjoint || xs.Disjoint || ys.Disjoint
	paths := chart.Paths(w.emptyLines())
	for i, place := range panel.places {
		if !xs.Points[i].Drawn() || !ys.Points[i].Drawn() {
			continue
		}
		x, y := made.point(xs, i), made.point(ys, i)
		p := y
		if mainIsX {
			p.Origin, p.Note = x.Origin, x.Note
		}
		p.X, p.Left, p.Right, p.AtLeastX = x.Y, x.Lo, x.Hi, x.AtLeastY
		p.AlsoBeyond = x.AlsoBeyond && y.AlsoBeyond // or else one of its coordinates tells of the failure
		p.Tip = w.addTip(meanTip(w.setting(place), ys.Points[i], xs.Points[i]))
		made.drawn(p)
		if place.x.Numeric {
			p.Sweep, p.Swept = place.x.Number, true
			p.Note = place.x.Label + when(p.Note != "", " ("+p.Note+")")
		}
		paths[place.line].Points = append(paths[place.line].Points, p)
	}
	title, cells := join(w.set.LabelVariant(panel.variant).String(), aids)+", "+countCompared(main), panel.cells()
	if !w.how.Pairs(w.Metric, w.beside.Metric) && xs.Common > 0 && ys.Common > 0 && xs.Common != ys.Common {
		title += fmt.Sprintf(" (%d in common)", min(xs.Common, ys.Common))
	}
	return chart.Panel{
		Title: title, Data: paths,
		X: w.sweptAxis(w.beside.Metric, cells, main), Y: w.sweptAxis(w.Metric, cells, main),
	}, nil
}

// unpairedRemark says how the two coordinates of a point differ in their instances, if they do.
func unpairedRemark(how results.Method, x, y results.MetricInfo) string {
	switch {
	case how.Pairs(x, y):
		return ""
	case x.IsCoverage() || y.IsCoverage():
		return "The number solved is out of all the instances that a search was run on."
	case x.Effort:
		x = y
	}
	return "No limit bounds " + strings.ToLower(x.Label) +
		", so that mean is over the instances that all the points of a panel solved in common."
}

// tradeoffHeight leaves a panel as much room for its numbers as a page allows.
func tradeoffHeight(panels int, width Width) vg.Length {
	switch {
	case panels == 1 && width == Full:
		return 3.2 * vg.Inch
	case panels > 3 && width == Column:
		return 1.95 * vg.Inch
	case panels > 9:
		return 0
	}
	return 2.4 * vg.Inch
}
