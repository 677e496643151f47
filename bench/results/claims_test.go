package results_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

var timeMetric, _ = bench.MetricTime.Info()

// optimalRuns returns a run on each of six sizes, which proves 21 optimal.
func optimalRuns(search string, seconds float64) []bench.Record {
	records := timedSeries(search, slices.Repeat([]float64{seconds}, 6)...)
	for i := range records {
		records[i].Cost, records[i].Optimal = new(21), true
	}
	return records
}

func changed(records []bench.Record, change func(*bench.Record)) []bench.Record {
	for i := range records {
		change(&records[i])
	}
	return records
}

// bestOf returns the series that a comparison of times marks.
func bestOf(s *results.Set) (keys []string) {
	for i, a := range s.AllSeries().Compare(timeMetric) {
		if a.Best || a.Close {
			keys = append(keys, s.Series[i])
		}
	}
	return keys
}

func TestASolutionRefutesTheClaimsOfAnySearch(t *testing.T) {
	for name, c := range map[string]struct {
		claim   func(*bench.Record)
		outcome algos.Outcome
		mark    string
	}{
		"verdict": {noSolution, bench.Refuted, ""},
		"optimum": {func(r *bench.Record) { r.Cost = new(81) }, algos.Solved, "†"},
		"bound":   {func(r *bench.Record) { r.Cost, r.Optimal, r.LowerBound = new(81), false, new(22) }, algos.Solved, "†"},
		"bound at a limit": {func(r *bench.Record) {
			r.Outcome, r.Cost, r.Optimal, r.LowerBound = algos.TimeLimit, nil, false, new(22)
		}, algos.TimeLimit, "†"},
	} {
		all := bench.Summarize(slices.Concat(optimalRuns("astar", 33), changed(optimalRuns("mine", 1), c.claim)))
		alone := all.Only(func(c *results.Cell) bool { return c.Series == "mine" })
		r := alone.Cells[0].Record
		if r.Outcome != c.outcome || r.Optimal || r.LowerBound != nil || !r.Faulty() || results.Mark(alone.Cells) != c.mark {
			t.Errorf("%s: the record is %+v, with the mark %q", name, r, results.Mark(alone.Cells))
		}
		if best := bestOf(all); !slices.Equal(best, []string{"astar"}) {
			t.Errorf("%s: the best are %q", name, best)
		}
		if up := all.Speedup(bench.MetricTime, "astar", "mine"); up.Pairs > 0 || all.Tallies(all.AllSeries())[1].Best {
			t.Errorf("%s: it is ranked, with the speed-up %+v", name, up)
		}
		if caution := alone.Caution(alone.Cells, false); !strings.Contains(caution, "refutes") || !strings.Contains(caution, "mine") {
			t.Errorf("%s: the caution is %q", name, caution)
		}
		if caution := all.Caution(all.AllSeries()[0].Cells, true); caution != "" {
			t.Errorf("%s: astar has the caution %q", name, caution)
		}
	}
}

func TestOneFalseVerdictKeepsASearchFromLeadingOnTheRest(t *testing.T) {
	mine := optimalRuns("mine", 1)
	noSolution(&mine[0])
	s := bench.Summarize(slices.Concat(optimalRuns("astar", 33), mine))
	if best := bestOf(s); slices.Contains(best, "mine") || s.Tally("mine").Solved != 5 {
		t.Errorf("the best are %q, and mine has %+v", best, s.Tally("mine"))
	}
}

func TestAFalseOptimumDoesNotHideTheTrueOneFromASolver(t *testing.T) {
	boastful := changed(optimalRuns("boastful", 1), func(r *bench.Record) { r.Cost = new(81) })
	solver := changed(optimalRuns("outside", 1), func(r *bench.Record) { r.Optimal, r.SolverDigest = false, "1" })
	s := bench.Summarize(slices.Concat(optimalRuns("astar", 1), boastful, solver))
	if !s.Cell("shuttle:1", "outside").Optimal() {
		t.Error("the solver's solution is not optimal")
	}
}

func TestAnOutsideSolversFalseClaimIsNoFaultOfTheProgram(t *testing.T) {
	solver := changed(optimalRuns("outside", 1), func(r *bench.Record) { r.Cost, r.SolverDigest = new(81), "1" })
	c := bench.Summarize(slices.Concat(optimalRuns("astar", 1), solver)).Cell("shuttle:1", "outside")
	if !c.FalseClaim() || c.Record.Faulty() {
		t.Errorf("the record is %+v", c.Record)
	}
}

