package algos_test

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

// algotest's graphs have consistent, inconsistent and inadmissible heuristics.
func TestNoSearchBreaksAFactorThatItPromised(t *testing.T) {
	tuned := map[string]algos.Search[uint64]{"focal": algos.Focal[uint64], "ees": algos.EES[uint64], "idastar": algos.IDAStar[uint64]}
	for _, phi := range []algos.Phi{algos.PhiLinear, algos.PhiXDP, algos.PhiXUP} {
		for _, noReopen := range []bool{false, true} {
			name := fmt.Sprintf("astar,%s,reopen=%t", phi, !noReopen)
			tuned[name] = with(algos.AStar, func(o *algos.Options) { o.Phi, o.NoReopen = phi, noReopen })
		}
	}
	for name, search := range tuned {
		for _, weight := range []float64{1, 1.4} {
			t.Run(fmt.Sprint(name, ",", weight), func(t *testing.T) {
				t.Parallel()
				weighted := with(search, func(o *algos.Options) { o.Weight = weight })
				claims := within(weight)
				claims.Optimal = weight == 1 && !strings.Contains(name, "reopen=false")
				if err := algotest.TestSearch(weighted, claims); err != nil {
					t.Error(err)
				}
			})
		}
	}
}

func TestAlgotestCatchesAPromiseThatTheHeuristicDoesNotAllow(t *testing.T) {
	for _, weight := range []float64{1.5, 2, 5, 10} {
		rash := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
			opt.Weight, opt.NoReopen = weight, true
			r, err := algos.AStar(ctx, p, opt)
			if r.Found && !r.Optimal && p.Heuristic.IsAdmissible() {
				r.Factor = weight
			}
			return r, err
		}
		if err := algotest.TestSearch(rash, complete); err == nil || !strings.Contains(err.Error(), "breaks its factor") {
			t.Errorf("with a weight of %g, the error is %v", weight, err)
		}
	}
	if err := algotest.TestSearch(algos.Greedy[uint64], within(1000)); err == nil || !strings.Contains(err.Error(), "not promised") {
		t.Errorf("for a search that promises nothing, the error is %v", err)
	}
}

// corridor leads from 0 to 3, under an estimate of 0.
func corridor(admissible, consistent bool) algos.Problem[int] {
	return algos.Problem[int]{
		IsGoal:     func(s int) bool { return s == 3 },
		Successors: func(s int, buf []int) []int { return append(buf, s+1) },
		Heuristic: &algos.Heuristic[int]{
			Estimate: func(int) int { return 0 }, Admissible: admissible, Consistent: consistent,
		},
	}
}

func TestAFactorIsPromisedOnlyWhereTheHeuristicAllows(t *testing.T) {
	consistent, admissible, neither := corridor(true, true), corridor(true, false), corridor(false, false)
	for _, c := range []struct {
		name    string
		search  algos.Search[int]
		problem algos.Problem[int]
		opt     algos.Options
		factor  float64
		optimal bool
	}{
		{"weighted", algos.AStar[int], admissible, algos.Options{Weight: 2}, 2, false},
		{"xdp", algos.AStar[int], admissible, algos.Options{Weight: 2, Phi: algos.PhiXDP}, 2, false},
		{"inadmissible", algos.AStar[int], neither, algos.Options{Weight: 2}, 0, false},
		{"no reopening", algos.AStar[int], consistent, algos.Options{Weight: 2, NoReopen: true}, 2, false},
		{"no reopening, inconsistent", algos.AStar[int], admissible, algos.Options{Weight: 2, NoReopen: true}, 0, false},
		{"no reopening or weight", algos.AStar[int], consistent, algos.Options{NoReopen: true}, 0, true},
		{"no reopening or weight, inconsistent", algos.AStar[int], admissible, algos.Options{NoReopen: true}, 0, false},
		{"greedy", algos.Greedy[int], consistent, algos.Options{Weight: 2}, 0, false},
		{"idastar", algos.IDAStar[int], admissible, algos.Options{Weight: 1.5}, 1.5, false},
		{"idastar, inadmissible", algos.IDAStar[int], neither, algos.Options{Weight: 1.5}, 0, false},
		{"focal, at its bound", algos.Focal[int], admissible, algos.Options{}, 0, true},
		{"focal, inadmissible", algos.Focal[int], neither, algos.Options{}, 0, false},
		{"ees, inadmissible", algos.EES[int], neither, algos.Options{}, 0, false},
	} {
		r, err := c.search(t.Context(), c.problem, c.opt)
		if err != nil || r.Cost != 3 || r.Factor != c.factor || r.Optimal != c.optimal {
			t.Errorf("%s: %+v, %v; want a factor of %g and optimal %t", c.name, r.Report, err, c.factor, c.optimal)
		}
	}
}

func TestAPromiseIsForOnePath(t *testing.T) {
	path := []int{0, 1, 2, 3}
	run := func(body func(w *algos.Work[int])) (algos.Result[int], error) {
		return algos.Run(t.Context(), corridor(true, true), algos.Options{}, func(w *algos.Work[int]) error {
			body(w)
			return nil
		})
	}
	r, err := run(func(w *algos.Work[int]) {
		w.SolvedWithin(path, 3)
		w.Solved(path, false)
	})
	if err != nil || r.Factor != 0 {
		t.Errorf("a later path has the factor %g, and the error %v", r.Factor, err)
	}
	r, err = run(func(w *algos.Work[int]) {
		w.Parallel(2, func(_ int, worker *algos.Work[int]) { worker.SolvedWithin(path, 3) })
	})
	if err != nil || r.Factor != 3 {
		t.Errorf("a worker's path has the factor %g, and the error %v", r.Factor, err)
	}
	for _, factor := range []float64{0.5, -1, math.NaN(), math.Inf(1)} {
		if _, err := run(func(w *algos.Work[int]) { w.SolvedWithin(path, factor) }); err == nil {
			t.Errorf("a factor of %g is taken", factor)
		}
	}
}

func TestACostOfExactlyTheFactorKeepsThePromise(t *testing.T) {
	for tenths := 10; tenths <= 100; tenths++ {
		for _, optimum := range []int{10, 70, 1_000_000_010} {
			factor, cost := float64(tenths)/10, optimum/10*tenths
			if least := algos.LeastOptimum(cost, factor); least != optimum {
				t.Errorf("a cost of %d within %g allows %d; want %d", cost, factor, least, optimum)
			}
			if least := algos.LeastOptimum(cost+1, factor); least != optimum+1 {
				t.Errorf("a cost of %d within %g allows %d; want %d", cost+1, factor, least, optimum+1)
			}
		}
	}
}
