package results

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
// larger set. The best are those of [Compare].
func (s *Set) Tallies(block Block) []Tally {
	entrants := make([][]*Cell, len(block))
	for i, series := range block {
		if own := s.byKey[series.Key]; own != nil {
			entrants[i] = own.Cells
		}
	}
	tallies := make([]Tally, len(block))
	for i, a := range Compare(entrants, *MetricSolved.builtin(), Method{}) {
		tallies[i] = s.Tally(block[i].Key)
		tallies[i].Best = a.Best
	}
	return tallies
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
