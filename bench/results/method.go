package results

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/results/internal/statistics"
	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// Unsolved says what a comparison does with the instances that some search did not solve.
type Unsolved string

// The choices for the unsolved instances.
const (
	// UnsolvedCommon leaves them out for all, so that no search wins by failing on the hard ones.
	UnsolvedCommon Unsolved = "common"
	// UnsolvedOwn leaves them out only for the search that failed. Averages over
	// different instances are not ranked.
	UnsolvedOwn Unsolved = "own"
	// UnsolvedAtLimit counts a run that a limit stopped with that limit, or in another
	// metric with what it had used by then. The average is then a lower bound. That takes
	// a metric of [MetricInfo.Effort]; any other is as under UnsolvedCommon.
	UnsolvedAtLimit Unsolved = "limit"
)

// UnsolvedChoices lists the names of the choices. The first is the default.
func UnsolvedChoices() []string {
	return []string{string(UnsolvedCommon), string(UnsolvedOwn), string(UnsolvedAtLimit)}
}

// A Method says how searches are compared. Its zero value takes the arithmetic
// mean over the instances that all of them solved.
type Method struct {
	Mean     Mean
	Unsolved Unsolved
	// Along, if set, makes the instances that differ only in this dimension count as one.
	Along *Dimension
}

// Check refuses a name that is unknown, and a choice that would change none of the metrics.
func (how Method) Check(metrics ...MetricInfo) error {
	if mean := string(cmp.Or(how.Mean, Arithmetic)); !slices.Contains(Means(), mean) {
		return spec.Unknown("mean", mean, Means())
	}
	if choice := string(cmp.Or(how.Unsolved, UnsolvedCommon)); !slices.Contains(UnsolvedChoices(), choice) {
		return spec.Unknown("choice for unsolved", choice, UnsolvedChoices())
	}
	if how.Unsolved == UnsolvedAtLimit && len(metrics) > 0 && !slices.ContainsFunc(metrics, how.countsLimits) {
		return fmt.Errorf("no limit bounds %s, so a failure cannot count at its limit; "+
			"choose common or own for unsolved, or a metric such as expanded or time", metrics[0].Name)
	}
	return nil
}

func (how Method) countsLimits(m MetricInfo) bool { return how.Unsolved == UnsolvedAtLimit && m.Effort }

func (how Method) ownInstances(m MetricInfo) bool {
	return how.Unsolved == UnsolvedOwn || m.IsCoverage()
}

func (how Method) instance(c *Cell) string {
	if x := how.Along; x == nil || x.OfSearch || x.OfAids { // those are in no instance's name
		return c.Instance
	}
	return how.Along.OutOf(c.puzzle.instance).String()
}

// Figure returns what a cell counts with, if it counts.
func (how Method) Figure(c *Cell, m MetricInfo) (e Estimate, ok bool) {
	if how.countsLimits(m) && c.Unsolved() && !c.Record.IsBound() {
		return c.atLimit(m)
	}
	return c.Shown(m.Metric)
}

// samples returns what each entrant is averaged over, and the number of common instances.
func (how Method) samples(entrants [][]*Cell, m MetricInfo) (samples []sample, common int) {
	samples = samplesOf(entrants, func(c *Cell) (Estimate, bool) { return how.Figure(c, m) })
	if how.ownInstances(m) {
		return samples, 0
	}
	instances := commonInstances(samples, how.instance)
	for i, s := range samples {
		samples[i] = s.over(instances, how.instance)
	}
	return samples, len(instances)
}

// overSameInstances reports whether the averages of the searches are. One that
// solved nothing is over none.
func (how Method) overSameInstances(averages []Average) bool {
	var first map[string]bool
	for _, a := range averages {
		if a.Bound || !a.Given && !a.Failed {
			continue
		}
		own := how.instancesOf(a.Cells)
		if first == nil {
			first = own
		} else if !maps.Equal(first, own) {
			return false
		}
	}
	return true
}

func (how Method) instancesOf(cells []*Cell) map[string]bool {
	instances := make(map[string]bool, len(cells))
	for _, c := range cells {
		instances[how.instance(c)] = true
	}
	return instances
}

// atLimit returns a lower bound on the cell's median. There is none if a repeat failed
// in another way than at a limit, or did not give the metric.
func (c *Cell) atLimit(m MetricInfo) (e Estimate, ok bool) {
	if c.Pooled() {
		return c.acrossOrders(func(order *Cell) (Estimate, bool) {
			return Method{Unsolved: UnsolvedAtLimit}.Figure(order, m)
		})
	}
	values := make([]float64, len(c.Repeats))
	for i, r := range c.Repeats {
		values[i], ok = m.Of(r)
		if limit := r.limitReached(m.Metric); limit > 0 {
			values[i], ok = limit, true
		}
		if !ok || r.severity() != decided && !r.AtLimit() {
			return Estimate{}, false
		}
	}
	median, ok := statistics.Median(values)
	return Estimate(median), ok
}

// limitReached returns the limit that stopped the run, if it is one on the metric, and else 0.
func (r *Record) limitReached(m Metric) float64 {
	switch {
	case r.Outcome == algos.TimeLimit && m == MetricTime:
		return r.TimeLimitSeconds
	case r.Outcome == algos.NodeLimit && m == MetricExpanded:
		return float64(r.NodeLimit)
	case r.Outcome == algos.MemoryLimit && m == MetricMemory:
		return float64(r.MemoryLimit())
	}
	return 0
}
