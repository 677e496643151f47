package algos_test

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

func TestWorkersCountsAddUp(t *testing.T) {
	const workers, rounds, each = 4, 3, 10_000
	for _, nodes := range []int64{0, 1 + workers*rounds*each} {
		r := run(t, chain(-1), algos.Options{Limits: algos.Limits{Nodes: nodes}}, func(w *algos.Work[int]) {
			w.Expand(0, nil)
			var sets [workers]*table.Set[int]
			for round := range rounds {
				w.Parallel(workers, func(i int, worker *algos.Work[int]) {
					if round == 0 {
						sets[i] = table.NewSet(worker, table.Forward)
					}
					own := worker.Counter("own")
					for s := range each {
						fresh := sets[i].Add(worker.Expand(s, nil), nil)
						worker.Duplicates += int64(1 - len(fresh))
						own.Add(2)
					}
				})
			}
		})
		const all = workers * rounds * each
		want := algos.Counters{Expanded: 1 + all, Generated: 1 + all, Duplicates: all - workers*each, PeakStored: workers * each}
		if r.Outcome != algos.GaveUp || r.Counters != want || r.OwnCounters["own"] != 2*all || r.Store != algos.StoreHash {
			t.Errorf("under a limit of %d: %+v and %v, want %+v", nodes, r.Report, r.OwnCounters, want)
		}
	}
}

func TestWorkersShareEveryLimit(t *testing.T) {
	for want, limits := range map[algos.Outcome]algos.Limits{
		algos.NodeLimit:   {Nodes: 12_345},
		algos.TimeLimit:   {Time: 5 * time.Millisecond},
		algos.MemoryLimit: {Memory: 1 << 20},
	} {
		r := run(t, chain(-1), algos.Options{Limits: limits}, func(w *algos.Work[int]) {
			w.Parallel(3, func(i int, worker *algos.Work[int]) {
				for i == 0 && !worker.Stopped() { // it waits for the others
					time.Sleep(time.Millisecond)
				}
				seen := table.NewSet(worker, table.Forward)
				for s := 0; ; s++ {
					seen.Add(worker.Expand(s, nil), nil)
				}
			})
		})
		if r.Outcome != want || want == algos.NodeLimit && r.Expanded != limits.Nodes {
			t.Errorf("%s after %d expansions, want %s", r.Outcome, r.Expanded, want)
		}
	}
}

func TestTheCheapestOfTheWorkersPathsIsKept(t *testing.T) {
	p := graph(nil, edge{"S", "G", 9}, edge{"S", "A", 4}, edge{"A", "G", 4})
	paths := [][]string{{"S", "G"}, {"S", "A", "G"}}
	r := run(t, p, algos.Options{KeepIncumbents: true}, func(w *algos.Work[string]) {
		w.Parallel(8, func(i int, worker *algos.Work[string]) {
			worker.Solved(paths[i%2], false)
			worker.Solved(paths[0], false)
		})
	})
	if r.Outcome != algos.Solved || r.Cost != 8 || r.Incumbents[len(r.Incumbents)-1].Cost != 8 {
		t.Errorf("got %+v", r)
	}
}

