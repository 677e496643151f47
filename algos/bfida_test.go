package algos_test

import (
	"math/bits"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// compareForgetting runs BFIDA on a problem, and on its copy that allows no
// layer to be forgotten. It returns the two peaks.
func compareForgetting[S comparable](t *testing.T, p, whole algos.Problem[S], opt algos.Options) (peak, wholePeak int64) {
	t.Helper()
	got, want := solve(t, algos.BFIDA, p, opt), solve(t, algos.BFIDA, whole, opt)
	peak, wholePeak = got.PeakStored, want.PeakStored
	got.PeakStored, want.PeakStored = 0, 0
	if got.Counters != want.Counters || got.Outcome != want.Outcome || got.Cost != want.Cost || got.Optimal != want.Optimal {
		t.Fatalf("%+v, but with every layer kept %+v", got.Report, want.Report)
	}
	for i := 1; i < len(got.Path); i++ {
		if !isStep(p, got.Path[i-1], got.Path[i]) {
			t.Fatalf("step %d of %v is illegal", i, got.Path)
		}
	}
	return peak, wholePeak
}

func TestBFIDAForgetsOldLayersOfAnUndirectedSpace(t *testing.T) {
	for seed := range uint64(8) {
		g := newRandomGraph(seed, 12_000, 300, true, true)
		whole := g.Problem
		whole.Reverse = nil
		peak, wholePeak := compareForgetting(t, g.Problem, whole, algos.Options{Order: seed % 2})
		if g.optimum() != unreachable && wholePeak > 5000 && peak > wholePeak/2 {
			t.Errorf("seed %d: it held %d states, of %d", seed, peak, wholePeak)
		}
	}
}

func TestBFIDAForgetsOldLayersOfAGradedSpace(t *testing.T) {
	const n = 14
	for _, store := range stores {
		for _, cost := range []func(from, to uint64) int{nil, func(from, to uint64) int { return int((from*7 + to) % 5 / 3) }} {
			p := subsets(n, 1<<n-1)
			p.Cost = cost
			if cost == nil {
				p.Heuristic.Estimate = func(s uint64) int { return n - bits.OnesCount64(s) }
			}
			whole := p
			whole.Graded = false
			peak, wholePeak := compareForgetting(t, p, whole, algos.Options{Store: store})
			if peak > wholePeak*2/3 {
				t.Errorf("%s: it held %d states, of %d", store, peak, wholePeak)
			}
		}
	}
}

func TestACopyWithOtherSuccessorsIsNotUndirected(t *testing.T) {
	p := newRandomGraph(1, 10, 3, true, true).Problem
	if !p.Undirected() {
		t.Error("one function for both directions does not make a problem undirected")
	}
	both := p.Successors
	p.Successors = func(s int, buf []int) []int { return both(s, buf)[:len(buf)+1] }
	if p.Undirected() {
		t.Error("the copy is still undirected")
	}
}

// A cheap path of many steps can reach a state in a layer long past.
func TestBFIDAKeepsEveryLayerOfAnUndirectedSpaceWithCosts(t *testing.T) {
	g := newRandomGraph(2, 4000, 200, true, true)
	g.Cost = func(from, to int) int { return 1 + (from+to)%3 }
	whole := g.Problem
	whole.Reverse = nil
	if peak, wholePeak := compareForgetting(t, g.Problem, whole, algos.Options{}); peak != wholePeak || peak < 2000 {
		t.Errorf("it held %d states, of %d", peak, wholePeak)
	}
}

// The problem widens once the goal is found, so that only the recovery runs out.
func TestALimitThatIsReachedWhileBFIDARecoversItsPathIsTheOutcome(t *testing.T) {
	const n = 14
	p := subsets(n, 1<<n-1)
	p.Heuristic.Estimate = func(s uint64) int { return max(0, n-bits.OnesCount64(s)) }
	recovering := false
	p.Trace = func(e algos.Event[uint64]) { recovering = recovering || e.Action == algos.ActionGoal }
	narrow, wide := p.Successors, subsets(60, 0).Successors
	p.Successors = func(s uint64, buf []uint64) []uint64 {
		if recovering {
			return wide(s, buf)
		}
		return narrow(s, buf)
	}
	r := solve(t, algos.BFIDA, p, algos.Options{Store: algos.StoreHash, Limits: algos.Limits{Memory: 8 << 20}})
	if !recovering || r.Outcome != algos.MemoryLimit || r.Found {
		t.Errorf("recovering is %t, with %+v", recovering, r.Report)
	}
}
