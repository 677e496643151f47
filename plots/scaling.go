package plots

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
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
func Scaling(records []bench.Record, opt Options) (*Figure, error) { return scaling(opt.load(records)) }

func scaling(all *results.Set, req Request) (*Figure, error) {
	if req.X != "" && !strings.EqualFold(req.X, "size") {
		return scalingByOption(all, req)
	}
	s, err := choose(all, req)
	if err != nil {
		return nil, err
	}
	c := chart.Chart{Legend: s.legend(true)}
	var made sizeMeans
	split := false
	for _, part := range s.set.ByVariant() {
		whole := s.scopeOf(part.Instances, s.Series)
		scopes := []scope{whole}
		if s.aidsDifferWithinASize(whole) {
			scopes = s.byInstancesOfAids(whole)
		}
		for _, own := range scopes {
			if own.series == nil {
				continue
			}
			x := chart.Axis{Label: s.describe("Size", part.Variant()), Unit: chart.Integer}
			if len(scopes) > 1 {
				split = true
				x.Label += ", " + countInstances(len(own.instances))
			}
			c.Panels = append(c.Panels, chart.Panel{X: x, Y: s.axis(part.Cells), Data: s.linesBySize(own, &made)})
		}
	}
	c.PanelHeight = stackedHeight(len(c.Panels), req.Width)
	f, err := s.figure(c, req.Width, made.cells,
		s.Metric.Label+" against size.",
		s.intervals(made.cells),
		when(made.several, "Instances of one size give the geometric mean of their values and bounds."),
		when(made.several, s.zeros(made.cells)),
		when(made.disjoint,
			"At some size the searches have no instance in common, so their points there cannot be compared."),
		when(made.dropped, "A mean leaves out the instances that some search of its panel has no result on."),
		when(split, scopesRemark),
		s.edge(made.cells),
		when(len(s.Series) > 1, sidewaysRemark))
	if err != nil && len(s.set.PoolBoards().ByVariant()) < len(s.set.ByVariant()) {
		err = fmt.Errorf("%w; each board has a panel, unless the boards are pooled", err)
	}
	return f, err
}

// bySize groups instances by their size.
func (s *subject) bySize(instances []string) map[int][]string {
	groups := map[int][]string{}
	for _, instance := range instances {
		for _, series := range s.set.Series {
			if c := s.set.Cell(instance, series); c != nil {
				groups[c.Record.Size] = append(groups[c.Record.Size], instance)
				break
			}
		}
	}
	return groups
}

// aidsDifferWithinASize reports whether two aids were run on different instances
// of one size. An aid that was not run on a size at all just has a shorter line.
func (s *subject) aidsDifferWithinASize(all scope) bool {
	first := map[int][]string{}
	for _, own := range s.byAids(all) {
		for size, instances := range s.bySize(own.instances) {
			if first[size] != nil && !slices.Equal(first[size], instances) {
				return true
			}
			first[size] = instances
		}
	}
	return false
}

// sizeMeans is what a caption must say of the points that were made.
type sizeMeans struct {
	// cells are those that they rest on.
	cells []*results.Cell
	// several says that a size has several instances, and dropped that its means leave some out.
	several, dropped bool
	// disjoint says that the searches have no instance of some size in common.
	disjoint bool
}

// linesBySize returns the lines of one panel, and adds their points to made.
func (s *subject) linesBySize(panel scope, made *sizeMeans) chart.Lines {
	lines := make(chart.Lines, len(s.Series))
	for i, series := range s.Series {
		lines[i].Style = s.styles[series]
	}
	bySize := s.bySize(panel.instances)
	for _, size := range slices.Sorted(maps.Keys(bySize)) {
		instances := bySize[size]
		made.several = made.several || len(instances) > 1
		if s.On(instances, panel.series...) == nil {
			continue
		}
		points, common := s.Points(instances, panel.series)
		made.disjoint = made.disjoint || common == 0
		made.dropped = made.dropped || 0 < common && common < len(instances)
		for i, p := range points {
			if p.Cells != nil {
				line := &lines[slices.Index(s.Series, panel.series[i])]
				line.Points = append(line.Points, pointAt(float64(size), p.Estimate))
				made.cells = append(made.cells, p.Cells...)
			}
		}
	}
	return lines
}
