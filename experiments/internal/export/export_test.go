package export

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func sample() bench.Record {
	r := bench.Record{Family: "peg", Size: 5, Instance: "peg:5", Search: "bfs", Repeat: 1, Iterations: 20, PeakRSSBytes: new(int64(1 << 40))}
	r.Outcome, r.Cost, r.Seconds, r.Expanded, r.Generated, r.PeakStored = algos.Solved, new(13), 0.00025, 1<<60+1, 2, 3
	return r
}

func csvCell(t *testing.T, r bench.Record, column string) string {
	var out bytes.Buffer
	if err := CSV(&out, []bench.Record{r}); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&out).ReadAll()
	if err != nil || len(rows) != 2 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	return rows[1][slices.Index(rows[0], column)]
}

func TestNoCellBecomesAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", " =1": "' =1", "\tx": "'\tx",
		"a,\"b\"\nc=1": "a,\"b\"\nc=1", "": "",
	} {
		r := sample()
		if r.Reason = text; csvCell(t, r, "reason") != want {
			t.Errorf("%q is written as %q, want %q", text, csvCell(t, r, "reason"), want)
		}
	}
}

func TestRowsKeepEveryFieldAndMarkTheMissing(t *testing.T) {
	r := sample()
	var out bytes.Buffer
	var back bench.Record
	if err := JSONLines(&out, []bench.Record{r}); err != nil || json.Unmarshal(out.Bytes(), &back) != nil || !cmp.Equal(r, back) {
		t.Errorf("%v: %s", err, cmp.Diff(r, back))
	}
	r.Missing = []string{"generated"}
	if err := JSONLines(&out, []bench.Record{r}); err != nil || !strings.Contains(out.String(), `"generated":null`) {
		t.Errorf("%v: %s", err, &out)
	}
	for column, want := range map[string]string{"generated": "", "cpu_seconds": "", "expanded": "1152921504606846977", "cost": "13", "optimal": "false"} {
		if got := csvCell(t, r, column); got != want {
			t.Errorf("%s is %q, want %q", column, got, want)
		}
	}
}

func TestBenchmarkNames(t *testing.T) {
	for want, names := range map[string][3]string{
		"/algo=bfs/sym=off": {"peg:5", "", "bfs"},
		"/cost=moves/prune=class/algo=astar/sym=on/weight=2": {"peg:5,cost=moves", "prune=class", "astar:sym,weight=2"},
		"/board=@a%20b%2Fc=d/algo=mine/sym=off/k=v%2D2":      {"peg:@a b/c=d", "", "mine:k=v-2"},
	} {
		r := sample()
		r.Instance, r.Aids, r.Search = names[0], names[1], names[2]
		if got := "BenchmarkSearch/" + r.BenchmarkName(); got != "BenchmarkSearch/puzzle=peg/size=5"+want {
			t.Errorf("got %s, want the ending %s", got, want)
		}
	}
}

func TestBenchmarkLeavesLimitsOut(t *testing.T) {
	solved, limited := sample(), sample()
	solved.Expanded, limited.Search, limited.Outcome = 1, "dfs", algos.TimeLimit
	var out strings.Builder
	omitted, err := Benchmark(&out, []bench.Record{solved, limited})
	if want := "\t20\t250000.0 ns/op\t1 expanded/op\t2 generated/op\t3 peak-stored/op\t13 cost/op\n"; err != nil || omitted != 1 ||
		!strings.Contains(out.String(), want) || strings.Count(out.String(), "ns/op") != 1 {
		t.Errorf("%d left out, %v:\n%s", omitted, err, &out)
	}
}

// counting returns a run with counters and incumbents, and one with neither.
func counting() []bench.Record {
	mine := sample()
	mine.Search = "mine"
	mine.OwnCounters = map[string]int64{"probes": 0, "cuts": 1<<60 + 1}
	mine.Incumbents = []bench.Incumbent{{Cost: 14, Expanded: 1, Seconds: 0.5}, {Cost: 13, Expanded: 2, Seconds: 1}}
	return []bench.Record{sample(), mine}
}

func TestNewColumnsFollowTheReleasedOnes(t *testing.T) {
	const released = "puzzle,algorithm,outcome,cost,optimal,lower_bound,expanded,generated,duplicates,reopened,peak_stored," +
		"expanded_below,seconds,store,method,reason,family,size,variant,instance,aids,search,repeat,iterations,cpu_seconds," +
		"peak_rss_bytes,revision,build,go_version,platform,cpu,host,threads,jobs,solver_digest,time_limit_seconds," +
		"memory_limit_bytes,node_limit,seed,started,"
	var out strings.Builder
	if err := CSV(&out, counting()); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(out.String(), "\n")
	if !strings.HasPrefix(lines[0], released) || !strings.HasSuffix(lines[0], ",counters.cuts,counters.probes") {
		t.Errorf("the header is %s", lines[0])
	}
	if !strings.HasSuffix(lines[1], ",,") || !strings.HasSuffix(lines[2], ",1152921504606846977,0") {
		t.Errorf("the rows are\n%s\n%s", lines[1], lines[2])
	}
}

func TestIncumbentsSurviveAnExport(t *testing.T) {
	r := counting()[1]
	var listed []bench.Incumbent
	if err := json.Unmarshal([]byte(csvCell(t, r, "incumbents")), &listed); err != nil || !cmp.Equal(listed, r.Incumbents) {
		t.Errorf("the CSV holds %v (%v)", listed, err)
	}
	if cell := csvCell(t, sample(), "incumbents"); cell != "" {
		t.Errorf("a run without any has %q", cell)
	}
	var out bytes.Buffer
	var back bench.Record
	if err := JSONLines(&out, []bench.Record{r}); err != nil || json.Unmarshal(out.Bytes(), &back) != nil || !cmp.Equal(r, back) {
		t.Errorf("%v: %s", err, cmp.Diff(r, back))
	}
}

func TestBenchmarkGivesOwnCountersAsExactUnits(t *testing.T) {
	var out strings.Builder
	if _, err := Benchmark(&out, counting()); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"Unit probes/op assume=exact\n", "Unit incumbents/op assume=exact\n",
		"3 peak-stored/op\t13 cost/op\n", "\t2 incumbents/op\t1152921504606846977 cuts/op\t0 probes/op\t",
	} {
		if strings.Count(out.String(), want) != 1 {
			t.Errorf("want %q once in\n%s", want, &out)
		}
	}
}

func TestBenchmarkNamesEndAsThoseOfGoTestDo(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for procs, want := range map[int]string{1: "/sym=off\t", 3: "/sym=off-3\t"} {
		runtime.GOMAXPROCS(procs)
		var out strings.Builder
		_, err := Benchmark(&out, []bench.Record{sample()})
		if err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%v; want %q in\n%s", err, want, &out)
		}
	}
}
