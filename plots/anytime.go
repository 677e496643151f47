package plots

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// Anytime draws the quality of the best solution so far against opt.X, which is
// "time" (the default) or "expanded". Quality is the least cost that any of the
// runs found on the instance, over the cost so far, and is 0 before the first
// solution. A curve is the mean over the instances on which every search was run
// and some search found a solution. A run that ended at a limit counts with what
// it had. opt.Metric is not read.
func Anytime(records []bench.Record, opt Options) (*Figure, error) {
	effort, err := bench.FindMetric(cmp.Or(opt.X, "time"), nil)
	if err != nil || effort.Metric != bench.MetricTime && effort.Metric != bench.MetricExpanded {
		return nil, bench.Unknown("x axis of anytime", opt.X, []string{"time", "expanded"})
	}
	opt.Metric = bench.MetricCost
	s, err := choose(records, opt)
	if err != nil {
		return nil, err
	}
	s.metric = effort
	uncounted := s.dropUncounted()
	if len(s.series) == 0 {
		return nil, errors.New("no search counts its expansions; draw the quality against time")
	}
	var (
		c      chart.Chart
		drawn  []*bench.Cell
		panels []scope
	)
	best := s.bestKnown()
	for _, own := range s.scopes() {
		instances := slices.DeleteFunc(s.shared(own.instances, own.series), func(in string) bool { _, ok := best[in]; return !ok })
		if len(instances) == 0 {
			continue
		}
		panels = append(panels, scope{instances, own.series})
		steps := chart.Steps{Top: 100}
		for _, name := range own.series {
			cells := s.cells(instances, name)
			drawn = append(drawn, cells...)
			steps.Series = append(steps.Series, chart.Series{Style: s.styles[name], Points: s.meanQuality(cells, best)})
		}
		x := chart.Axis{Label: effort.Label + " (" + countInstances(len(instances)) + ")", Unit: s.unit()}
		c.Panels = append(c.Panels, chart.Panel{X: x, Y: chart.Axis{Label: "Solution quality", Unit: chart.Percent}, Data: steps})
	}
	if drawn == nil {
		return nil, errors.New("no instance that every search was run on has a solution, so there is no quality to draw; raise the limits, or choose fewer searches")
	}
	s.keepSeriesOf(panels)
	c.Legend = s.legend(true)
	c.PanelHeight = stackedHeight(len(c.Panels), opt.Width)
	shown, proved := countProved(drawn, best)
	return figure(c, opt.Width,
		"Quality of the best solution so far against "+strings.ToLower(effort.Label)+": the mean over instances, each by the median of its repeats.",
		qualityRemark(shown, proved), when(slices.ContainsFunc(drawn, stopped), "A run that ended at a limit counts with what it had."),
		when(shown < len(s.Instances), "Left out: "+countInstances(len(s.Instances)-shown)+" with no known solution, or on which some search has no result."),
		when(uncounted, "Runs that do not count their expansions are left out."),
		s.panelsRemark(scopesRemark, panels), when(pooled(drawn), stepSpreadRemark), s.closing(drawn))
}

func stopped(c *bench.Cell) bool {
	return slices.ContainsFunc(c.Repeats, func(r *bench.Record) bool { return isLimit(r.Outcome) })
}

// holdsSolution reports whether a run ended with a solution that was accepted.
func holdsSolution(r *bench.Record) bool {
	return r.Cost != nil && r.Outcome != bench.Invalid && r.Outcome != bench.Refuted && r.Outcome != bench.Crashed
}

// dropUncounted leaves out the solutions that have no place on the x axis, and
// reports whether there are any.
func (s *selection) dropUncounted() (dropped bool) {
	uncounted := func(r *bench.Record) bool {
		_, ok := s.metric.Of(r)
		return !ok && holdsSolution(r) && (len(r.Incumbents) == 0 || r.Incumbents[len(r.Incumbents)-1].Expanded == 0)
	}
	lost, placed := map[string]bool{}, map[string]bool{}
	for _, c := range s.cells(s.Instances, s.series...) {
		if slices.ContainsFunc(c.Repeats, uncounted) {
			delete(s.results, c)
			lost[c.Series] = true
		} else if slices.ContainsFunc(c.Repeats, holdsSolution) {
			placed[c.Series] = true
		}
	}
	s.series = slices.DeleteFunc(s.series, func(name string) bool { return lost[name] && !placed[name] })
	return len(lost) > 0
}

