package plots

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

var errNoneSolved = errors.New("no instance was solved, so there is no curve to draw; raise the limits, or draw scaling, which marks them")

const stepSpreadRemark = "Whiskers reach from the worst move order on each instance to the best."

// Cactus draws how many instances each search solves within a budget of the
// metric for each. An instance that is proved unsolvable counts as solved.
func Cactus(records []bench.Record, opt Options) (*Figure, error) {
	s, err := choose(records, opt)
	if err != nil {
		return nil, err
	}
	c := chart.Chart{Legend: s.legend(true)}
	scopes := s.scopes()
	anySolved := false
	for _, scope := range scopes {
		steps := s.cactus(scope)
		anySolved = anySolved || !flat(steps)
		x := chart.Axis{Label: s.metric.Label + " per instance", Unit: s.unit()}
		y := chart.Axis{Label: fmt.Sprintf("Instances solved, of %d", len(scope.instances)), Unit: chart.Integer}
		if len(scopes) > 1 { // panels in a row share the label of the y axis
			x.Label += " (" + countInstances(len(scope.instances)) + ")"
			y.Label = "Instances solved"
		}
		c.Panels = append(c.Panels, chart.Panel{X: x, Y: y, Data: steps})
	}
	if !anySolved {
		return nil, errNoneSolved
	}
	anyPartial := false
	for i, name := range s.series {
		if shares := s.shares(name, scopes); shares != nil { // its line levels off early, though it may not have failed
			anyPartial = true
			c.Legend.Entries[i].Name += " (on " + strings.Join(shares, ", ") + ")"
		}
	}
	c.PanelHeight = stackedHeight(len(c.Panels), opt.Width)
	drawn := s.cells(s.Instances, s.series...)
	return figure(c, opt.Width,
		"Instances solved within a budget of "+strings.ToLower(s.metric.Label)+" for each, by the median of its repeats.", s.panelsRemark(scopesRemark, scopes),
		when(anyPartial, "Not every line has a result on every instance of its panel; the legend says on how many."), when(pooled(drawn), stepSpreadRemark), s.closing(drawn))
}

// shares says on how many instances a series has a result, for each of its
// panels in which it lacks some.
func (s *selection) shares(series string, panels []scope) (shares []string) {
	for _, panel := range panels {
		n := len(s.cells(panel.instances, series))
		if n < len(panel.instances) && slices.Contains(panel.series, series) {
			shares = append(shares, fmt.Sprintf("%d of %d", n, len(panel.instances)))
		}
	}
	return shares
}

func (s *selection) cactus(scope scope) chart.Steps {
	steps := chart.Steps{Top: float64(len(scope.instances))}
	for _, name := range scope.series {
		var values []bench.Estimate
		for _, c := range s.cells(scope.instances, name) {
			values = append(values, s.spread(c))
		}
		steps.Series = append(steps.Series, chart.Series{Style: s.styles[name], Points: cumulate(values, 1)})
	}
	return steps
}

// Profile draws the performance profile of Dolan and Moré (Mathematical
// Programming 91, 2002): the share of instances on which a search is within a
// factor of the best. It takes the instances on which every search has a
// result, those that none solved included. Where several searches were run under
// each of several aids, each aid has a panel. A bound is left out.
func Profile(records []bench.Record, opt Options) (*Figure, error) {
	s, err := choose(records, opt)
	if err != nil {
		return nil, err
	}
	s.series = s.ranked(s.series)
	if len(s.series) == 0 {
		return nil, errors.New("a profile ranks searches, and a bound is not ranked; choose other searches")
	}
	scopes, reason := s.contests()
	var (
		c       chart.Chart
		drawn   []*bench.Cell
		panels  []scope
		dropped bool
	)
	best := s.ranking("best", "least")
	for _, own := range scopes {
		instances := s.shared(own.instances, own.series)
		dropped = dropped || len(instances) < len(own.instances)
		if len(instances) == 0 {
			continue
		}
		drawn = append(drawn, s.cells(instances, own.series...)...)
		panels = append(panels, scope{instances, own.series})
		x := chart.Axis{Label: s.metric.Label + ", as a multiple of the " + best, Unit: chart.Ratio}
		y := chart.Axis{Label: "Share of " + countInstances(len(instances)), Unit: chart.Percent}
		if len(scopes) > 1 { // panels in a row share the label of the y axis
			x.Label = s.metric.Label + " over the " + best + " (" + countInstances(len(instances)) + ")"
			y.Label = "Share of instances"
		}
		c.Panels = append(c.Panels, chart.Panel{X: x, Y: y, Data: s.profile(instances, own.series)})
	}
	switch {
	case drawn == nil:
		return nil, errors.New("a profile needs instances that every search was run on, and there are none; choose fewer searches or puzzles")
	case !slices.ContainsFunc(drawn, func(c *bench.Cell) bool { return s.results[c].Median != unsolved }):
		return nil, errNoneSolved
	}
	s.keepSeriesOf(panels)
	c.Legend = s.legend(true)
	c.PanelHeight = stackedHeight(len(c.Panels), opt.Width)
	mixesAids := slices.ContainsFunc(panels, func(panel scope) bool { return len(s.byAids(panel)) > 1 })
	return figure(c, opt.Width,
		"Performance profile of "+strings.ToLower(s.metric.Label)+": the share of instances on which a search is within a factor of the "+best+".",
		s.panelsRemark(reason, panels), when(mixesAids, "The "+best+" is taken over all the aids of a panel."),
		when(dropped || s.leftOut(panels) > 0, "Instances on which some search has no result are left out."),
		when(pooled(drawn), stepSpreadRemark), s.closing(drawn))
}

