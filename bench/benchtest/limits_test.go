package benchtest

import (
	"context"
	"flag"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// measured benchmarks a job for three passes.
func measured(t *testing.T, c *bench.Catalogue, puzzle, search string, limits algos.Limits) (
	record bench.Record, units map[string]float64, failed bool,
) {
	t.Helper()
	benchtime := flag.Lookup("test.benchtime").Value
	defer benchtime.Set(benchtime.String())
	if err := benchtime.Set("3x"); err != nil {
		t.Fatal(err)
	}
	algorithm, err := c.Algorithm(search)
	if err != nil {
		t.Fatal(err)
	}
	instance, err := c.Open(puzzle, nil)
	if err != nil {
		t.Fatal(err)
	}
	result := testing.Benchmark(func(b *testing.B) {
		defer func() { failed = b.Failed() }()
		measure(b, bench.Job{Instance: instance, Algorithm: algorithm, Limits: limits}, &record)
	})
	return record, result.Extra, failed
}

func TestABenchmarkReportsTheCostInThePuzzlesTerms(t *testing.T) {
	costs := map[string]float64{"shuttle:2": 8, "grid:3x2,blocked=0": 2.41421356, "peg:4,vacancy=a1": 0}
	for puzzle, want := range costs {
		_, units, _ := measured(t, bench.Builtin(), puzzle, "ucs", algos.Limits{Memory: 64 << 20})
		if got, given := units["cost/op"]; got != want || given != (want > 0) {
			t.Errorf("%s has the units %v, want the cost %v", puzzle, units, want)
		}
	}
}

func TestABenchmarkAtItsLimitIsSkippedAndUnsolved(t *testing.T) {
	for want, limits := range map[algos.Outcome]algos.Limits{
		algos.NodeLimit:   {Nodes: 100, Memory: 64 << 20},
		algos.TimeLimit:   {Time: time.Millisecond, Memory: 1 << 30},
		algos.MemoryLimit: {Memory: 4 << 20},
	} {
		r, units, failed := measured(t, bench.Builtin(), "tiles:korf100,instance=1", "bfs", limits)
		if r.Outcome != want || failed || len(units) > 0 {
			t.Errorf("under %+v it ends as %s, failed %v, with the units %v", limits, r.Outcome, failed, units)
		}
		if r.NodeLimit != limits.Nodes || r.MemoryLimitBytes != limits.Memory ||
			r.TimeLimitSeconds != limits.Time.Seconds() {
			t.Errorf("under %+v the record has %+v", limits, r.Provenance)
		}
	}
}

func TestOnePassAtALimitEndsTheBenchmark(t *testing.T) {
	passes := 0
	uneven := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		if passes++; passes == 2 {
			opt.Nodes = 1
		}
		return algos.BFS(ctx, p, opt)
	}
	c := bench.Builtin()
	c.Searches = append(c.Searches, bench.Search{Name: "uneven", Runners: []bench.Runner{bench.For(uneven)}})
	r, _, _ := measured(t, c, "shuttle:3", "uneven", algos.Limits{Nodes: 1000, Memory: 64 << 20})
	if r.Outcome != algos.NodeLimit || passes != 2 {
		t.Errorf("it ends as %s after %d passes", r.Outcome, passes)
	}
}
