package bench_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestALongSeriesOfIncumbentsIsListedAndNotAllReplayed(t *testing.T) {
	const n = 1000
	var edges strings.Builder
	for i := range 2 * n {
		fmt.Fprintf(&edges, "n%d n%d 1\n", i, i+1)
		if i >= n {
			fmt.Fprintf(&edges, "n%d G %d\n", i, 10*n-2*i)
		}
	}
	job := entryJob(t, openEntry(t, "graph:@1,from=n0", edges.String()), "awastar")
	job.Limits = algos.Limits{Memory: 10 << 20, Time: time.Hour}
	check, replayed := job.Instance.Check, 0
	job.Instance.Check = func(moves []string) (int, error) {
		replayed += len(moves)
		return check(moves)
	}
	a := solveJob(t, job)
	if !a.Optimal || len(a.Incumbents) != n || replayed > 100*n {
		t.Errorf("%s, with %d incumbents and %d moves replayed", a.Outcome, len(a.Incumbents), replayed)
	}
}
