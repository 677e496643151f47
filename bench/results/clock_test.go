package results_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func TestTimesThatWereNotTakenAlikeAreNotRanked(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*bench.Record)
		mark   string
		ranked bool
	}{
		"alike":               {func(*bench.Record) {}, "", true},
		"a process":           {func(r *bench.Record) { r.Clock = results.ClockProcess }, "‡", false},
		"tables left out":     {func(r *bench.Record) { r.Clock = results.ClockAfterTables }, "§", false},
		"an older solver":     {func(r *bench.Record) { r.SolverDigest, r.Traits, r.BuiltinPuzzle = "1", new(bench.Traits), true }, "‡", false},
		"its own, older time": {func(r *bench.Record) { r.SolverDigest, r.Seconds = "1", 8e-6 }, "", true},
		"a trusted clock":     {func(r *bench.Record) { r.SolverDigest, r.Code = "1", "1" }, "", true},
		"another machine":     {func(r *bench.Record) { r.CPU = "other" }, "", false},
		"other jobs":          {func(r *bench.Record) { r.Jobs = 8 }, "", false},
	} {
		s := bench.Summarize(slices.Concat(optimalRuns("A", 1), optimalRuns("B", 2), changed(optimalRuns("C", 9), c.change)))
		up := s.Speedup(bench.MetricTime, "A", "C")
		if best := bestOf(s); (best != nil) != c.ranked || (up.Pairs > 0) != c.ranked {
			t.Errorf("%s: the best are %q, and the speed-up is %+v", name, best, up)
		}
		if s.Speedup(bench.MetricTime, "A", "B").Pairs != 6 || s.Speedup(bench.MetricExpanded, "A", "C").Pairs != 6 {
			t.Errorf("%s: what is alike is not compared", name)
		}
		averages := s.AllSeries().Compare(timeMetric)
		remarks := strings.Join(results.Remarks(s.Cells, bench.MetricTime), " ")
		explained := strings.Contains(remarks, c.mark) && strings.Contains(remarks, "not ranked") != c.ranked
		if averages[0].Mark != "" || averages[2].Mark != c.mark || !explained {
			t.Errorf("%s: the averages are %+v, with the remarks %q", name, averages, remarks)
		}
	}
}

func TestSolversOnOneClockAreRankedAndNotMarked(t *testing.T) {
	s := bench.Summarize(changed(slices.Concat(optimalRuns("A", 1), optimalRuns("B", 2)),
		func(r *bench.Record) { r.SolverDigest = "1" }))
	remarks := strings.Join(results.Remarks(s.Cells, bench.MetricTime), " ")
	if a := s.AllSeries().Compare(timeMetric)[0]; !a.Best || a.Mark != "" || !strings.Contains(remarks, "process") {
		t.Errorf("the average is %+v, with the remarks %q", a, remarks)
	}
}

func TestOlderRunsOnTablesTowardTheStartGetTheirClock(t *testing.T) {
	records := solvedRuns(t, bench.Builtin(), "hanoi:4,pdb=2+2", "astar", "astar:direction=backward", "mm")
	for _, c := range bench.Summarize(records).Cells {
		if marked := c.Record.Clock == results.ClockAfterTables; marked == (c.Record.Search == "astar") {
			t.Errorf("%s has the clock %q", c.Series, c.Record.Clock)
		}
	}
}