func TestInstancesWithoutASolutionAreCountedApart(t *testing.T) {
	records := optimalRuns("astar", 1)
	changed(records[:4], noSolution)
	s := bench.Summarize(records)
	if got, want := s.Tally("astar"), (results.Tally{Tried: 6, Solved: 6, Unsolvable: 4}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := strings.Join(results.Remarks(s.Cells), " "); !strings.Contains(got, "no solution on 4 of 6 instances") {
		t.Errorf("the remarks are %q", got)
	}
}

func TestACautionNamesEachSearchOnce(t *testing.T) {
	crash := func(r *bench.Record) { r.Outcome, r.Cost, r.Optimal = bench.Crashed, nil, false }
	refuse := func(r *bench.Record) { r.Outcome, r.Cost, r.Optimal = bench.Unsupported, nil, false }
	s := bench.Summarize(slices.Concat(
		changed(optimalRuns("a", 1), crash), changed(optimalRuns("b", 1)[:1], crash),
		changed(optimalRuns("c", 1), refuse),
	))
	const want = "Caution: a on 6 instances, b on shuttle:1 crashed; the runs of c on 6 instances are unsupported."
	if got := s.Caution(s.Cells, false); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACaptionGivesTheDaggerOneMeaning(t *testing.T) {
	boastful := changed(optimalRuns("boastful", 1), func(r *bench.Record) { r.Cost = new(81) })
	modest := changed(optimalRuns("modest", 1), func(r *bench.Record) { r.Optimal = false })
	s := bench.Summarize(slices.Concat(optimalRuns("astar", 1), boastful, modest))
	got := strings.Join(results.Remarks(s.Cells), " ")
	if strings.Count(got, "† marks") != 1 || !strings.Contains(got, "a false claim about the optimum has †") {
		t.Errorf("the remarks are %q", got)
	}
}

func noSolution(r *bench.Record) { r.Outcome, r.Cost, r.Optimal = algos.Unsolvable, nil, false }

func TestAnUnsoundSearchDoesNotWinWhereNoSolutionIsKnown(t *testing.T) {
	astar := optimalRuns("astar", 33)
	noSolution(&astar[4])
	astar[5].Outcome, astar[5].Cost, astar[5].Optimal = algos.TimeLimit, nil, false
	s := bench.Summarize(slices.Concat(astar, changed(optimalRuns("mine", 1), noSolution)))
	if got, want := s.Tally("mine"), (results.Tally{Tried: 6, Solved: 1, Unsolvable: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	hardest := s.Only(func(c *results.Cell) bool { return c.Instance == "shuttle:6" })
	caution := hardest.Caution(hardest.Cells, false)
	if best := bestOf(hardest); best != nil || !strings.Contains(caution, "by mine on shuttle:6 does not count") {
		t.Errorf("the best are %q, and the caution is %q", best, caution)
	}
}

func TestAnUnsoundSearchProvesNoOptimum(t *testing.T) {
	mine := optimalRuns("mine", 1)
	mine[0].Cost = new(81)
	s := bench.Summarize(slices.Concat(optimalRuns("astar", 33)[:5], mine))
	if !s.Cell("shuttle:5", "mine").Optimal() {
		t.Error("the optimum that astar confirms does not count")
	}
	if s.Cell("shuttle:6", "mine").Optimum().Source == results.ProvedOptimum || s.Cell("shuttle:6", "mine").Optimal() {
		t.Error("the optimum that nothing confirms counts")
	}
}

func TestAFalseClaimIsNotHeldAgainstOtherCodeOrAnotherPuzzle(t *testing.T) {
	refuted := slices.Concat(optimalRuns("astar", 33)[:1], changed(optimalRuns("mine", 1)[:1], noSolution))
	alone := func(change func(*bench.Record)) []bench.Record {
		return changed(changed(optimalRuns("mine", 1)[5:], noSolution), change)
	}
	for name, s := range map[string]*results.Set{
		"code":    bench.Summarize(slices.Concat(refuted, alone(func(r *bench.Record) { r.Code = "mended" }))),
		"family":  bench.Summarize(slices.Concat(refuted, alone(func(r *bench.Record) { r.Family = "other" }))),
		"results": bench.Builtin().Load(alone(func(*bench.Record) {}), results.Options{Beside: refuted}),
	} {
		if s.Tally("mine").Unsolvable != 1 {
			t.Errorf("other %s: the verdict does not count", name)
		}
	}
}

func TestTalliesOfDifferentInstancesAreNotRanked(t *testing.T) {
	a, b := optimalRuns("A", 1), optimalRuns("B", 1)
	a[1].Outcome, a[1].Cost, a[1].Optimal = algos.NodeLimit, nil, false
	for _, c := range []struct {
		b    []bench.Record
		best bool
	}{{b[:2], true}, {b[2:4], false}} {
		s := bench.Summarize(slices.Concat(a[:2], c.b))
		if got := s.Tallies(s.AllSeries()); got[0].Best || got[1].Best != c.best {
			t.Errorf("got %+v, and want B the best: %t", got, c.best)
		}
	}
}
