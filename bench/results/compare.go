package results

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results/internal/statistics"
)

// A sample is what one entrant of a comparison has on some instances.
type sample struct {
	cells     []*Cell
	estimates []Estimate
}

func (s *sample) add(c *Cell, e Estimate) {
	s.cells = append(s.cells, c)
	s.estimates = append(s.estimates, e)
}

func (s sample) medians() []float64 {
	medians := make([]float64, len(s.estimates))
	for i, e := range s.estimates {
		medians[i] = e.Median
	}
	return medians
}

func (s sample) isBound() bool { return len(s.cells) > 0 && s.cells[0].Record.IsBound() }

// samplesOf gives each entrant its cells that have a figure.
func samplesOf(entrants [][]*Cell, figure func(*Cell) (Estimate, bool)) []sample {
	samples := make([]sample, len(entrants))
	for i, cells := range entrants {
		for _, c := range cells {
			if e, ok := figure(c); ok {
				samples[i].add(c, e)
			}
		}
	}
	return samples
}

func shown(m Metric) func(*Cell) (Estimate, bool) {
	return func(c *Cell) (Estimate, bool) { return c.Shown(m) }
}

func instanceOf(c *Cell) string { return c.Instance }

// commonInstances is the rule of every comparison. It returns the instances on
// which all the searches have a figure, so that none can win by failing on the
// hard ones. A search that has no figure at all takes no part. Nor does a bound,
// unless there are only bounds.
func commonInstances(samples []sample, instance func(*Cell) string) map[string]bool {
	var searches, bounds []sample
	for _, s := range samples {
		if s.isBound() {
			bounds = append(bounds, s)
		} else if s.cells != nil {
			searches = append(searches, s)
		}
	}
	if searches == nil {
		searches = bounds
	}
	counts, common := map[string]int{}, map[string]bool{}
	for _, s := range searches {
		for _, c := range s.cells {
			name := instance(c)
			counts[name]++
			if counts[name] == len(searches) {
				common[name] = true
			}
		}
	}
	return common
}

// over returns the sample on some instances, or nothing unless it has them all.
func (s sample) over(instances map[string]bool, instance func(*Cell) string) (part sample) {
	for i, c := range s.cells {
		if instances[instance(c)] {
			part.add(c, s.estimates[i])
		}
	}
	if len(part.cells) < len(instances) {
		return sample{}
	}
	return part
}

// TimeNoise is the share by which the times of one search differ from one
// experiment to the next, however well its repeats agree.
const TimeNoise = 0.05

// An Average is the figure of one of several results that are compared.
type Average struct {
	// Given says that there is a Value, which lies between Low and High.
	Given            bool
	Value, Low, High float64
	// Common is the number of instances that the comparison is over.
	Common int
	// Zeros is the number of values that were 0, if Value is not.
	Zeros int
	// Best marks the least, and the times that only noise parts from it. Close
	// marks those too, and any other whose interval reaches that of the least.
	Best, Close bool
	// Bound says that it is not ranked. Failed says that nothing was solved,
	// which any Value beats.
	Bound, Failed bool
	// Unranked says that it is never the best: it is a bound, its search made a false
	// claim, or it is one of some times that do not compare.
	Unranked bool
	// Mark is the [ClockMark] of a time, to be written after it.
	Mark string
}

// Compare averages a metric for each entrant, which is one search's cells on some
// instances, and marks the best. All the averages are over the instances on which
// every search has a figure. A bound has an average only if it covers those.
func Compare(entrants [][]*Cell, m MetricInfo, mean Mean) []Average {
	samples := samplesOf(entrants, shown(m.Metric))
	common := commonInstances(samples, instanceOf)
	averages := make([]Average, len(entrants))
	var compared []*Cell
	for i, cells := range entrants {
		a := &averages[i]
		a.Common = len(common)
		a.Bound = slices.ContainsFunc(cells, func(c *Cell) bool { return c.Record.IsBound() })
		a.Failed = !slices.ContainsFunc(cells, (*Cell).Solved) && slices.ContainsFunc(cells, (*Cell).Unsolved)
		a.Unranked = a.Bound || slices.ContainsFunc(cells, (*Cell).FalseClaim)
		if part := samples[i].over(common, instanceOf); part.cells != nil {
			a.take(part, mean, m.Unit)
			a.Mark = ClockMark(m.Metric, part.cells...)
			compared = append(compared, part.cells...)
		}
	}
	if m.Unit == UnitSeconds && !TimedAlike(compared) {
		for i := range averages {
			averages[i].Unranked = true
		}
	}
	if !m.Neutral {
		rank(averages, m.Unit)
	}
	return averages
}

