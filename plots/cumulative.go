package plots

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

var errNoneSolved = errors.New("no instance was solved, so there is no curve to draw; " +
	"raise the limits, or draw scaling, which marks them")

// Cactus draws how many instances each search solves within a budget of the
// metric for each. An instance that is proved unsolvable counts as solved.
func Cactus(records []bench.Record, opt Options) (*Figure, error) { return opt.draw("cactus", records) }

func cactus(all *results.Set, req Request) (*Figure, error) {
	s, err := choose(all, req)
	if err != nil {
		return nil, err
	}
	drawn := s.shown()
	if !s.anyFinished(drawn) {
		return nil, errNoneSolved
	}
	c := chart.Chart{Legend: s.legend(true)}
	scopes := s.scopes()
	for _, own := range scopes {
		x := chart.Axis{Label: s.Metric.Label + " per instance", Unit: s.unit()}
		y := chart.Axis{Label: fmt.Sprintf("Instances solved, of %d", len(own.instances)), Unit: chart.Integer}
		if len(scopes) > 1 { // panels in a row share the label of the y axis
			x.Label += " (" + countInstances(len(own.instances)) + ")"
			y.Label = "Instances solved"
		}
		c.Panels = append(c.Panels, chart.Panel{X: x, Y: y, Data: s.cactusOf(own)})
	}
	anyPartial := false
	for i, series := range s.Series {
		if shares := s.shares(series, scopes); shares != nil { // its line levels off early, though it may not have failed
			anyPartial = true
			c.Legend.Entries[i].Name += " (on " + strings.Join(shares, ", ") + ")"
		}
	}
	c.PanelHeight = stackedHeight(len(c.Panels), req.Width)
	return s.figure(c, req.Width, drawn,
		"Instances solved within a budget of "+strings.ToLower(s.Metric.Label)+" for each, by the median of its repeats.",
		s.puzzlesRemark(),
		s.panelsRemark(scopesRemark, scopes),
		when(anyPartial, "Not every line has a result on every instance of its panel; the legend says on how many."),
		when(pooled(drawn), stepSpreadRemark))
}

func (s *subject) cactusOf(panel scope) chart.Steps {
	steps := chart.Steps{Top: float64(len(panel.instances))}
	for _, series := range panel.series {
		curve := s.Cactus(panel.instances, series)
		steps.Series = append(steps.Series, s.line(series, panel.instances, curve, cactusText))
	}
	return steps
}

func (s *subject) anyFinished(cells []*results.Cell) bool {
	return slices.ContainsFunc(cells, func(c *results.Cell) bool { return !s.IsUnfinished(c) })
}

// shares says on how many instances a series has a result, for each of its
// panels in which it lacks some.
func (s *subject) shares(series *results.Series, panels []scope) (shares []string) {
	for _, panel := range panels {
		n := len(s.On(panel.instances, series))
		if n < len(panel.instances) && slices.Contains(panel.series, series) {
			shares = append(shares, fmt.Sprintf("%d of %d", n, len(panel.instances)))
		}
	}
	return shares
}

// Profile draws the performance profile of Dolan and Moré (Mathematical
// Programming 91, 2002): the share of instances on which a search is within a
// factor of the best. It takes the instances on which every search has a
// result, those that none solved included. Where several searches were run under
// each of several aids, each aid has a panel. A bound is left out, and so are a search
// with a false claim and times that do not compare with the rest.
func Profile(records []bench.Record, opt Options) (*Figure, error) {
	return opt.draw("profile", records)
}

