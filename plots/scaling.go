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

// Scaling draws a metric against size on a logarithmic axis, with a line for
// each search and a panel for each variant of a puzzle.
//
// Several instances of one size give their geometric mean. If a search did not
// finish one of them, it is marked at the edge for that size: a mean of the
// others would flatter it.
//
// With opt.X, that option takes the place of size, and all the points of a panel
// are means over the same instances.
func Scaling(records []bench.Record, opt Options) (*Figure, error) {
	if opt.X != "" && !strings.EqualFold(opt.X, "size") {
		return scalingByOption(records, opt)
	}
	s, err := choose(records, opt)
	if err != nil {
		return nil, err
	}
	c := chart.Chart{Legend: s.legend(true)}
	var several, split, dropped, disjoint bool
	var drawn []*bench.Cell
	for _, part := range s.Summary.ByVariant() {
		scopes := []scope{s.whole(part)}
		if s.aidsDifferWithinASize(part) {
			scopes = s.byInstancesOfAids(s.whole(part))
		}
		for _, scope := range scopes {
			l := s.lines(scope)
			if !slices.ContainsFunc(l.lines, func(l chart.Series) bool { return len(l.Points) > 0 }) {
				continue
			}
			drawn = append(drawn, l.used...)
			several = several || l.several
			disjoint = disjoint || l.disjoint
			dropped = dropped || l.dropped
			x := chart.Axis{Label: describe("Size", part.Cells[0].Record.Variant), Unit: chart.Integer}
			if len(scopes) > 1 {
				split = true
				x.Label += ", " + countInstances(len(scope.instances))
			}
			c.Panels = append(c.Panels, chart.Panel{X: x, Y: s.axis(part.Cells), Data: l.lines})
		}
	}
	c.PanelHeight = stackedHeight(len(c.Panels), opt.Width)
	return figure(c, opt.Width, s.metric.Label+" against size.", s.intervals(drawn),
		when(several, "Instances of one size give the geometric mean of their values and bounds."), when(several, s.zeros(drawn)),
		when(disjoint, "At some size the searches have no instance in common, so their points there cannot be compared."),
		when(dropped, "A mean leaves out the instances that some search of its panel has no result on."), when(split, scopesRemark), s.edge(drawn),
		when(len(s.series) > 1, sidewaysRemark), s.closing(drawn))
}

const sidewaysRemark = "Any lines that coincide are moved apart sideways."

func countInstances(n int) string { return fmt.Sprintf("%d instance%s", n, when(n != 1, "s")) }

// bySize groups instances by their size.
func (s *selection) bySize(instances []string) map[int][]string {
	groups := map[int][]string{}
	for _, in := range instances {
		for _, name := range s.Series {
			if c := s.Cell(in, name); c != nil {
				groups[c.Record.Size] = append(groups[c.Record.Size], in)
				break
			}
		}
	}
	return groups
}

// aidsDifferWithinASize reports whether two aids were run on different instances
// of one size. An aid that was not run on a size at all just has a shorter line.
func (s *selection) aidsDifferWithinASize(part *bench.Summary) bool {
	scopes := s.byAids(s.whole(part))
	if len(scopes) < 2 {
		return false
	}
	first := map[int][]string{}
	for _, scope := range scopes {
		for size, instances := range s.bySize(scope.instances) {
			if first[size] != nil && !slices.Equal(first[size], instances) {
				return true
			}
			first[size] = instances
		}
	}
	return false
}

// sizeLines are the lines of one panel.
type sizeLines struct {
	lines chart.Lines
	// used are the cells that they rest on.
	used []*bench.Cell
	// several says that a size has several instances, and dropped that its means leave some out.
	several, dropped bool
	// disjoint says that the searches have no instance of some size in common.
	disjoint bool
}

func (s *selection) lines(scope scope) (l sizeLines) {
	bySize := s.bySize(scope.instances)
	l.lines = make(chart.Lines, len(s.series))
	for _, size := range slices.Sorted(maps.Keys(bySize)) {
		instances := bySize[size]
		l.several = l.several || len(instances) > 1
		present := slices.DeleteFunc(slices.Clone(scope.series), func(name string) bool {
			return !slices.ContainsFunc(instances, func(in string) bool { _, ok := s.result(in, name); return ok })
		})
		// Means compare only over the same instances, if there are any such.
		// A bound takes none from the searches.
		shared := s.shared(instances, s.ranked(present))
		if len(shared) == 0 {
			shared, l.disjoint = instances, true
		}
		l.dropped = l.dropped || len(shared) < len(instances)
		for i, name := range s.series {
			l.lines[i].Style = s.styles[name]
			if !slices.Contains(present, name) || s.isBound(name) && len(s.cells(shared, name)) < len(shared) {
				continue
			}
			cells := slices.DeleteFunc(s.cells(instances, name), func(c *bench.Cell) bool { return s.results[c].Median != unsolved })
			if len(cells) == 0 {
				cells = s.cells(shared, name)
			}
			l.used = append(l.used, cells...)
			p := s.geometricMean(cells)
			p.X = float64(size)
			l.lines[i].Points = append(l.lines[i].Points, p)
		}
	}
	return l
}

// shared returns the instances on which all the series have a result.
func (s *selection) shared(instances, series []string) []string {
	return slices.DeleteFunc(slices.Clone(instances), func(in string) bool {
		return slices.ContainsFunc(series, func(name string) bool { _, ok := s.result(in, name); return !ok })
	})
}

// geometricMean is unsolved if any of the cells is: a limit is never averaged in.
func (s *selection) geometricMean(cells []*bench.Cell) chart.Point {
	var medians, lows, highs []float64
	for _, c := range cells {
		e := s.results[c]
		if e.Median == unsolved {
			return chart.Point{Y: unsolved}
		}
		medians, lows, highs = append(medians, e.Median), append(lows, e.Low), append(highs, e.High)
	}
	mean := func(values []float64) float64 {
		if slices.Min(values) == slices.Max(values) {
			return values[0] // exactly, and zero too
		}
		sum := 0.0
		for _, v := range values {
			sum += math.Log(max(v, s.metric.Unit.Least()))
		}
		return math.Exp(sum / float64(len(values)))
	}
	return chart.Point{Y: mean(medians), Lo: mean(lows), Hi: mean(highs)}
}
