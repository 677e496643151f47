package bench_test

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func TestATimeIsMarkedIfItLeavesOutTablesTowardTheStart(t *testing.T) {
	in := openEntry(t, "hanoi:6,seed=1,pdb=4+2") // its tables stay loaded from one search to the next
	for _, c := range []struct {
		search string
		want   results.Clock
	}{
		{"astar", results.ClockSearch},
		{"mm", results.ClockAfterTables},
		{"nbs", results.ClockAfterTables},
		{"astar:direction=backward", results.ClockAfterTables},
		{"bidir", results.ClockSearch},
	} {
		job := entryJob(t, in, c.search)
		if got := job.Record(solveJob(t, job)).Clock; got != c.want {
			t.Errorf("%s has the clock %q; want %q", c.search, got, c.want)
		}
	}
}

type oneStartTable struct{ slowTable }

func (*oneStartTable) OneStart() bool { return true }

func TestAUsersTableSaysWhetherItServesOneStart(t *testing.T) {
	database := func(oneStart bool) bench.Table {
		none := func(_ uint64, buf []uint64) []uint64 { return buf }
		return pdb.New(pdb.Abstraction{Size: 1, Goals: []uint64{0}, Predecessors: none, OneStart: oneStart})
	}
	for table, want := range map[bench.Table]results.Clock{
		database(false):    results.ClockSearch,
		database(true):     results.ClockAfterTables,
		new(slowTable):     results.ClockSearch,
		new(oneStartTable): results.ClockAfterTables,
	} {
		job := plainTilesJob(t, "astar")
		job.Instance.Tables = []bench.Table{table}
		if got := job.Record(solveJob(t, job)).Clock; got != want {
			t.Errorf("with a %T the clock is %q; want %q", table, got, want)
		}
	}
}
