package results_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func cautionOf(records ...[]bench.Record) string {
	s := bench.Summarize(slices.Concat(records...))
	return s.Caution(s.Cells, true)
}

func TestCountsThatRepeatsDisagreeOnHaveNoMedian(t *testing.T) {
	for m, change := range map[bench.Metric]func(*bench.Record){
		bench.MetricExpanded: func(r *bench.Record) { r.Expanded = 5 },
		bench.MetricCost:     func(r *bench.Record) { r.Cost = new(5) },
	} {
		records := changed(timedRuns("A", 1, 1, 2), func(r *bench.Record) { r.Expanded, r.Cost = 500, new(500) })
		change(&records[1])
		e, ok := bench.Summarize(records).Cells[0].Estimate(m)
		if caution := cautionOf(records); ok || !strings.Contains(caution, "repeats of A on shuttle:1 disagree") {
			t.Errorf("%s is %v, with the caution %q", m, e.Median, caution)
		}
		changed(records, func(r *bench.Record) { r.SolverDigest = "1" })
		if e, _ := bench.Summarize(records).Cells[0].Estimate(m); e.Median != 252.5 {
			t.Errorf("the samples of a solver that is given a seed have the %s %v", m, e.Median)
		}
	}
}

func TestRunsUnderOtherConditionsAreNotPooled(t *testing.T) {
	for name, change := range map[string]func(*bench.Record){
		"jobs":    func(r *bench.Record) { r.Jobs = 8 },
		"machine": func(r *bench.Record) { r.CPU = "other" },
		"code":    func(r *bench.Record) { r.Code = "other" },
		"build":   func(r *bench.Record) { r.Build = "other" },
		"Go":      func(r *bench.Record) { r.GoVersion = "other" },
		"clock":   func(r *bench.Record) { r.Clock = results.ClockAfterTables },
	} {
		records := slices.Concat(timedRuns("A", 1, 1, 2, 3, 4), changed(timedRuns("A", 1, 50, 60), change))
		e, _ := bench.Summarize(records).Cells[0].Estimate(bench.MetricTime)
		if caution := cautionOf(records); e.N != 4 || e.Median != 2.5 || !strings.Contains(caution, "A on shuttle:1 are left out") {
			t.Errorf("%s: the time is %+v, with the caution %q", name, e, caution)
		}
		records[5].Outcome = algos.TimeLimit
		if bench.Summarize(records).Cells[0].Solved() {
			t.Errorf("%s: leaving runs out hides a failure", name)
		}
	}
}

func TestACopyOfARecordCountsOnce(t *testing.T) {
	records := timedRuns("A", 1, 1, 2, 3)
	gap := bench.Gap{Names: records[0], Runs: 3}
	s := bench.Builtin().Load(slices.Concat(records, records), results.Options{Gaps: []bench.Gap{gap, gap}})
	if e, _ := s.Cells[0].Estimate(bench.MetricTime); e.N != 3 || e.Confident {
		t.Errorf("the time is %+v", e)
	}
	if caution := s.Caution(s.Cells, false); !strings.Contains(caution, "count once; 3 runs are still missing") {
		t.Errorf("the caution is %q", caution)
	}
	if again := slices.Concat(records, timedRuns("A", 1, 4, 5, 6)); len(bench.Summarize(again).Cells[0].Repeats) != 6 {
		t.Error("a second experiment is taken for a copy")
	}
}

