package benchtest

import (
	"context"
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/bench"
)

func TestABenchmarkReportsOwnCountersAndIncumbents(t *testing.T) {
	probing := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		result, err := algos.BFS(ctx, p, opt)
		result.OwnCounters = map[string]int64{"probes": 7}
		return result, err
	}
	catalogue := bench.Builtin()
	catalogue.Searches = append(catalogue.Searches, bench.Search{Name: "probing", Runners: []bench.Runner{bench.For(probing)}})
	algorithm, err := catalogue.Algorithm("probing")
	if err != nil {
		t.Fatal(err)
	}
	instance, err := catalogue.Open("shuttle:1", nil)
	if err != nil {
		t.Fatal(err)
	}
	job := bench.Job{Instance: instance, Algorithm: algorithm}
	units := testing.Benchmark(func(b *testing.B) { measure(b, job, new(bench.Record)) }).Extra
	if units["probes/op"] != 7 || units["incumbents/op"] != 1 || units["expanded/op"] == 0 {
		t.Errorf("the units are %v", units)
	}
}

// A slowTable takes its time to load.
type slowTable time.Duration

func (slowTable) Bytes() int64 { return 1 }

func (s slowTable) Load(context.Context, pdb.Options) error {
	time.Sleep(time.Duration(s))
	return nil
}

func TestABenchmarkLoadsTablesOutsideItsTimer(t *testing.T) {
	benchtime := flag.Lookup("test.benchtime").Value
	defer benchtime.Set(benchtime.String())
	if err := benchtime.Set("3x"); err != nil {
		t.Fatal(err)
	}
	catalogue := bench.Builtin()
	algorithm, err := catalogue.Algorithm("nbs")
	if err != nil {
		t.Fatal(err)
	}
	instance, err := catalogue.Open("tiles:2x3,seed=1", nil)
	if err != nil {
		t.Fatal(err)
	}
	const delay = 200 * time.Millisecond
	instance.Tables = []bench.Table{slowTable(delay)}
	instance.BackwardTables = instance.Tables
	result := testing.Benchmark(func(b *testing.B) {
		measure(b, bench.Job{Instance: instance, Algorithm: algorithm}, new(bench.Record))
	})
	if result.N != 3 || result.T <= 0 || result.T >= delay {
		t.Errorf("%d searches took %v; want 3, without a table's %v", result.N, result.T, delay)
	}
}

func TestABenchmarkRunsEachSearchOfASweep(t *testing.T) {
	benchtime := flag.Lookup("test.benchtime").Value
	defer benchtime.Set(benchtime.String())
	if err := benchtime.Set("1x"); err != nil {
		t.Fatal(err)
	}
	var depths []string
	deep := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		depths = append(depths, opt.Params["depth"])
		return algos.BFS(ctx, p, opt)
	}
	catalogue := bench.Builtin()
	catalogue.Searches = append(catalogue.Searches, bench.Search{
		Name: "deep", Runners: []bench.Runner{bench.For(deep)}, Options: []bench.Option{{Key: "depth", Numeric: true}},
	})
	testing.Benchmark(func(b *testing.B) {
		Run(b, catalogue, []string{"shuttle:1"}, []string{"deep:depth=1..2", "deep:depth=5+7"})
	})
	if got := slices.Compact(depths); !slices.Equal(got, []string{"1", "2", "5", "7"}) {
		t.Errorf("it ran the depths %q", got)
	}
}
