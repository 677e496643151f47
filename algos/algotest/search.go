package algotest

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Claims are what a search guarantees, beyond what every search must: a legal
// path at the cost that it states, no false "optimal" or "unsolvable", and no
// broken promise of a factor.
type Claims struct {
	// Complete says that it never gives up.
	Complete bool
	// FewestSteps says that no path has fewer steps than its own.
	FewestSteps bool
	// Optimal says that, given admissible heuristics, it finds the cheapest
	// path and calls it optimal.
	Optimal bool
	// Factor, unless 0, says that with consistent heuristics it promises a path of at
	// most so many times the optimum, by [algos.Work.SolvedWithin].
	Factor float64
}

const randomGraphs = 2000

// TestSearch runs a search against an oracle: on graphs that have trapped other
// programs, and on 2,000 seeded random ones with cycles, zero costs, symmetry
// and inconsistent estimates. It also checks that results repeat, that the store
// changes no count, and that limits hold. The error describes the first failure.
//
// The search may refuse, with [algos.Unsupported], a problem whose steps have
// costs or whose heuristics are not consistent.
func TestSearch(search algos.Search[uint64], claims Claims) error {
	graphs := traps()
	for seed := range uint64(randomGraphs) {
		graphs = append(graphs, randomGraph(seed))
	}
	for i, g := range graphs {
		opt := algos.Options{Limits: algos.Limits{Nodes: 1_000_000}, Sym: g.mirrored, Order: uint64(i % 3), Store: algos.StoreHash, KeepIncumbents: true}
		if err := testGraph(search, claims, g, opt); err != nil {
			return fmt.Errorf("%w, with sym %t and order %d, on %v", err, opt.Sym, opt.Order, g)
		}
	}
	return testLimits(search)
}

func testGraph(search algos.Search[uint64], claims Claims, g *graph, opt algos.Options) error {
	p := g.problem()
	r, err := search(context.Background(), p, opt)
	switch {
	case errors.Is(err, errors.ErrUnsupported) && (!g.unitCost || !g.consistent), err != nil && g.name == overflowTrap:
		return nil
	case err != nil:
		return err
	}
	claims.Optimal = claims.Optimal && g.admissible
	if !g.consistent {
		claims.Factor = 0
	}
	if err := judge(p, r, claims); err != nil {
		return err
	}
	again, err := search(context.Background(), p, opt)
	if err != nil || !reflect.DeepEqual(untimed(again), untimed(r)) {
		return fmt.Errorf("two runs differ: %+v, then %+v (error %v)", r, again, err)
	}
	opt.Store = algos.StoreIndex
	indexed, err := search(context.Background(), p, opt)
	if err != nil {
		return err
	}
	if indexed.Outcome != r.Outcome || indexed.Cost != r.Cost || indexed.Expanded != r.Expanded || indexed.Generated != r.Generated {
		return fmt.Errorf("the store changes the result: %+v with hash, %+v with index", r.Report, indexed.Report)
	}
	return judge(p, indexed, claims)
}

func untimed(r algos.Result[uint64]) algos.Result[uint64] {
	r.Incumbents = slices.Clone(r.Incumbents)
	for i := range r.Incumbents {
		r.Incumbents[i].Elapsed = 0
	}
	return r
}

// replay returns the cost of a path whose steps are legal.
func (c *checker[S]) replay(path []S) (cost int, err error) {
	for i := 1; i < len(path); i++ {
		if !slices.Contains(c.Successors(path[i-1], nil), path[i]) {
			return 0, fmt.Errorf("step %d of the path %v is illegal", i, path)
		}
		cost += c.cost(path[i-1], path[i])
	}
	return cost, nil
}