func TestOnlyTwoVersionsOfOneCodeAreAMixture(t *testing.T) {
	builds := 0
	made := func(search, code string, builtinSearch, builtinPuzzle bool) []bench.Record {
		builds++
		return changed(timedRuns(search, builds, 1), func(r *bench.Record) {
			r.Traits, r.BuiltinSearch, r.BuiltinPuzzle = new(bench.Traits), builtinSearch, builtinPuzzle
			r.Code, r.Build = code, strings.Repeat("b", builds)
			if !builtinPuzzle {
				r.Instance = "own:1"
			}
			if strings.HasPrefix(search, "solver") {
				r.SolverDigest = r.Build
			}
		})
	}
	current := slices.Concat(
		made("bfs", "1", true, true), made("dfs", "1", true, true),
		made("mine", "2", false, true), made("bfs", "2", true, false),
		made("solver1", "3", false, true), made("solver1", "3", false, true), made("solver2", "4", false, true),
		made("solver1", "5", false, false))
	kept := func(r *bench.Record) { r.Kept = true }
	for want, other := range map[string][]bench.Record{
		"": nil,
		"the records mix 2 versions of the built-in code":    made("ucs", "9", true, true),
		"the records mix 2 versions of the user's code":      made("yours", "9", false, true),
		"the records mix 2 versions of solver2":              made("solver2", "9", false, true),
		"records of ucs are from other code, and were kept":  changed(made("ucs", "9", true, true), kept),
		"records of beam are from other code, and were kept": changed(made("beam", "", true, true), kept),

		"the records mix 9 builds; the records mix 3 versions of solver1": made("ucs", "", true, true),
	} {
		if got := strings.TrimSuffix(strings.TrimPrefix(cautionOf(current, other), "Caution: "), "."); got != want {
			t.Errorf("the caution is %q, want %q", got, want)
		}
	}
}

func TestKeptRunsArePooledWithNewRepeats(t *testing.T) {
	records := timedRuns("A", 1, 1, 2)
	records[0].Kept, records[0].Code, records[1].Code = true, "old", "new"
	if n := len(bench.Summarize(records).Cells[0].Repeats); n != 2 {
		t.Errorf("there are %d repeats", n)
	}
}

func TestEachWarningHasItsCaution(t *testing.T) {
	for want, change := range map[string]func(*bench.Record){
		"crashed":         func(r *bench.Record) { r.Outcome = bench.Crashed },
		"invalid":         func(r *bench.Record) { r.Outcome = bench.Invalid },
		"unsupported":     func(r *bench.Record) { r.Outcome = bench.Unsupported },
		"left out":        func(r *bench.Record) { r.Warning = "its counters are left out" },
		"Go versions":     func(r *bench.Record) { r.GoVersion = "go2" },
		"numbers of jobs": func(r *bench.Record) { r.Jobs = 8 },
		"kept apart":      func(r *bench.Record) { r.Search, r.BuiltinSearch = "A", true },
	} {
		records := changed(slices.Concat(timedRuns("A", 1, 1), timedRuns("B", 1, 1)), func(r *bench.Record) { r.GoVersion = "go1" })
		change(&records[1])
		warnings := bench.Summarize(records).Warnings()
		if caution := cautionOf(records); len(warnings) != 1 || !strings.Contains(warnings[0], want) || !strings.Contains(caution, want) {
			t.Errorf("%s: the warnings are %q, and the caution is %q", want, warnings, caution)
		}
	}
	s := bench.Builtin().Load(timedRuns("A", 1, 1), results.Options{Warnings: []string{"line 3 is damaged"}})
	if caution := s.Caution(s.Cells, false); caution != "Caution: line 3 is damaged." {
		t.Errorf("a warning of the reading gives %q", caution)
	}
}

func TestFewRepeatsAreARemarkOnTimesAndNoWarning(t *testing.T) {
	s := bench.Summarize(slices.Concat(timedRuns("A", 1, 1, 2, 3, 4, 5, 6), timedRuns("A", 2, 1)))
	remarks := strings.Join(results.Remarks(s.Cells, bench.MetricTime), " ")
	if s.Warnings() != nil || !strings.Contains(remarks, "1 of 2 results") || len(results.Remarks(s.Cells, bench.MetricExpanded)) > 0 {
		t.Errorf("the warnings are %q, and the remarks %q", s.Warnings(), remarks)
	}
}

func TestTheCountOfOrdersIncludesAnInstanceWithOne(t *testing.T) {
	orders, _ := bench.Builtin().Sweep("dfs:order=0..8")
	records := slices.Concat(solvedRuns(t, bench.Builtin(), "peg:4", orders...), solvedRuns(t, bench.Builtin(), "peg:4", "bfs"))
	for want, more := range map[string][]bench.Record{"(9)": nil, "(1 to 9)": solvedRuns(t, bench.Builtin(), "peg:5", "dfs")} {
		s := bench.Summarize(slices.Concat(records, more)).Pooled(true)
		if got := strings.Join(results.Remarks(s.Cells), " "); !strings.Contains(got, "move orders "+want) {
			t.Errorf("the remarks are %q, want %s", got, want)
		}
	}
}