func TestMisusedWorkersGetAnError(t *testing.T) {
	type work = *algos.Work[int]
	for want, body := range map[string]func(work){
		"want 1 to 256":      func(w work) { w.Parallel(0, func(int, work) {}) },
		"called Exhausted":   func(w work) { w.Parallel(2, func(_ int, worker work) { worker.Exhausted() }) },
		"inside Parallel":    func(w work) { w.Parallel(2, func(_ int, worker work) { worker.Parallel(2, func(int, work) {}) }) },
		"inside Parallel; a": func(w work) { w.Parallel(2, func(int, work) { w.Parallel(3, func(int, work) {}) }) },
		"outside Parallel": func(w work) {
			var kept work
			w.Parallel(1, func(_ int, worker work) { kept = worker })
			kept.Expand(0, nil)
		},
	} {
		_, err := algos.Run(t.Context(), chain(3), algos.Options{}, func(w work) error {
			body(w)
			return nil
		})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func brokenSuccessors(n int, buf []int) []int {
	if n == 5000 {
		panic("in the puzzle")
	}
	for i := 1; n == 0 && i <= 20_000; i++ {
		buf = append(buf, i)
	}
	return buf
}

func TestAPanicThatNobodyRecoversShowsTheWorkersStack(t *testing.T) {
	const variable = "ALGOS_TEST_PANIC"
	if os.Getenv(variable) != "" {
		p := algos.Problem[int]{IsGoal: func(int) bool { return false }, Successors: brokenSuccessors}
		_, _ = algos.Census(context.Background(), p, algos.CensusOptions{Options: algos.Options{Threads: 2}})
		return
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run="+t.Name())
	child.Env = append(os.Environ(), variable+"=1")
	out, _ := child.CombinedOutput()
	if !strings.Contains(string(out), "panic: in the puzzle") || !strings.Contains(string(out), "brokenSuccessors") {
		t.Errorf("the output does not name the function that panicked:\n%s", out)
	}
}

func TestWorkersThatLeaveAtALimitGiveNoVerdict(t *testing.T) {
	r := run(t, chain(3), algos.Options{Limits: algos.Limits{Time: time.Millisecond}}, func(w *algos.Work[int]) {
		w.Parallel(2, func(_ int, worker *algos.Work[int]) {
			for !worker.Stopped() {
				time.Sleep(time.Millisecond)
			}
		})
		w.Exhausted()
	})
	if r.Outcome != algos.TimeLimit {
		t.Errorf("the outcome is %s", r.Outcome)
	}
}

func TestThePeakCountsWhatWorkersHoldBetweenCalls(t *testing.T) {
	fill := func(w *algos.Work[int]) *table.Set[int] {
		set := table.NewSet(w, table.Forward)
		for s := range 1000 {
			set.Add([]int{s}, nil)
		}
		return set
	}
	kept := run(t, chain(3), algos.Options{}, func(w *algos.Work[int]) {
		w.Parallel(2, func(_ int, worker *algos.Work[int]) { fill(worker) })
		fill(w)
	})
	freed := run(t, chain(3), algos.Options{}, func(w *algos.Work[int]) {
		w.Parallel(1, func(_ int, worker *algos.Work[int]) { fill(worker).Free() })
		fill(w)
		w.Parallel(1, func(int, *algos.Work[int]) {})
	})
	if kept.PeakStored != 3000 || freed.PeakStored != 1000 {
		t.Errorf("the peaks are %d and %d, want 3000 and 1000", kept.PeakStored, freed.PeakStored)
	}
}

func TestAWorkersExpansionIsTracedTogetherWithItsSuccessors(t *testing.T) {
	var events []algos.Event[int]
	p := algos.Problem[int]{
		IsGoal:     func(int) bool { return false },
		Successors: func(s int, buf []int) []int { return append(buf, s) },
		Trace:      func(e algos.Event[int]) { events = append(events, e) },
	}
	_, err := algos.Run(t.Context(), p, algos.Options{}, func(w *algos.Work[int]) error {
		// Each worker begins an expansion before either ends one.
		var begun sync.WaitGroup
		begun.Add(2)
		w.Parallel(2, func(number int, worker *algos.Work[int]) {
			worker.Trace(algos.Event[int]{Action: algos.ActionExpand, State: number})
			begun.Done()
			begun.Wait()
			worker.Trace(algos.Event[int]{Action: algos.ActionKeep, State: number})
		})
		return nil
	})
	if err != nil || len(events) != 4 || events[0].State != events[1].State || events[1].Action != algos.ActionKeep {
		t.Errorf("the events are %+v, with error %v", events, err)
	}
}
