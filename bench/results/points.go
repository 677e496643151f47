package results

import "slices"

// A Point is what a figure shows of one entrant of a comparison. Its Value is the
// geometric mean, or the sum for [MetricSolved].
type Point struct {
	Average
	// Tried are all the entrant's cells.
	Tried []*Cell
	// Uncounted are those that did not finish, and that the Value therefore lacks.
	Uncounted []*Cell
}

// Drawn reports whether there is a Value or a failure to show.
func (p Point) Drawn() bool { return p.Given || p.Uncounted != nil }

// A PointSet has a point for each entrant of a comparison.
type PointSet struct {
	Points []Point
	// Instances is the number that some search was run on, and Shared the number that
	// all were. Common is the number that all the means are over, if there is one.
	Instances, Shared, Common int
	// Disjoint says that no instance has a figure of all the searches. Those that finished
	// all of their own then have the mean of these.
	Disjoint bool
}

// Points compares entrants for a figure. If its points have another metric beside this
// one, only the cells that have both count, where the method [Method.Pairs] the two.
func (r *Readings) Points(entrants [][]*Cell, how Method, beside ...MetricInfo) PointSet {
	how.Mean = Geometric
	metrics := []MetricInfo{r.Metric}
	for _, other := range beside {
		if how.Pairs(r.Metric, other) {
			metrics = append(metrics, other)
		}
	}
	out := PointSet{Points: make([]Point, len(entrants))}
	out.Instances, out.Shared = r.countInstances(entrants, how)
	counted := make([][]*Cell, len(entrants))
	for i, cells := range entrants {
		out.Points[i].Tried = cells
		counted[i], out.Points[i].Uncounted = how.split(cells, metrics)
	}
	for i, a := range Compare(counted, r.Metric, how) {
		out.Points[i].Average = a
		if !how.ownInstances(r.Metric) {
			out.Common = a.Common
		}
	}
	if out.Common == 0 && !how.ownInstances(r.Metric) {
		how.Unsolved = UnsolvedOwn
		for i, a := range Compare(counted, r.Metric, how) {
			p := &out.Points[i]
			out.Disjoint = out.Disjoint || a.Given && !a.Bound
			if _, p.Uncounted = how.split(p.Tried, metrics); p.Uncounted == nil {
				p.Average = a
			}
		}
	}
	for i, p := range out.Points {
		if p.Bound && out.Common == 0 && len(p.Cells) < out.Instances { // it bounds no mean over them all
			out.Points[i].Average = Average{Bound: true}
		}
	}
	return out
}

// Pairs reports whether two metrics can be averaged over the same instances. Coverage is
// over all of them, and a failure can count at its limit only in a metric of effort.
func (how Method) Pairs(a, b MetricInfo) bool {
	return !a.IsCoverage() && !b.IsCoverage() && how.countsLimits(a) == how.countsLimits(b)
}

// split returns the cells that count in all the metrics, and the unsolved ones that do not.
func (how Method) split(cells []*Cell, metrics []MetricInfo) (counted, uncounted []*Cell) {
	for _, c := range cells {
		lacks := func(m MetricInfo) bool {
			_, ok := how.Figure(c, m)
			return !ok
		}
		if !slices.ContainsFunc(metrics, lacks) {
			counted = append(counted, c)
		} else if c.Unsolved() {
			uncounted = append(uncounted, c)
		}
	}
	return counted, uncounted
}

// countInstances returns the number on which some search has a reading, and on which all have.
func (r *Readings) countInstances(entrants [][]*Cell, how Method) (some, all int) {
	cells := slices.Concat(entrants...)
	if searches := cellsThat(cells, func(c *Cell) bool { return !c.Record.IsBound() }); searches != nil {
		cells = searches
	}
	return len(how.instancesOf(cells)), len(commonInstances(samplesOf(entrants, r.Of), how.instance))
}
