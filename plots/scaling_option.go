package plots

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// A sweep is a selection with a numeric option on the x axis. Its series are
// its lines, which are the searches and their aids less that option.
type sweep struct {
	*selection
	x *bench.Dimension
	// option is the key of x, less "puzzle." or "search.".
	option string
	// panels holds the points of each variant, less the option.
	panels map[string]map[position]sample
	// lacking says that some results are left out, as their puzzle has no such option.
	lacking bool
}

// A position is a line with the index of a value of x.
type position struct {
	line  string
	value int
}

// A sample holds the cells of one point, by their instance less the option.
type sample map[string]*bench.Cell

func scalingByOption(records []bench.Record, opt Options) (*Figure, error) {
	w, err := newSweep(records, opt)
	if err != nil {
		return nil, err
	}
	var (
		c              chart.Chart
		drawn          []*bench.Cell
		several, level bool
		dropped        int
	)
	for _, variant := range slices.Sorted(maps.Keys(w.panels)) {
		points := w.panels[variant]
		instances, all := w.comparable(points)
		if len(instances) == 0 {
			return nil, fmt.Errorf("no instance of %s was run at every %s by every search, so the points cannot be compared; choose fewer searches or values", variant, w.x.Key)
		}
		lines, used := w.lines(points, instances)
		drawn = append(drawn, used...)
		several = several || len(instances) > 1
		dropped += all - len(instances)
		for p := range points {
			level = level || !w.x.Values[p.value].Numeric
		}
		x := chart.Axis{Label: describe(w.x.Key, variant) + ", " + countInstances(len(instances)), Unit: unitOf(w.numbers(points))}
		y := w.axis(used)
		if w.metric.Metric == bench.MetricCost {
			y.Unit = chart.Decimal // an option changes costs by a few per cent
		}
		c.Panels = append(c.Panels, chart.Panel{X: x, Y: y, Data: lines})
	}
	c.Legend = w.legend(true)
	c.PanelHeight = stackedHeight(len(c.Panels), opt.Width)
	return figure(c, opt.Width, w.metric.Label+" against "+w.x.Key+".", w.intervals(drawn),
		when(several, "Each point of a panel is the geometric mean over the same instances."), when(several, w.zeros(drawn)),
		when(dropped > 0, "Left out: "+countInstances(dropped)+" that no point solved, or that some point has no result on."),
		when(w.lacking, "Puzzles that have no "+w.x.Key+" are left out."),
		when(level, "A search that has no "+w.x.Key+" is a level line."),
		when(w.axis(drawn).Beyond != "", "A point with a run that did not finish is marked at the edge."),
		when(len(w.series) > 1, sidewaysRemark), w.closing(drawn))
}

func newSweep(records []bench.Record, opt Options) (*sweep, error) {
	// A search that is named without aids must keep all the values of an aid on the axis.
	query := opt.query()
	query.DefaultAids = false
	s, x, err := chooseWithKey(records, opt, query)
	if err == nil && !x.OfAids && len(opt.Searches) > 0 {
		s, x, err = chooseWithKey(records, opt, opt.query())
	}
	if err != nil {
		return nil, err
	}
	rest, err := s.Dimensions(x.Key, "search")
	if err != nil {
		return nil, err
	}
	w := &sweep{selection: s, x: x, option: x.Key[strings.LastIndex(x.Key, ".")+1:], panels: map[string]map[position]sample{}}
	w.group(rest[1])
	if len(w.panels) == 0 {
		return nil, fmt.Errorf("no run that has the option %s gives a figure for %s; choose another metric or key", x.Key, strings.ToLower(s.metric.Label))
	}
	return w, w.checkLegend()
}

// chooseWithKey also returns the dimension opt.X, which must have two numbers or more.
func chooseWithKey(records []bench.Record, opt Options, query bench.Query) (*selection, *bench.Dimension, error) {
	s, err := chooseBy(records, opt.Metric, query)
	if err != nil {
		return nil, nil, err
	}
	dimensions, err := s.Dimensions(opt.X)
	if err != nil {
		return nil, nil, err
	}
	x := dimensions[0]
	var numbers []float64
	for _, v := range x.Values {
		switch {
		case v.Numeric && math.Abs(v.Number) < chart.Largest:
			numbers = append(numbers, v.Number)
		case v.Numeric:
			return nil, nil, fmt.Errorf("%s=%s is too large for an axis, which ends at %g; filter it out", x.Key, v.Text, chart.Largest)
		case v.Text != "":
			return nil, nil, fmt.Errorf("the x axis needs numbers, and %s is %.60q in some results; choose a numeric option, or filter those out", x.Key, v.Text)
		}
	}
	if len(numbers) < 2 {
		return nil, nil, fmt.Errorf("the x axis needs two values of %s or more, and the results that are kept have %d; run a sweep, and name all of it in a filter, as in astar:weight=1+2", x.Key, len(numbers))
	}
	return s, x, nil
}