func profile(all *results.Set, req Request) (*Figure, error) {
	s, err := choose(all, req)
	if err != nil {
		return nil, err
	}
	s.Series = s.Series.Ranked()
	if s.Series == nil {
		return nil, errors.New("a profile ranks searches, and a bound is not ranked; choose other searches")
	}
	refuted := s.Series.That(hasFalseClaim)
	s.Series = s.Series.That(func(series *results.Series) bool { return !hasFalseClaim(series) })
	if s.Series == nil {
		return nil, errors.New("a profile ranks searches, and none with a false claim; choose other searches")
	}
	scopes, reason := s.profileScopes()
	var (
		c                  chart.Chart
		drawn              []*results.Cell
		panels             []scope
		dropped, mixesAids bool
		otherClocks        bool
	)
	best := s.ranking("best", "least")
	for _, own := range scopes {
		if !s.timedAlike(s.On(own.instances, own.series...)) {
			own.series, otherClocks = own.series.That(onSearchClock), true
			if len(own.series) < 2 || !s.timedAlike(s.On(own.instances, own.series...)) {
				return nil, errUnlikeTimes("profile")
			}
		}
		instances := s.Common(own.instances, own.series)
		dropped = dropped || len(instances) < len(own.instances)
		if len(instances) == 0 {
			continue
		}
		drawn = append(drawn, s.On(instances, own.series...)...)
		panel := scope{instances, own.series}
		panels = append(panels, panel)
		mixesAids = mixesAids || len(own.series.ByAids()) > 1
		x := chart.Axis{Label: s.Metric.Label + ", as a multiple of the " + best, Unit: chart.Ratio}
		y := chart.Axis{Label: "Share of " + countInstances(len(instances)), Unit: chart.Percent}
		if len(scopes) > 1 { // panels in a row share the label of the y axis
			x.Label = s.Metric.Label + " over the " + best + " (" + countInstances(len(instances)) + ")"
			y.Label = "Share of instances"
		}
		c.Panels = append(c.Panels, chart.Panel{X: x, Y: y, Data: s.profileOf(panel)})
	}
	switch {
	case drawn == nil:
		return nil, errors.New("a profile needs instances that every search was run on, and there are none; " +
			"choose fewer searches or puzzles")
	case !s.anyFinished(drawn):
		return nil, errNoneSolved
	}
	dropped = dropped || len(instancesOf(panels)) < len(s.set.Instances)
	s.keepSeriesOf(panels)
	c.Legend = s.legend(true)
	c.PanelHeight = stackedHeight(len(c.Panels), req.Width)
	return s.figure(c, req.Width, slices.Concat(drawn, refuted.Cells()),
		"Performance profile of "+strings.ToLower(s.Metric.Label)+
			": the share of instances on which a search is within a factor of the "+best+".",
		s.puzzlesRemark(),
		s.panelsRemark(reason, panels),
		when(mixesAids, "The "+best+" is taken over all the aids of a panel."),
		when(dropped, "Instances on which some search has no result are left out."),
		when(otherClocks, "A search that was timed by another clock than the rest of its panel is left out."),
		when(refuted != nil, "A search with a false claim is left out."),
		when(pooled(drawn), stepSpreadRemark))
}

func hasFalseClaim(series *results.Series) bool {
	return slices.ContainsFunc(series.Cells, (*results.Cell).FalseClaim)
}

func onSearchClock(series *results.Series) bool {
	return results.ClockMark(results.MetricTime, series.Cells...) == ""
}

func (s *subject) profileOf(panel scope) chart.Steps {
	steps := chart.Steps{Top: 100}
	for i, curve := range s.Profiles(panel.instances, panel.series) {
		steps.Series = append(steps.Series, s.line(panel.series[i], panel.instances, curve, profileText))
	}
	return steps
}

// profileScopes returns the scopes of a profile, and the reason for having several.
// A line that is alone in its panel would be the best by default, so it has none.
func (s *subject) profileScopes() (scopes []scope, reason string) {
	alone := func(own scope) bool { return len(own.series) < 2 }
	for _, own := range s.bySearches() {
		scopes = append(scopes, s.byAids(own)...)
	}
	hasAids := len(s.Series.ByAids()) > 1
	if hasAids && len(scopes) <= maxScopes && !slices.ContainsFunc(scopes, alone) {
		return scopes, "Each choice of aids has a panel."
	}
	scopes = slices.DeleteFunc(s.scopes(), alone)
	if len(scopes) == 0 {
		scopes = []scope{s.everything()}
	}
	return scopes, scopesRemark
}
