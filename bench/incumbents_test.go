package bench_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// threeRoutes has the paths S G, S A G and S B G, which cost 9, 6 and 3.
const threeRoutes = "S G 9\nS A 3\nA G 3\nS B 1\nB G 2\n"

// tryRoutes is an anytime search for threeRoutes. It makes an expansion for each.
func tryRoutes(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
	return algos.Run(ctx, p, opt, func(w *algos.Work[uint64]) error {
		next := p.Successors(p.Start, nil)
		for _, state := range next {
			w.Expand(state, nil)
			w.Counter("routes").Add(1)
			w.Solved(slices.Compact([]uint64{p.Start, state, next[0]}), false)
		}
		return nil
	})
}

func routesJob(t *testing.T, search algos.Search[uint64]) bench.Job {
	t.Helper()
	job := userJob(t, "shuttle:1", userSearch("mine", search), "mine")
	job.Instance = openEntry(t, "graph:@1,edges=directed", threeRoutes)
	return job
}

func costsOf(incumbents []bench.Incumbent) (costs []int) {
	for _, i := range incumbents {
		costs = append(costs, i.Cost)
	}
	return costs
}

func TestCountersAndIncumbentsReachTheRecordAtALimitToo(t *testing.T) {
	for limit, want := range map[int64][]int{3: {9, 6, 3}, 2: {9, 6}, 1: {9}} {
		job := routesJob(t, tryRoutes)
		job.Limits.Nodes = limit
		r := job.Record(solveJob(t, job))
		if !slices.Equal(costsOf(r.Incumbents), want) || r.OwnCounters["routes"] != limit || r.Incumbents[0].Expanded != 1 ||
			(r.Outcome == algos.NodeLimit) != (limit < 3) {
			t.Errorf("under a limit of %d: %s, with %v and %+v", limit, r.Outcome, r.OwnCounters, r.Incumbents)
		}
	}
}

func TestALoneSolutionIsTheOnlyIncumbent(t *testing.T) {
	for _, search := range []string{"bfs", "astar", "construct"} {
		a := solveEntry(t, openEntry(t, "shuttle:3"), search)
		if diff := cmp.Diff([]bench.Incumbent{{Cost: 15, Expanded: a.Expanded, Seconds: a.Seconds}}, a.Incumbents); diff != "" {
			t.Error(search, diff)
		}
	}
	if a := solveEntry(t, openEntry(t, "peg:4,vacancy=a1"), "bfs"); a.Incumbents != nil {
		t.Errorf("there is no solution, but there is %+v", a.Incumbents)
	}
}

func TestABadIncumbentMakesTheAnswerInvalid(t *testing.T) {
	for want, spoil := range map[string]func([]algos.Incumbent[uint64]){
		"incumbent 2: the moves cost 6, not the 5 claimed": func(list []algos.Incumbent[uint64]) { list[1].Cost-- },
		"incumbent 2: move 2":                              func(list []algos.Incumbent[uint64]) { list[1].Path = slices.Insert(list[1].Path, 1, list[2].Path[1]) },
	} {
		a := solveJob(t, routesJob(t, func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
			r, err := tryRoutes(ctx, p, opt)
			spoil(r.Incumbents)
			return r, err
		}))
		if a.Outcome != bench.Invalid || !strings.Contains(a.Reason, want) || a.Incumbents != nil {
			t.Errorf("got %s: %s; want invalid: %s", a.Outcome, a.Reason, want)
		}
	}
}

func TestASearchMayRewriteTheResultOfAnInnerOne(t *testing.T) {
	doubled := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		cost := p.Cost
		p.Cost = func(from, to uint64) int { return 2 * cost(from, to) }
		r, err := tryRoutes(ctx, p, opt)
		r.Cost /= 2
		return r, err
	}
	a := solveJob(t, routesJob(t, doubled))
	if a.Outcome != algos.Solved || !slices.Equal(costsOf(a.Incumbents), []int{3}) || len(a.Notes) != 1 {
		t.Errorf("got %s %s, with %+v and the notes %q", a.Outcome, a.Reason, a.Incumbents, a.Notes)
	}
}

func TestIncumbentsWithoutMovesMustAgreeWithTheAnswer(t *testing.T) {
	in := openEntry(t, "graph:@1", threeRoutes)
	for want, incumbents := range map[string][]bench.Incumbent{
		"":                       {{Cost: 9, Expanded: 1, Seconds: 1}, {Cost: 7, Expanded: 1, Seconds: 1}},
		"no less than the 9":     {{Cost: 9}, {Cost: 9}},
		"fewer than the 2":       {{Cost: 9, Expanded: 2}, {Cost: 6, Expanded: 1}},
		"less than the 2 before": {{Cost: 9, Seconds: 2}, {Cost: 6, Seconds: 1}},
		"less than the 6":        {{Cost: 5}},
		"none below 0":           {{Cost: 9, Expanded: -1}},
	} {
		a := in.Judge(bench.Finding{Report: algos.Report{Outcome: algos.Solved, Cost: 6}, Moves: []string{"A", "G"}, Incumbents: incumbents})
		if (a.Outcome == bench.Invalid) != (want != "") || !strings.Contains(a.Reason, want) {
			t.Errorf("%+v: got %s: %s; want %q", incumbents, a.Outcome, a.Reason, want)
		}
		if r := (bench.Job{Instance: in}).Record(a); want == "" && !slices.Equal(costsOf(r.Incumbents), []int{9, 7, 6}) {
			t.Errorf("the answer is not the last of %+v", r.Incumbents)
		}
	}
}