// group sorts the cells into points, and puts the lines in place of the series.
func (w *sweep) group(search *bench.Dimension) {
	cells, names := map[string][]*bench.Cell{}, map[string]string{}
	for _, c := range w.cells(w.Instances, w.series...) {
		value := w.x.Index(c)
		if !w.x.OfSearch && !w.x.Values[value].Numeric {
			w.lacking = true
			continue
		}
		own := search.Values[search.Index(c)]
		given := bench.ParseLabel(w.lessOption("aids:" + c.Record.Aids)).Items()
		line := strings.TrimSpace(own.Text + " " + given)
		cells[line], names[line] = append(cells[line], c), own.Label

		variant, p := w.lessOption(c.Record.Variant), position{line, value}
		if w.panels[variant] == nil {
			w.panels[variant] = map[position]sample{}
		}
		if w.panels[variant][p] == nil {
			w.panels[variant][p] = sample{}
		}
		w.panels[variant][p][w.lessOption(c.Instance)] = c
	}
	var except []string
	if !w.x.OfSearch {
		except = []string{w.option}
	}
	for line, own := range cells {
		names[line] = strings.TrimSpace(names[line] + " " + w.AidsName(own, except...))
	}
	w.setSeries(cells, names, slices.Collect(maps.Keys(cells)))
}

// lessOption returns a puzzle's label without the option that is on the axis.
func (w *sweep) lessOption(text string) string {
	if w.x.OfSearch {
		return text
	}
	label := bench.ParseLabel(text)
	label.Options = slices.DeleteFunc(label.Options, func(o bench.Setting) bool { return o.Key == w.option })
	if w.option == "board" {
		label.Word = ""
	}
	return label.String()
}

// comparable returns the instances on which every point has a result, and the
// number of all. Those that no point solved would put every point at the edge,
// so they are left out, unless there are no others.
func (w *sweep) comparable(points map[position]sample) (instances []string, all int) {
	results, solved := map[string]int{}, map[string]bool{}
	searches := 0
	onlyBounds := !slices.ContainsFunc(slices.Collect(maps.Keys(points)), func(p position) bool { return !w.isBound(p.line) })
	for p, cells := range points {
		if w.isBound(p.line) && !onlyBounds {
			continue
		}
		searches++
		for in, c := range cells {
			results[in]++
			solved[in] = solved[in] || w.results[c].Median != unsolved
		}
	}
	instances = slices.DeleteFunc(slices.Sorted(maps.Keys(results)), func(in string) bool { return results[in] < searches })
	if slices.ContainsFunc(instances, func(in string) bool { return solved[in] }) {
		instances = slices.DeleteFunc(instances, func(in string) bool { return !solved[in] })
	}
	return instances, len(results)
}

// numbers returns the values of x that a panel has, in order.
func (w *sweep) numbers(points map[position]sample) (numbers []float64) {
	for p := range points {
		if v := w.x.Values[p.value]; v.Numeric {
			numbers = append(numbers, v.Number)
		}
	}
	if numbers == nil { // it has level lines only, which span the other panels' values
		for _, v := range w.x.Values {
			if v.Numeric {
				numbers = append(numbers, v.Number)
			}
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// lines returns a panel's lines, and the cells that they rest on.
func (w *sweep) lines(points map[position]sample, instances []string) (lines chart.Lines, used []*bench.Cell) {
	numbers := w.numbers(points)
	for _, name := range w.series {
		line := chart.Series{Style: w.styles[name]}
		for i, v := range w.x.Values {
			var cells []*bench.Cell
			for _, in := range instances {
				if c := points[position{name, i}][in]; c != nil {
					cells = append(cells, c)
				}
			}
			if len(cells) < len(instances) {
				continue
			}
			used = append(used, cells...)
			places := []float64{v.Number}
			if !v.Numeric {
				places = slices.Compact([]float64{numbers[0], numbers[len(numbers)-1]})
			}
			p := w.geometricMean(cells)
			for _, p.X = range places {
				line.Points = append(line.Points, p)
			}
		}
		lines = append(lines, line)
	}
	return lines, used
}

// unitOf chooses an axis for rising numbers. It is logarithmic where a linear
// one would crowd half of them into its first tenth.
func unitOf(numbers []float64) chart.Unit {
	least, middle, most := numbers[0], numbers[(len(numbers)-1)/2], numbers[len(numbers)-1]
	switch {
	case least > 0 && len(numbers) > 2 && middle-least < (most-least)/10:
		return chart.Count
	case slices.ContainsFunc(numbers, func(v float64) bool { return v != math.Trunc(v) }):
		return chart.Decimal
	}
	return chart.Integer
}
