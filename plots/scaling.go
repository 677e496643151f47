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
// Several instances of one size give their geometric mean. By default it is over
// those that all the searches solved, and a search that left one unfinished is
// marked at the edge too. opt.Unsolved chooses otherwise.
//
// With opt.X, that option takes the place of size, and all the points of a panel
// are compared with each other.
func Scaling(records []bench.Record, opt Options) (*Figure, error) {
	return opt.draw("scaling", records)
}

func scaling(all *results.Set, req Request) (*Figure, error) {
	if req.X != "" && !strings.EqualFold(req.X, "size") {
		return scalingByOption(all, req)
	}
	s, err := choose(all, req)
	if err != nil {
		return nil, err
	}
	c := chart.Chart{Legend: s.legend(true)}
	made := newMeans(s)
	split, uneven := false, false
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
			before := made.leftOut
			lines := s.linesBySize(own, made)
			if all, leftOut := len(own.instances), made.leftOut-before; len(scopes) > 1 || leftOut > 0 {
				x.Label += ", " + countCompared(results.PointSet{Instances: all, Common: all - leftOut})
			}
			split = split || len(scopes) > 1
			y := s.axis(part.Cells)
			if s.Metric.IsCoverage() {
				for _, instances := range s.bySize(own.instances) {
					y.Holds = append(y.Holds, float64(len(instances)))
				}
				uneven = uneven || slices.Min(y.Holds) < slices.Max(y.Holds)
				y.Holds = append(y.Holds, 0)
			}
			c.Panels = append(c.Panels, chart.Panel{X: x, Y: y, Data: lines})
		}
	}
	c.PanelHeight = stackedHeight(len(c.Panels), req.Width)
	f, err := made.figure(c, req.Width,
		s.Metric.Label+" against size.",
		made.remarks("all the searches at that size"),
		when(uneven, "The sizes differ in their number of instances, so compare the searches only at one size."),
		when(split, scopesRemark),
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

// linesBySize returns the lines of one panel.
func (s *subject) linesBySize(panel scope, made *means) chart.Lines {
	lines := s.emptyLines()
	bySize := s.bySize(panel.instances)
	for _, size := range slices.Sorted(maps.Keys(bySize)) {
		entrants := make([][]*results.Cell, len(panel.series))
		for i, series := range panel.series {
			entrants[i] = s.On(bySize[size], series)
		}
		compared := s.Points(entrants, s.how)
		made.add(compared)
		for i, series := range panel.series {
			if !compared.Points[i].Drawn() {
				continue
			}
			p := made.point(compared, i)
			p.X, p.Sweep, p.Swept = float64(size), float64(size), true
			p.Tip = s.addTip(meanTip(fmt.Sprint("size ", size), compared.Points[i]))
			made.drawn(p)
			line := &lines[slices.Index(s.Series, series)]
			line.Points = append(line.Points, p)
		}
	}
	return lines
}
