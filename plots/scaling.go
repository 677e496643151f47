package plots

import (
	"maps"
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// Scaling draws a metric against size on a logarithmic axis, with a line for
// each search and a panel for each variant of a puzzle.
//
// Several instances of one size give their geometric mean. If a search did not
// finish one of them, it is marked at the edge for that size: a mean of the
// others would flatter it.
func Scaling(records []bench.Record, opt Options) (*Figure, error) {
	s, err := choose(records, opt)
	if err != nil {
		return nil, err
	}
	c := chart.Chart{Legend: s.legend(true)}
	pooled := false
	for _, part := range s.ByVariant() {
		lines, several := s.lines(part)
		if slices.ContainsFunc(lines, func(l chart.Series) bool { return len(l.Points) > 0 }) {
			pooled = pooled || several
			c.Panels = append(c.Panels, chart.Panel{X: chart.Axis{Label: describe("Size", part), Unit: chart.Integer}, Y: s.axis(part), Data: lines})
		}
	}
	return figure(c, opt.Width, s.label+" against size.", s.intervals(),
		when(pooled, "Instances of one size give the geometric mean of their values and bounds."), s.edge(),
		when(len(s.series) > 1, "Any lines that coincide are moved apart sideways."))
}

// lines also reports whether any size has several instances.
func (s *selection) lines(part *bench.Summary) (lines chart.Lines, several bool) {
	bySize := map[int][]string{}
	for i, c := range part.Cells {
		if i == 0 || part.Cells[i-1].Instance != c.Instance {
			bySize[c.Record.Size] = append(bySize[c.Record.Size], c.Instance)
		}
	}
	lines = make(chart.Lines, len(s.series))
	for _, size := range slices.Sorted(maps.Keys(bySize)) {
		instances := bySize[size]
		several = several || len(instances) > 1
		present := slices.DeleteFunc(slices.Clone(s.series), func(name string) bool {
			return !slices.ContainsFunc(instances, func(in string) bool { _, ok := s.result(in, name); return ok })
		})
		// Means compare only over the same instances, if there are any such.
		shared := s.shared(instances, present)
		if len(shared) == 0 {
			shared = instances
		}
		for i, name := range s.series {
			lines[i].Style = s.styles[name]
			if !slices.Contains(present, name) {
				continue
			}
			p := chart.Point{Y: unsolved}
			if !slices.ContainsFunc(instances, func(in string) bool { e, _ := s.result(in, name); return e.Median == unsolved }) {
				p = s.geometricMean(shared, name)
			}
			p.X = float64(size)
			lines[i].Points = append(lines[i].Points, p)
		}
	}
	return lines, several
}

// shared returns the instances on which all the series have a result.
func (s *selection) shared(instances, series []string) []string {
	return slices.DeleteFunc(slices.Clone(instances), func(in string) bool {
		return slices.ContainsFunc(series, func(name string) bool { _, ok := s.result(in, name); return !ok })
	})
}

func (s *selection) geometricMean(instances []string, series string) chart.Point {
	var medians, lows, highs []float64
	for _, in := range instances {
		if e, ok := s.result(in, series); ok {
			medians, lows, highs = append(medians, e.Median), append(lows, e.Low), append(highs, e.High)
		}
	}
	mean := func(values []float64) float64 {
		if slices.Min(values) == slices.Max(values) {
			return values[0] // exactly, and zero too
		}
		sum := 0.0
		for _, v := range values {
			sum += math.Log(max(v, s.least))
		}
		return math.Exp(sum / float64(len(values)))
	}
	return chart.Point{Y: mean(medians), Lo: mean(lows), Hi: mean(highs)}
}