// A bestCost is the least cost that is known for an instance.
type bestCost struct {
	cost   int
	proved bool
}

func (s *selection) bestKnown() map[string]bestCost {
	best := map[string]bestCost{}
	for _, c := range s.cells(s.Instances, s.series...) {
		for _, r := range c.Repeats {
			if !holdsSolution(r) {
				continue
			}
			known, ok := best[c.Instance]
			if !ok || *r.Cost < known.cost || *r.Cost == known.cost && !known.proved {
				best[c.Instance] = bestCost{*r.Cost, r.Optimal && r.Outcome == algos.Solved}
			}
		}
	}
	return best
}

func countProved(cells []*bench.Cell, best map[string]bestCost) (instances, proved int) {
	seen := map[string]bool{}
	for _, c := range cells {
		if !seen[c.Instance] && best[c.Instance].proved {
			proved++
		}
		seen[c.Instance] = true
	}
	return len(seen), proved
}

func qualityRemark(instances, proved int) string {
	const definition = " over the cost so far, and 0 before the first solution."
	if proved == instances {
		return "Quality is the optimal cost" + definition
	}
	return "Quality is the best cost that these runs found" + definition +
		fmt.Sprintf(" That best cost is not proved optimal on %d of %s.", instances-proved, countInstances(instances))
}

// A curve is a quality that is 0 until its first point, and has each point's Y
// from its X on.
type curve []chart.Point

func (c curve) at(x float64) float64 {
	i := sort.Search(len(c), func(i int) bool { return c[i].X > x })
	if i == 0 {
		return 0
	}
	return c[i-1].Y
}

// runQuality returns the curve of one run, which lasts until the run's end.
func (s *selection) runQuality(r *bench.Record, best int) (c curve) {
	end, ended := s.metric.Of(r)
	if !holdsSolution(r) {
		if ended && isLimit(r.Outcome) {
			return curve{{X: end}}
		}
		return nil
	}
	incumbents := r.Incumbents
	if len(incumbents) == 0 {
		incumbents = []bench.Incumbent{{Cost: *r.Cost, Expanded: r.Expanded, Seconds: r.Seconds}}
	}
	for _, incumbent := range incumbents {
		p := chart.Point{X: incumbent.Seconds, Y: 1}
		if s.metric.Metric == bench.MetricExpanded {
			p.X = float64(incumbent.Expanded)
		}
		if incumbent.Cost > best {
			p.Y = float64(best) / float64(incumbent.Cost)
		}
		c = append(c, p)
	}
	if last := c[len(c)-1]; ended && end > last.X {
		c = append(c, chart.Point{X: end, Y: last.Y})
	}
	return c
}

// cellQuality returns the median of a cell's repeats or, with their range, of its orders.
func (s *selection) cellQuality(c *bench.Cell, best int) curve {
	var curves []curve
	for _, order := range c.Orders {
		curves = append(curves, s.cellQuality(order, best))
	}
	if c.Orders == nil {
		for _, r := range c.Repeats {
			curves = append(curves, s.runQuality(r, best))
		}
	}
	merged := slices.Concat(curves...)
	slices.SortFunc(merged, func(a, b chart.Point) int { return cmp.Compare(a.X, b.X) })
	values := make([]float64, len(curves))
	for i, p := range merged {
		for k, own := range curves {
			values[k] = own.at(p.X)
		}
		y := median(values)
		merged[i] = chart.Point{X: p.X, Y: y, Lo: y, Hi: y}
		if c.Orders != nil {
			merged[i].Lo, merged[i].Hi = slices.Min(values), slices.Max(values)
		}
	}
	return merged
}

// meanQuality returns the mean of the cells' curves, in per cent.
func (s *selection) meanQuality(cells []*bench.Cell, best map[string]bestCost) []chart.Point {
	var rises []chart.Point
	for _, c := range cells {
		var last chart.Point
		for _, p := range s.cellQuality(c, best[c.Instance].cost) {
			rises = append(rises, chart.Point{X: p.X, Y: p.Y - last.Y, Lo: p.Lo - last.Lo, Hi: p.Hi - last.Hi})
			last = p
		}
	}
	return accumulate(rises, 100/float64(len(cells)))
}
