package plots

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// Anytime draws the quality of the best solution so far against opt.X, which is
// "time" (the default) or "expanded". Quality is the instance's
// [results.Cell.Optimum] over the cost so far, and is 0 before the first
// solution. A curve is the mean over the instances on which every search was run
// and that have a known solution. A run that ended at a limit counts with what
// it had. opt.Metric is not read.
func Anytime(records []bench.Record, opt Options) (*Figure, error) {
	opt.Metric = ""
	return opt.draw("anytime", records)
}

func anytime(all *results.Set, req Request) (*Figure, error) {
	effort, err := effortNamed(req.X)
	if err != nil {
		return nil, err
	}
	req.Metric = results.MetricCost
	s, err := choose(all, req)
	if err != nil {
		return nil, err
	}
	uncounted := s.Against(effort)
	if s.Series == nil {
		return nil, errors.New("no search counts its expansions; draw the quality against time")
	}
	var (
		c      chart.Chart
		drawn  []*results.Cell
		panels []scope
	)
	sources := map[string]results.OptimumSource{}
	for _, c := range s.shown() {
		sources[c.Instance] = c.Optimum().Source
	}
	hasNoSolution := func(instance string) bool { return sources[instance] == results.NoOptimum }
	for _, own := range s.scopes() {
		instances := slices.DeleteFunc(s.Common(own.instances, own.series), hasNoSolution)
		if len(instances) == 0 {
			continue
		}
		panel := scope{instances, own.series}
		panels = append(panels, panel)
		steps := chart.Steps{Top: 100}
		for _, series := range own.series {
			cells := s.On(instances, series)
			drawn = append(drawn, cells...)
			steps.Series = append(steps.Series, s.line(series, instances, s.Quality(cells), anytimeText))
		}
		x := chart.Axis{Label: effort.Label + " (" + countInstances(len(instances)) + ")", Unit: s.unit()}
		y := chart.Axis{Label: "Solution quality", Unit: chart.Percent}
		c.Panels = append(c.Panels, chart.Panel{X: x, Y: y, Data: steps})
	}
	if drawn == nil {
		return nil, errors.New("no instance that every search was run on has a solution, so there is no quality to draw; " +
			"raise the limits, or choose fewer searches")
	}
	s.keepSeriesOf(panels)
	c.Legend = s.legend(true)
	c.PanelHeight = stackedHeight(len(c.Panels), req.Width)
	shown := instancesOf(panels)
	leftOut := len(s.set.Instances) - len(shown)
	return s.figure(c, req.Width, drawn,
		"Quality of the best solution so far against "+strings.ToLower(effort.Label)+
			": the mean over instances, each by the median of its repeats.",
		qualityRemark(shown, sources),
		when(slices.ContainsFunc(drawn, stopped), "A run that ended at a limit counts with what it had."),
		when(leftOut > 0,
			"Left out: "+countInstances(leftOut)+" with no known solution, or on which some search has no result."),
		when(uncounted, "Runs that do not count their expansions are left out."),
		s.panelsRemark(scopesRemark, panels),
		when(pooled(drawn), stepSpreadRemark))
}

// effortNamed returns the metric of an anytime figure's x axis.
func effortNamed(x string) (effort results.MetricInfo, err error) {
	switch strings.ToLower(x) {
	case "", "time", "seconds":
		effort, _ = results.MetricTime.Info()
	case "expanded":
		effort, _ = results.MetricExpanded.Info()
	default:
		err = spec.Unknown("x axis of anytime", x, []string{"time", "expanded"})
	}
	return effort, err
}

func stopped(c *results.Cell) bool { return slices.ContainsFunc(c.Repeats, (*results.Record).AtLimit) }

func qualityRemark(instances map[string]bool, sources map[string]results.OptimumSource) string {
	counts := map[results.OptimumSource]int{}
	for instance := range instances {
		counts[sources[instance]]++
	}
	on := func(source results.OptimumSource, what string) string {
		n := counts[source]
		return when(n > 0, fmt.Sprintf("On %d of %s %s.", n, countInstances(len(instances)), what))
	}
	cost := "optimal"
	if counts[results.BestKnown] > 0 {
		cost = "best known"
	}
	return join("Quality is the "+cost+" cost over the cost so far, and 0 before the first solution.",
		on(results.OptimumOfSet, "the optimum is the one that the set gives"),
		on(results.BestKnown, "that cost is not proved optimal"))
}
