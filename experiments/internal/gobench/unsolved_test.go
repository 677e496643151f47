package gobench

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/export"
)

func load(t *testing.T, text string) *results.Set {
	t.Helper()
	records, warnings, err := Read(strings.NewReader(text), "bench.txt", bench.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	return bench.Builtin().Load(records, results.Options{Warnings: warnings})
}

func TestABenchmarkWithoutAResultIsUnsolved(t *testing.T) {
	const short = "puzzle=peg/size=6/algo=bfs/sym=off"
	const name = "BenchmarkSearch/" + short
	for text, want := range map[string]algos.Outcome{
		"--- FAIL: " + name + "\n    benchtest.go:93: memory-limit \n--- FAIL: BenchmarkSearch\nFAIL\n": algos.MemoryLimit,
		name + "\n    benchtest.go:93: time-limit \n--- FAIL: " + name + "\n":                           algos.TimeLimit,
		name + "\n    benchtest.go:91: the search gave up\n--- SKIP: " + name + "\nPASS\n":              algos.GaveUp,
		"Begin " + short + "\nEnd " + short + ` {"outcome":"gave-up"}` + "\nPASS\n":                     algos.GaveUp,
		"Begin " + short + "\n--- FAIL: " + name + "\nEnd " + short + ` {"outcome":"node-limit"}`:       algos.NodeLimit,
		"Begin " + short + "\n--- FAIL: " + name + "\nEnd " + short + ` {"outcome":"solved"}`:           bench.Crashed,
		"Begin " + short + "\nsignal: killed\nFAIL\tlab\t3s\n":                                          bench.Crashed,
		"Begin " + short + "\n":                   bench.Crashed,
		name + "\nsignal: killed\n":               bench.Crashed,
		name + "-2 \tsignal: killed\nFAIL\tlab\n": bench.Crashed,
	} {
		for _, text := range []string{text, strings.ToUpper(text)} {
			s := load(t, goodResult+text)
			c := s.Cell("peg:6", "bfs")
			if !c.Unsolved() || c.Record.Outcome != want || len(c.Repeats) != 1 || !s.Cell("peg:5", "bfs").Solved() {
				t.Errorf("%q gives %+v, want one run that is %s", text, c, want)
			}
			if caution := s.Caution(s.Cells, false); !strings.Contains(strings.ToLower(caution), short) {
				t.Errorf("%q has the caution %q", text, caution)
			}
		}
	}
}

func TestAResultIsReadWhateverWasPrintedBeforeIt(t *testing.T) {
	for _, text := range []string{
		"warming up..." + goodName + " \t 1000\t 2500 ns/op\t 71 expanded/op\n",
		"warming up..." + goodName + " \tstill warming\n 1000\t 2500 ns/op\t 71 expanded/op\n",
		goodName + " \twarming up...    1000\t 2500 ns/op\t 71 expanded/op\n",
		goodName + " \tone line\nand half of one    1000\t 2500 ns/op\t 71 expanded/op\n",
	} {
		rows, warnings, err := read("pkg: example.com/mine\n" + text + "PASS\n")
		if diff := cmp.Diff([]string{"peg:5 | peg | bfs | 5 #1 | 2.5e-06 71 - - -"}, rows); diff != "" || warnings != nil {
			t.Errorf("%q: error %v, warnings %q\n%s", text, err, warnings, diff)
		}
	}
}

// This is a sample of what benchtest prints.
const withEndings = `Begin puzzle=peg/size=5/algo=astar/sym=off
BenchmarkSearch/puzzle=peg/size=5/algo=astar/sym=off-2 1 50 ns/op
BenchmarkSearch/puzzle=peg/size=5/algo=astar/sym=off-2 1 51 ns/op
End puzzle=peg/size=5/algo=astar/sym=off {"outcome":"solved","cost":13,"optimal":true}
Begin puzzle=peg/size=5/algo=quick/sym=off
BenchmarkSearch/puzzle=peg/size=5/algo=quick/sym=off-2 1 5 ns/op
End puzzle=peg/size=5/algo=quick/sym=off {"outcome":"solved","cost":13,"optimal":true,"traits":{"inexact":true}}
Begin puzzle=peg/size=5/algo=unsound/sym=off
BenchmarkSearch/puzzle=peg/size=5/algo=unsound/sym=off-2 1 1 ns/op
End puzzle=peg/size=5/algo=unsound/sym=off {"outcome":"unsolvable"}
PASS
`

func describe(s *results.Set) (cells []string) {
	for _, c := range s.Cells {
		marks := results.Mark([]*results.Cell{c}) + results.ClockMark(bench.MetricTime, c)
		cells = append(cells, fmt.Sprint(c.Series, marks, " ", c.Record.Outcome, " ", len(c.Repeats)))
	}
	return cells
}

func TestAUsersSearchIsMarkedAndGradedInBenchmarkOutput(t *testing.T) {
	want := []string{"astar solved 2", "quick† solved 1", "unsound refuted 1"}
	if diff := cmp.Diff(want, describe(load(t, withEndings))); diff != "" {
		t.Error(diff)
	}
	if _, _, err := read(strings.TrimSuffix(withEndings, "\"}\nPASS\n")); err == nil || !strings.Contains(err.Error(), ":10: ") {
		t.Errorf("an ending that is cut short gives %v", err)
	}
}

func TestWhatIsWrongSurvivesAnExport(t *testing.T) {
	var records []bench.Record
	add := func(search string, outcome algos.Outcome, cost *int) *bench.Record {
		r := bench.Record{Family: "peg", Size: 5, Variant: "peg", Instance: "peg:5", Search: search, Repeat: 1}
		r.Outcome, r.Cost, r.Optimal, r.Seconds, r.Code = outcome, cost, cost != nil, 1, "1"
		records = append(records, r)
		return &records[len(records)-1]
	}
	add("bfs", algos.Solved, new(13)).Kept = true
	add("boastful", algos.Solved, new(14))
	add("slow", algos.TimeLimit, nil)
	add("unsound", algos.Unsolvable, nil)
	solver := add("outside", algos.Solved, new(13))
	solver.SolverDigest, solver.Code, solver.Clock = "2", "2", results.ClockProcess
	var out bytes.Buffer
	if _, err := export.Benchmark(&out, records); err != nil {
		t.Fatal(err)
	}
	before, after := bench.Summarize(records), load(t, out.String())
	if diff := cmp.Diff(describe(before), describe(after)); diff != "" {
		t.Error(diff)
	}
	if want := strings.TrimSuffix(before.Caution(before.Cells, true), "."); !strings.HasPrefix(after.Caution(after.Cells, true), want) {
		t.Errorf("the caution was %q, and is %q", want, after.Caution(after.Cells, true))
	}
}

func TestRepeatsOfTwoProgramsInOneFileHaveNoFigure(t *testing.T) {
	s := load(t, goodName+" 1 900 ns/op 500 expanded/op\n"+goodName+" 1 9 ns/op 5 expanded/op\n")
	for _, m := range []bench.Metric{bench.MetricExpanded, bench.MetricTime} {
		if e, ok := s.Cells[0].Estimate(m); ok {
			t.Errorf("%s is %v", m, e.Median)
		}
	}
}

func TestAnExportedRefutationHasOneCaution(t *testing.T) {
	const end = `End puzzle=peg/size=6/algo=bfs/sym=off {"outcome":"refuted","refutation":"astar solved it"}`
	s := load(t, goodResult+end)
	const want = "Caution: a replayed solution refutes the claim of unsolvable by bfs on peg:6."
	if got := s.Caution(s.Cells, false); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABenchmarkThatItsLimitStoppedIsNoFaultOfTheOutput(t *testing.T) {
	const short = "puzzle=peg/size=6/algo=bfs/sym=off"
	const name, begin = "BenchmarkSearch/" + short + "\n", "Begin " + short + "\n"
	const end = "End " + short + ` {"outcome":"node-limit","node_limit":100}` + "\nPASS\n"
	const verbose = name + begin + "    benchtest.go:125: node-limit \n--- SKIP: " + name + end
	for _, text := range []string{end, begin + end, verbose} {
		s := load(t, text)
		if c := s.Cell("peg:6", "bfs"); c.Record.Outcome != algos.NodeLimit || len(c.Repeats) != 1 {
			t.Errorf("%q gives %+v, want one run at its limit", text, c)
		}
		if warnings := s.Warnings(); warnings != nil {
			t.Errorf("%q has the warnings %q", text, warnings)
		}
	}
}
