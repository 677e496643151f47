package export

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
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
	if want := "sym=off\t20\t250000.0 ns/op\t1 expanded/op\t2 generated/op\t3 peak-stored/op\n"; err != nil || omitted != 1 || !strings.HasSuffix(out.String(), want) {
		t.Errorf("%d left out, %v:\n%s", omitted, err, &out)
	}
}