// contests returns the scopes of a profile, and the reason for having several.
// A line that is alone in its panel would be the best by default, so it has none.
func (s *selection) contests() (scopes []scope, reason string) {
	alone := func(own scope) bool { return len(own.series) < 2 }
	for _, own := range s.bySearches() {
		scopes = append(scopes, s.byAids(own)...)
	}
	hasAids := len(s.byAids(s.whole(s.Summary))) > 1
	if hasAids && len(scopes) <= maxScopes && !slices.ContainsFunc(scopes, alone) {
		return scopes, "Each choice of aids has a panel."
	}
	scopes = slices.DeleteFunc(s.scopes(), alone)
	if len(scopes) == 0 {
		scopes = []scope{s.whole(s.Summary)}
	}
	return scopes, scopesRemark
}

func (s *selection) profile(instances, series []string) chart.Steps {
	ratios := make([][]bench.Estimate, len(series))
	values := make([]float64, len(series))
	for _, in := range instances {
		for i, name := range series {
			e, _ := s.result(in, name)
			values[i] = max(e.Median, s.metric.Unit.Least())
		}
		if best := slices.Min(values); best != unsolved {
			for i, v := range values {
				e := s.spread(s.Cell(in, series[i]))
				ratios[i] = append(ratios[i], bench.Estimate{Median: v / best, Low: max(e.Low/best, 1), High: max(e.High, v) / best})
			}
		}
	}
	steps := chart.Steps{Top: 100}
	for i, name := range series {
		steps.Series = append(steps.Series, chart.Series{Style: s.styles[name], Points: cumulate(ratios[i], 100/float64(len(instances)))})
	}
	return steps
}

// cumulate returns, for each finite value, the weight of the medians that are
// not above it. That of the highs and that of the lows are its interval.
func cumulate(values []bench.Estimate, weight float64) []chart.Point {
	var rises []chart.Point
	for _, v := range values {
		switch {
		case v.Median == unsolved:
		case v.Low == v.High:
			rises = append(rises, chart.Point{X: v.Median, Y: 1, Lo: 1, Hi: 1})
		default:
			rises = append(rises, chart.Point{X: v.Low, Hi: 1}, chart.Point{X: v.Median, Y: 1}, chart.Point{X: v.High, Lo: 1})
		}
	}
	return accumulate(rises, weight)
}

// accumulate returns, for each X, the weighted sum of the rises up to it.
func accumulate(rises []chart.Point, weight float64) (points []chart.Point) {
	slices.SortStableFunc(rises, func(a, b chart.Point) int { return cmp.Compare(a.X, b.X) })
	var y, lo, hi float64
	for i, rise := range rises {
		y, lo, hi = y+rise.Y, lo+rise.Lo, hi+rise.Hi
		if i+1 == len(rises) || rises[i+1].X != rise.X {
			points = append(points, chart.Point{X: rise.X, Y: y * weight, Lo: lo * weight, Hi: hi * weight})
		}
	}
	return points
}

func flat(steps chart.Steps) bool {
	return !slices.ContainsFunc(steps.Series, func(s chart.Series) bool { return len(s.Points) > 0 })
}
