package bench_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/bench"
)

// A slowTable takes a while to load, and then returns its error.
type slowTable struct {
	delay  time.Duration
	err    error
	loaded bool
}

func (s *slowTable) Bytes() int64 { return 1 }

func (s *slowTable) Load(context.Context, pdb.Options) error {
	if !s.loaded {
		time.Sleep(s.delay)
	}
	s.loaded = s.err == nil
	return s.err
}

// jobWithTables is a search on an 8-puzzle whose heuristics need the tables.
func jobWithTables(t *testing.T, search string, forward, backward *slowTable) bench.Job {
	t.Helper()
	job := plainTilesJob(t, search)
	in := job.Instance
	p, _ := bench.ProblemOf[uint64](in.Space)
	for table, h := range map[*slowTable]*algos.Heuristic[uint64]{forward: p.Heuristic, backward: p.Reverse.Heuristic} {
		estimate := h.Estimate
		h.Estimate = func(s uint64) int {
			if !table.loaded {
				t.Errorf("%s read a table that was not loaded", search)
			}
			return estimate(s)
		}
	}
	in.Tables = []bench.Table{forward}
	in.BackwardTables = []bench.Table{backward}
	return job
}

func plainTilesJob(t *testing.T, search string) bench.Job {
	t.Helper()
	catalogue := bench.Builtin()
	in, err := catalogue.Open("tiles:3x3,seed=1", nil)
	if err != nil {
		t.Fatal(err)
	}
	algorithm, err := catalogue.Algorithm(search)
	if err != nil {
		t.Fatal(err)
	}
	return bench.Job{Instance: in, Algorithm: algorithm}
}

func TestOnlyASearchThatAsksLoadsTheBackwardTables(t *testing.T) {
	for search, asks := range map[string]bool{
		"astar": false, "idastar": false, "bidir": false, "auto": false,
		"astar:direction=backward": true, "mm": true, "bae": true, "nbs": true, "nbs:sym,order=3": true,
	} {
		forward, backward := new(slowTable), new(slowTable)
		got, err := jobWithTables(t, search, forward, backward).Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		want, _ := plainTilesJob(t, search).Solve(t.Context())
		if got.Outcome != algos.Solved || got.Counters != want.Counters {
			t.Errorf("%s: got %s with %+v; want solved with %+v", search, got.Outcome, got.Counters, want.Counters)
		}
		if !forward.loaded || backward.loaded != asks {
			t.Errorf("%s loaded forward %v and backward %v; want true and %v", search, forward.loaded, backward.loaded, asks)
		}
	}
}

func TestLoadingTablesIsNeitherSearchTimeNorUnderTheTimeLimit(t *testing.T) {
	t.Parallel()
	const delay = 400 * time.Millisecond
	job := jobWithTables(t, "nbs", &slowTable{delay: delay}, &slowTable{delay: delay})
	job.Limits.Time = delay
	var stopped time.Duration
	job.StopClock = func() func() {
		start := time.Now()
		return func() { stopped += time.Since(start) }
	}
	answer, err := job.Solve(t.Context())
	if err != nil || answer.Outcome != algos.Solved {
		t.Fatalf("got %s, %v; want solved", answer.Outcome, err)
	}
	if answer.Seconds >= delay.Seconds() || answer.SetupSeconds < 2*delay.Seconds() || stopped < delay {
		t.Errorf("the search took %g s and the setup %g s, with the clock stopped for %v; want both delays in the setup, and the clock stopped for the second", answer.Seconds, answer.SetupSeconds, stopped)
	}
}

func TestATableOverTheMemoryLimitIsAnOutcomeAndAnyOtherFailureAnError(t *testing.T) {
	tooLarge := &slowTable{err: fmt.Errorf("the big one: %w", pdb.ErrMemoryLimit)}
	answer, err := jobWithTables(t, "nbs", new(slowTable), tooLarge).Solve(t.Context())
	if err != nil || answer.Outcome != algos.MemoryLimit || !strings.Contains(answer.Reason, "toward the start, the big one") {
		t.Errorf("got %s (%s), %v; want the memory limit, with the table's reason", answer.Outcome, answer.Reason, err)
	}
	broken := &slowTable{err: errors.New("broken")}
	if _, err := jobWithTables(t, "astar", broken, new(slowTable)).Solve(t.Context()); !errors.Is(err, broken.err) {
		t.Errorf("got %v; want the table's error", err)
	}
}
