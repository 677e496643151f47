package results_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func promising(search string, cost int, factor float64) []bench.Record {
	return changed(optimalRuns(search, 1), func(r *bench.Record) {
		r.Cost, r.Optimal, r.Factor = &cost, false, factor
	})
}

func recordsOf(s *results.Set, series string) []bench.Record {
	return s.Only(func(c *results.Cell) bool { return c.Series == series }).Records()
}

func TestASolutionBelowTheCostOverTheFactorRefutesThePromise(t *testing.T) {
	for _, c := range []struct {
		cost, found int
		factor      float64
		refuted     bool
	}{{42, 21, 2, false}, {43, 21, 2, true}, {115, 100, 1.15, false}, {116, 100, 1.15, true}, {900, 21, 0, false}} {
		all := bench.Summarize(slices.Concat(promising("dfs", c.found, 0), promising("mine", c.cost, c.factor)))
		r := recordsOf(all, "mine")[0]
		warned := strings.Contains(strings.Join(all.Warnings(), "\n"), "times the optimum, but dfs found")
		if r.Faulty() != c.refuted || warned != c.refuted || (r.Factor == c.factor) == c.refuted || *r.Cost != c.cost {
			t.Errorf("%+v: the record has the factor %g, with the warnings %q", c, r.Factor, all.Warnings())
		}
	}
}

func TestABrokenPromiseVoidsThoseThatNoOtherSearchProves(t *testing.T) {
	mine := promising("mine", 30, 2)
	mine[0].Cost = new(43)
	graded := recordsOf(bench.Summarize(slices.Concat(optimalRuns("astar", 1)[:2], mine)), "mine")
	if proved, unproved := graded[1], graded[2]; proved.Factor != 2 || unproved.Factor != 0 || unproved.Faulty() {
		t.Errorf("the factor is %g beside an optimum, and %g without one", proved.Factor, unproved.Factor)
	}
}

func TestAPromiseProvesNoOptimum(t *testing.T) {
	all := bench.Summarize(slices.Concat(promising("dfs", 21, 0), promising("mine", 42, 2)))
	for _, c := range all.Cells {
		if best := c.Optimum(); best.Value != 21 || best.Source != results.BestKnown {
			t.Errorf("%s: the best cost is %+v", c.Instance, best)
		}
	}
}