// Compare gives each series of the block its geometric mean.
func (b Block) Compare(m MetricInfo) []Average { return Compare(b.entrants(), m, Geometric) }

func (b Block) entrants() [][]*Cell {
	entrants := make([][]*Cell, len(b))
	for i, s := range b {
		entrants[i] = s.Cells
	}
	return entrants
}

func (a *Average) take(s sample, mean Mean, unit Unit) {
	e := mean.over(s.estimates, unit)
	a.Given, a.Value, a.Low, a.High = true, e.Median, e.Low, e.High
	for _, median := range s.medians() {
		if median == 0 && a.Value > 0 {
			a.Zeros++
		}
	}
}

// Least returns the least of the averages that are ranked, or nil if none is given.
func Least(averages []Average) (least *Average) {
	for i, a := range averages {
		if a.Given && !a.Unranked && (least == nil || a.Value < least.Value) {
			least = &averages[i]
		}
	}
	return least
}

// rank marks the best. A lone figure has beaten nothing.
func rank(averages []Average, unit Unit) {
	rivals := 0
	for _, a := range averages {
		if !a.Bound && (a.Given || a.Failed) {
			rivals++
		}
	}
	least := Least(averages)
	if least == nil || rivals < 2 {
		return
	}
	for i := range averages {
		a := &averages[i]
		if !a.Given || a.Unranked {
			continue
		}
		overlaps := a.Low <= least.High
		noise := unit == UnitSeconds && (overlaps || a.Value <= least.Value*(1+TimeNoise))
		a.Best = a.Value == least.Value || noise
		a.Close = a.Best || overlaps
	}
}

// GeoMeans are geometric means of medians, all over the same instances.
type GeoMeans struct {
	// Means is keyed by series. It is empty if Common is 0.
	Means map[string]float64
	// Common is the number of instances that all the series solved.
	Common int
	// Zeros is the number of medians of 0, each taken as 1 (a time, as 1 ns).
	Zeros int
}

// GeoMeans compares series over the instances that all of them solved. With no
// series named, it compares those that have the metric on some instance, and
// are no bound.
func (s *Set) GeoMeans(m Metric, series ...string) GeoMeans {
	block := s.series.Ranked()
	if len(series) > 0 {
		block = s.series.That(func(own *Series) bool { return slices.Contains(series, own.Key) })
	}
	info, _ := m.Info() // an unknown metric has no values
	g := GeoMeans{Means: map[string]float64{}}
	for i, a := range block.Compare(info) {
		if a.Given {
			g.Means[block[i].Key] = a.Value
			g.Common = a.Common
			g.Zeros += a.Zeros
		}
	}
	for _, key := range series {
		if _, given := g.Means[key]; !given {
			return GeoMeans{Means: map[string]float64{}}
		}
	}
	return g
}

// A Speedup compares a series with a baseline on the instances that both solved.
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

// Speedup compares a series with a baseline, instance by instance. There are no
// pairs with a bound, with a search that made a false claim, or of times that do
// not compare.
func (s *Set) Speedup(m Metric, baseline, series string) Speedup {
	none := Speedup(statistics.Pair(nil, nil))
	pair := Block{s.byKey[baseline], s.byKey[series]}
	if slices.Contains(pair, nil) || len(pair.Ranked()) < 2 || slices.ContainsFunc(pair.Cells(), (*Cell).FalseClaim) {
		return none
	}
	samples := samplesOf(pair.entrants(), shown(m))
	if samples[0].cells == nil || samples[1].cells == nil {
		return none
	}
	info, _ := m.Info()
	common := commonInstances(samples, instanceOf)
	before, after := samples[0].over(common, instanceOf), samples[1].over(common, instanceOf)
	if info.Unit == UnitSeconds && !TimedAlike(slices.Concat(before.cells, after.cells)) {
		return none
	}
	return Speedup(statistics.Pair(raiseZeros(before.medians(), info.Unit), raiseZeros(after.medians(), info.Unit)))
}
