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
// "time" (the default) or "expanded". Quality is the least cost that any of the
// runs found on the instance, over the cost so far, and is 0 before the first
// solution. A curve is the mean over the instances on which every search was run
// and some search found a solution. A run that ended at a limit counts with what
// it had. opt.Metric is not read.
func Anytime(records []bench.Record, opt Options) (*Figure, error) { return anytime(opt.load(records)) }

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
	best := results.BestCosts(s.shown())
	hasNoSolution := func(instance string) bool {
		_, ok := best[instance]
		return !ok
	}
	for _, own := range s.scopes() {
		instances := slices.DeleteFunc(s.Common(own.instances, own.series), hasNoSolution)
		if len(instances) == 0 {
			continue
		}
		panels = append(panels, scope{instances, own.series})
		steps := chart.Steps{Top: 100}
		for _, series := range own.series {
			cells := s.On(instances, series)
			drawn = append(drawn, cells...)
			steps.Series = append(steps.Series, s.line(series, s.Quality(cells, best)))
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
		qualityRemark(shown, best),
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

func qualityRemark(instances map[string]bool, best map[string]results.BestCost) string {
	unproved := 0
	for instance := range instances {
		if !best[instance].Proved {
			unproved++
		}
	}
	const definition = " over the cost so far, and 0 before the first solution."
	if unproved == 0 {
		return "Quality is the optimal cost" + definition
	}
	return "Quality is the best cost that these runs found" + definition +
		fmt.Sprintf(" That best cost is not proved optimal on %d of %s.", unproved, countInstances(len(instances)))
}