// judge compares a result with the oracle's.
func judge(p algos.Problem[uint64], r algos.Result[uint64], claims Claims) error {
	c := checker[uint64]{Problem: p}
	all := explore([]uint64{p.Start}, p.Successors, maxNodes)
	optimum := all.distances(p.IsGoal, c.cost, backward)[0]
	switch {
	case r.Outcome == algos.GaveUp && !claims.Complete, r.Outcome == algos.Unsolvable && optimum == algos.DeadEnd:
		return nil
	case optimum == algos.DeadEnd:
		return fmt.Errorf("the outcome is %q, but there is no path", r.Outcome)
	case r.Outcome != algos.Solved:
		return fmt.Errorf("the outcome is %q, but there is a path of cost %d", r.Outcome, optimum)
	case !r.Found || len(r.Path) == 0 || r.Path[0] != p.Start || !p.IsGoal(r.Path[len(r.Path)-1]):
		return fmt.Errorf("the path %v does not lead from the start to a goal", r.Path)
	}
	cost, err := c.replay(r.Path)
	if err != nil {
		return err
	}
	for _, incumbent := range r.Incumbents {
		if _, err := c.replay(incumbent.Path); err != nil {
			return fmt.Errorf("in an earlier solution, %w", err)
		}
	}
	switch fewest := all.depth[slices.IndexFunc(all.states, p.IsGoal)]; {
	case r.Cost != cost || cost < 0:
		return fmt.Errorf("the path %v is said to cost %d, but costs %d", r.Path, r.Cost, cost)
	case (r.Optimal || claims.Optimal) && cost != optimum:
		return fmt.Errorf("the path %v is not optimal: it costs %d, and the best %d", r.Path, cost, optimum)
	case claims.Optimal && !r.Optimal:
		return fmt.Errorf("the path %v is not called optimal", r.Path)
	case algos.LeastOptimum(cost, r.Factor) > optimum:
		return fmt.Errorf("the path %v breaks its factor of %g: it costs %d, and the best %d", r.Path, r.Factor, cost, optimum)
	case claims.Factor > 0 && !r.Optimal && (r.Factor == 0 || r.Factor > claims.Factor):
		return fmt.Errorf("the path %v is not promised to be within %g times the optimum", r.Path, claims.Factor)
	case r.LowerBound > optimum:
		return fmt.Errorf("the lower bound %d is above the optimum %d", r.LowerBound, optimum)
	case claims.FewestSteps && len(r.Path)-1 != fewest:
		return fmt.Errorf("the path %v does not have the fewest steps, %d", r.Path, fewest)
	}
	return nil
}

// testLimits runs the search on a space without end, in both directions.
func testLimits(search algos.Search[uint64]) error {
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	for _, c := range []struct {
		ctx    context.Context
		limits algos.Limits
		want   algos.Outcome
	}{
		{context.Background(), algos.Limits{Nodes: 500}, algos.NodeLimit},
		{context.Background(), algos.Limits{Time: 5 * time.Millisecond}, algos.TimeLimit},
		{cancelled, algos.Limits{}, algos.Interrupted},
	} {
		// A search that ignores its limit runs out of space after a while.
		deadline := time.Now().Add(5 * time.Second)
		var calls atomic.Int64
		onward := func(step uint64) func(uint64, []uint64) []uint64 {
			return func(s uint64, buf []uint64) []uint64 {
				if c.limits.Nodes > 0 && calls.Add(1) > 100*c.limits.Nodes || time.Now().After(deadline) {
					return buf
				}
				return append(buf, s+step, s+2*step)
			}
		}
		zero := &algos.Heuristic[uint64]{Estimate: func(uint64) int { return 0 }, Admissible: true, Consistent: true}
		const goal = 1 << 62
		r, err := search(c.ctx, algos.Problem[uint64]{
			IsGoal: func(s uint64) bool { return s == goal }, Successors: onward(1), Heuristic: zero,
			Reverse: &algos.Reverse[uint64]{Goals: []uint64{goal}, Predecessors: onward(^uint64(0)), Heuristic: zero},
		}, algos.Options{Limits: c.limits})
		switch {
		case err != nil:
			return err
		case r.Outcome != c.want:
			return fmt.Errorf("on a space without end, the outcome is %q; want %q", r.Outcome, c.want)
		case c.limits.Nodes > 0 && (r.Expanded == 0 || r.Expanded > c.limits.Nodes):
			return fmt.Errorf("under a node limit of %d, the search says that it expanded %d", c.limits.Nodes, r.Expanded)
		}
	}
	return nil
}