func TestJoinedIncumbentsFallStrictlyToTheAnswer(t *testing.T) {
	// A solution is any list of letters, and a run of one letter is one move.
	in := &bench.Instance{
		Join:  func(moves []string) []string { return slices.Compact(slices.Clone(moves)) },
		Check: func(moves []string) (int, error) { return len(slices.Compact(slices.Clone(moves))), nil },
	}
	found := bench.Finding{Report: algos.Report{Outcome: algos.Solved, Cost: 3}, Moves: strings.Fields("a b c")}
	for _, text := range []string{"a a a b c d", "a b c d d", "a a b b", "a b c"} {
		moves := strings.Fields(text)
		found.Incumbents = append(found.Incumbents, bench.Incumbent{Cost: len(moves), Moves: moves})
	}
	a := in.Judge(found)
	if !slices.Equal(costsOf(a.Incumbents), []int{4, 2}) || !slices.Equal(a.Moves, []string{"a", "b"}) || *a.Cost != 2 {
		t.Errorf("got the moves %v and %+v", a.Moves, a.Incumbents)
	}
	found.Optimal = true
	if a := in.Judge(found); a.Outcome != bench.Invalid {
		t.Errorf("an optimum that an incumbent beats is %s", a.Outcome)
	}
}

func measureThrice(t *testing.T, job bench.Job) bench.Answer {
	t.Helper()
	runs := 0
	a, err := job.Measure(t.Context(), func(algos.Outcome) bool {
		runs++
		return runs <= 3
	})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestIncumbentsOfARepeatedSearchLieWithinItsMeanTime(t *testing.T) {
	runs := 0
	slowAtLast := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		runs++
		if runs == 3 {
			successors := p.Successors
			p.Successors = func(s uint64, buf []uint64) []uint64 {
				time.Sleep(5 * time.Millisecond)
				return successors(s, buf)
			}
		}
		return tryRoutes(ctx, p, opt)
	}
	a := measureThrice(t, routesJob(t, slowAtLast))
	if len(a.Incumbents) != 3 || a.Incumbents[1].Seconds >= a.Incumbents[2].Seconds || a.Incumbents[2].Seconds > a.Seconds {
		t.Errorf("in a mean of %g s: %+v", a.Seconds, a.Incumbents)
	}
}

func TestASearchThatStopsAtOnceIsAskedForIncumbentsOnce(t *testing.T) {
	var asked []bool
	measureThrice(t, routesJob(t, func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		asked = append(asked, opt.KeepIncumbents)
		return algos.UCS(ctx, p, opt)
	}))
	if !slices.Equal(asked, []bool{true, false, false}) {
		t.Errorf("KeepIncumbents was %v", asked)
	}
}

func TestFewestMovesGivesEachBetterSolution(t *testing.T) {
	job := entryJob(t, openEntry(t, "peg:6,cost=moves"), "auto")
	all := solveJob(t, job).Incumbents
	if len(all) < 3 || all[len(all)-1].Cost != 10 {
		t.Fatalf("got %+v; want a first solution, a better one, and the optimum of 10", all)
	}
	// A limit of an incumbent's expansions is enough to find it.
	for i, incumbent := range all[1:] {
		job.Limits.Nodes = incumbent.Expanded
		if got := costsOf(solveJob(t, job).Incumbents); !slices.Equal(got, costsOf(all[:i+2])) {
			t.Errorf("within %d expansions: %v, of %+v", incumbent.Expanded, got, all)
		}
	}
}

func TestAnInnerSearchsIncumbentsDoNotPassForThoseOfTheWhole(t *testing.T) {
	for name, rewrite := range map[string]func(r *algos.Result[uint64]){
		"an earlier stage": func(r *algos.Result[uint64]) { r.Expanded += 1000 },
		"unpacked steps": func(r *algos.Result[uint64]) {
			for i, incumbent := range r.Incumbents { // as if the inner search had leapt to the goal
				r.Incumbents[i].Path = []uint64{r.Path[0], incumbent.Path[len(incumbent.Path)-1]}
			}
		},
	} {
		a := solveJob(t, routesJob(t, func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
			r, err := tryRoutes(ctx, p, opt)
			rewrite(&r)
			return r, err
		}))
		if a.Outcome != algos.Solved || len(a.Incumbents) != 1 || a.Incumbents[0].Expanded != a.Expanded || len(a.Notes) != 1 {
			t.Errorf("with %s: %s, with %+v and the notes %q", name, a.Outcome, a.Incumbents, a.Notes)
		}
	}
}

func TestAnIncumbentsTimeIncludesWhatASearchDidBeforeRun(t *testing.T) {
	const preparation = 20 * time.Millisecond
	a := solveJob(t, routesJob(t, func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		time.Sleep(preparation)
		return tryRoutes(ctx, p, opt)
	}))
	if len(a.Incumbents) != 3 || a.Incumbents[0].Seconds < preparation.Seconds() {
		t.Errorf("the incumbents are %+v", a.Incumbents)
	}
}
