package results

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results/internal/statistics"
)

// A Speedup compares a series with a baseline, instance by instance.
type Speedup struct {
	// Ratio is the geometric mean of the baseline's medians over the series':
	// above 1, the series is better. It is 0 if Pairs is.
	Ratio float64
	// Pairs is the number of instances. The series is better on Wins of them,
	// and worse on Losses.
	Pairs, Wins, Losses int
	// P is the two-sided p-value of Wilcoxon's signed-rank test on the
	// logarithms of the ratios. It takes six pairs to fall below 0.05.
	P float64
}

// untested is the Speedup without pairs.
var untested = Speedup{P: 1}

// Ratios is [Compare], with each average divided by that of the entrant at base over
// the same instances. Where each entrant has instances of its own, those are the ones
// that it shares with the baseline. The Spread is that of the instances' own ratios.
//
// There is no ratio to an average of 0, but that 0 to 0 is 1, and none of times that do
// not compare. There is no test of the baseline, of a bound, or of a search that made a
// false claim. If base is -1, there is no ratio at all.
func Ratios(entrants [][]*Cell, base int, m MetricInfo, how Method) []Average {
	samples, common := how.samples(entrants, m)
	averages := how.compare(entrants, samples, common, m)
	for i, a := range averages {
		ratio := Average{Common: a.Common, Test: untested}
		if base >= 0 {
			ratio = how.ratio(samples[i], samples[base], m, a.ZeroAs)
		}
		if !how.ownInstances(m) {
			ratio.Common = a.Common
		}
		if base < 0 || i == base || !testable(entrants[i]) || !testable(entrants[base]) {
			ratio.Test = untested
		}
		if i == base {
			ratio.AtLeast, ratio.AtMost = false, false
		}
		ratio.Best, ratio.Close = a.Best && ratio.Given, a.Close && ratio.Given
		ratio.Bound, ratio.Failed, ratio.Unranked = a.Bound, a.Failed, a.Unranked || a.AtLeast
		averages[i] = ratio
	}
	return averages
}

func testable(cells []*Cell) bool {
	return !slices.ContainsFunc(cells, func(c *Cell) bool { return c.Record.IsBound() || c.FalseClaim() })
}

// ratio sets a sample against the baseline's, on the instances that both have.
func (how Method) ratio(own, base sample, m MetricInfo, zero float64) Average {
	own, base = how.paired(own, base)
	if own.cells == nil || m.Unit == UnitSeconds && !timedAlike(slices.Concat(own.cells, base.cells)) {
		return Average{Test: untested}
	}
	ratio := Average{Cells: own.cells, Common: len(own.cells), ZeroAs: zero, Mark: clockMark(m.Metric, own.cells)}
	if m.IsCoverage() {
		ratio.takeCoverage(own, base)
		return ratio
	}
	ratio.divide(own.mean(how.Mean, zero).Median, base.mean(how.Mean, zero).Median)
	values, baselines := own.raised(zero).medians(), base.raised(zero).medians()
	ratio.Test = Speedup(statistics.Pair(baselines, values))
	each := make([]float64, len(values))
	for i := range each {
		each[i] = values[i] / baselines[i]
		if own.estimates[i].Median == 0 || base.estimates[i].Median == 0 {
			ratio.Zeros++
		}
	}
	ratio.Spread = how.Mean.spread(each)
	if how.countsLimits(m) {
		ratio.AtLeast = slices.ContainsFunc(own.cells, (*Cell).Unsolved)
		ratio.AtMost = slices.ContainsFunc(base.cells, (*Cell).Unsolved)
	}
	return ratio
}

// paired returns the parts of two samples that are on the same instances, in one order.
func (how Method) paired(a, b sample) (ofA, ofB sample) {
	places := make(map[string]int, len(b.cells))
	for i, c := range b.cells {
		places[how.instance(c)] = i
	}
	for i, c := range a.cells {
		if k, shared := places[how.instance(c)]; shared {
			ofA.add(c, a.estimates[i])
			ofB.add(b.cells[k], b.estimates[k])
		}
	}
	return ofA, ofB
}

func (a *Average) divide(value, baseline float64) {
	switch {
	case value == baseline:
		a.Given, a.Value = true, 1
	case baseline > 0:
		a.Given, a.Value = true, value/baseline
	}
	a.Low, a.High = a.Value, a.Value
}

// takeCoverage divides the numbers solved. All the differences are of one size, which
// makes the signed-rank test the sign test on the instances that only one solved.
func (a *Average) takeCoverage(own, base sample) {
	var solved, baseSolved float64
	ranks, baseRanks := own.medians(), base.medians()
	for i := range ranks {
		solved, baseSolved = solved+ranks[i], baseSolved+baseRanks[i]
		ranks[i], baseRanks[i] = 2-ranks[i], 2-baseRanks[i] // positive, and less is better
	}
	a.divide(solved, baseSolved)
	a.Test = Speedup(statistics.Pair(baseRanks, ranks))
	a.Test.Ratio = a.Value
}

// Speedup compares a series with a baseline on the instances that both solved. There
// are no pairs with a bound, with a search that made a false claim, or of times that
// do not compare.
func (s *Set) Speedup(m Metric, baseline, series string) Speedup {
	pair := Block{s.byKey[baseline], s.byKey[series]}
	if slices.Contains(pair, nil) || !testable(pair.Cells()) {
		return untested
	}
	info, _ := m.Info() // an unknown metric has no values
	how := Method{Mean: Geometric, Unsolved: UnsolvedOwn}
	samples, _ := how.samples(pair.Entrants(), info)
	return how.ratio(samples[1], samples[0], info, zeroAs(samples)).Test
}
