package results

import "slices"

// A Tally counts a series's instances.
type Tally struct {
	// Solved includes the Unsolvable ones, which it proved to have no solution.
	Tried, Solved, Unsolvable int
	// Best marks the most that were solved.
	Best bool
}

// Tally counts the instances of one of the set's series, given by its key.
func (s *Set) Tally(series string) (t Tally) {
	if own := s.byKey[series]; own != nil {
		t.Solved, t.Tried = own.Solved()
		t.Unsolvable = len(cellsThat(own.Cells, (*Cell).Unsolvable))
	}
	return t
}

// Tallies counts the set's instances for each series of a block, which may be of a
// larger set. It marks the best, if all were tried on equally many and not all tie.
func (s *Set) Tallies(block Block) []Tally {
	tallies := make([]Tally, len(block))
	unsolved := make([]Average, len(block))
	tries := map[int]bool{}
	for i, series := range block {
		tallies[i] = s.Tally(series.Key)
		if t := tallies[i]; t.Tried > 0 && !series.IsBound() {
			tries[t.Tried] = true
			unsolved[i] = s.byKey[series.Key].exactly(float64(t.Tried - t.Solved))
		}
	}
	if len(tries) == 1 {
		rankUnlessTied(unsolved)
	}
	for i := range tallies {
		tallies[i].Best = unsolved[i].Best
	}
	return tallies
}

// exactly returns a figure of the series that has no interval.
func (s *Series) exactly(value float64) Average {
	refuted := slices.ContainsFunc(s.Cells, (*Cell).FalseClaim)
	return Average{Given: true, Value: value, Low: value, High: value, Unranked: refuted}
}

func rankUnlessTied(averages []Average) {
	least := Least(averages)
	differs := func(a Average) bool { return a.Given && a.Value != least.Value }
	if least != nil && slices.ContainsFunc(averages, differs) {
		rank(averages, UnitCount)
	}
}

// CostsTell reports whether some search's solution is above the optimum, or was held by a
// run that was stopped. A summary must then show [MetricSuboptimality]: a search that is quick
// because it settles for a long solution must not simply look the best, nor one that was
// stopped with a good one look as if it had none.
func (b Block) CostsTell() bool {
	for _, c := range b.Ranked().Cells() {
		if e, ok := c.Estimate(MetricCost); ok && (c.optimum.over(e.Median) != 1 || !c.Solved()) {
			return true
		}
	}
	return false
}
