package gobench_test

import (
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/export"
	"github.com/puzzlebench/puzzlebench/experiments/internal/gobench"
)

func loadText(t *testing.T, text string) *results.Set {
	t.Helper()
	records, _, err := gobench.Read(strings.NewReader(text), "bench.txt", bench.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	return bench.Summarize(records)
}

func TestAResultGivesItsCostUnlessThatMayBeRounded(t *testing.T) {
	for _, c := range []struct {
		puzzle, cost string
		want         float64
	}{
		{"tiles/size=15/board=korf100/instance=12", "54.00", 54},
		{"knight/size=2000", "1334", 1334},
		{"knight/size=8", "7.657", 0},
		{"grid/size=1024/board=1024x1024/seed=1/blocked=20", "1235", 0},
		{"grid/size=512/board=@a.scen/instance=1", "100.0", 0},
	} {
		line := "BenchmarkSearch/puzzle=" + c.puzzle + "/algo=dfs/sym=off-2 5 100 ns/op " + c.cost + " cost/op"
		if e, ok := loadText(t, line).Cells[0].Estimate(results.MetricCost); e.Median != c.want || ok != (c.want > 0) {
			t.Errorf("%s gives the cost %v, want %v", line, e.Median, c.want)
		}
	}
	korf := loadText(t, "BenchmarkSearch/puzzle=tiles/size=15/board=korf100/instance=12/algo=dfs 5 9 ns/op 54 cost/op")
	if e, _ := korf.Cells[0].Estimate(results.MetricSuboptimality); e.Median != 54.0/45 {
		t.Errorf("the suboptimality is %v, want 54 over 45", e.Median)
	}
}

func exported(t *testing.T, r bench.Record) string {
	t.Helper()
	r.Family, r.Size, r.Instance, r.Search, r.Repeat = "grid", 9, "grid:@a.scen,instance=1", "dfs", 1
	var out strings.Builder
	if _, err := export.Benchmark(&out, []bench.Record{r}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAnExportKeepsTheExactCostAndTheSetsOptimum(t *testing.T) {
	r := bench.Record{SetOptimum: new(2.0)}
	r.Outcome, r.Cost, r.CostScale = algos.Solved, new(10), 3
	text := exported(t, r)
	if !strings.Contains(text, "\t3.33333333 cost/op\n") || !strings.Contains(text, "Unit cost/op assume=exact\n") {
		t.Errorf("no cost in\n%s", text)
	}
	if e, _ := loadText(t, text).Cells[0].Estimate(results.MetricSuboptimality); e.Median != 10.0/3/2 {
		t.Errorf("the suboptimality is %v, want 10/3 over 2", e.Median)
	}
}

func TestABenchmarkAtALimitCountsThere(t *testing.T) {
	var r bench.Record
	r.Outcome, r.NodeLimit, r.Expanded, r.Generated, r.Seconds = algos.NodeLimit, 1000, 990, 2500, 0.25
	cell := loadText(t, exported(t, r)).Cells[0]
	for metric, want := range map[results.Metric]float64{
		results.MetricExpanded: 1000, results.MetricGenerated: 2500, results.MetricTime: 0.25,
	} {
		m, _ := metric.Info()
		how := results.Method{Unsolved: results.UnsolvedAtLimit}
		if e, _ := how.Figure(cell, m); e.Median != want || cell.Solved() {
			t.Errorf("%s counts as %v, want %v", metric, e.Median, want)
		}
	}
}
