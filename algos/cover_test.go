package algos_test

import (
	"context"
	"errors"
	"math/bits"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// mustExpandPairs returns, for each forward state through which a path might
// cost less than the optimum, the backward states that it might go on to.
func mustExpandPairs(g randomGraph, epsilon int) (partners []uint) {
	for u, gu := range g.fromStart {
		var mask uint
		for v, gv := range g.toGoal {
			if max(gu+g.Heuristic.Estimate(u), gv+g.Reverse.Heuristic.Estimate(v), gu+gv+epsilon) < g.optimum() {
				mask |= 1 << v
			}
		}
		if mask != 0 {
			partners = append(partners, mask)
		}
	}
	return partners
}

// leastCover returns the fewest states that include one of each pair. It tries
// every set of forward states, and takes the backward ones that the set leaves
// uncovered.
func leastCover(g randomGraph, epsilon int) int {
	partners := mustExpandPairs(g, epsilon)
	least := len(partners)
	for chosen := range uint(1) << len(partners) {
		var backward uint
		for u, mask := range partners {
			if chosen>>u&1 == 0 {
				backward |= mask
			}
		}
		least = min(least, bits.OnesCount(chosen)+bits.OnesCount(backward))
	}
	return least
}

func TestCoverEqualsTheLeastCoverFoundByBruteForce(t *testing.T) {
	bothEndsPay, unsolvable := 0, 0
	for seed := range uint64(1500) {
		unitCost := seed%2 == 0
		g := newRandomGraph(seed, 14, 2+int(seed%3), unitCost, seed%8 == 0)
		r := solve(t, algos.Cover, g.Problem, algos.Options{Order: seed % 3})
		if g.optimum() == unreachable {
			unsolvable++
			if r.Outcome != algos.Unsolvable || r.OwnCounters != nil {
				t.Fatalf("seed %d: %s with %v, but there is no path", seed, r.Outcome, r.OwnCounters)
			}
			continue
		}
		epsilon := 0
		if unitCost {
			epsilon = 1
		}
		partners := mustExpandPairs(g, epsilon)
		var backward uint
		for _, mask := range partners {
			backward |= mask
		}
		want := map[string]int{
			"must_expand":          leastCover(g, epsilon),
			"must_expand_forward":  len(partners),
			"must_expand_backward": bits.OnesCount(backward),
			"start_estimate":       g.Problem.Heuristic.Of(g.Problem.Start),
		}
		for name, n := range want {
			if got, ok := r.OwnCounters[name]; !ok || got != int64(n) {
				t.Fatalf("seed %d: %v; want %v", seed, r.OwnCounters, want)
			}
		}
		if want["must_expand"] < min(want["must_expand_forward"], want["must_expand_backward"]) {
			bothEndsPay++
		}
	}
	if bothEndsPay < 50 || unsolvable < 10 {
		t.Errorf("both ends pay on only %d graphs, and %d have no path", bothEndsPay, unsolvable)
	}
}

func TestCoverGivesNoBoundAtALimit(t *testing.T) {
	g := newRandomGraph(1, 60, 5, true, true)
	all := solve(t, algos.Cover, g.Problem, algos.Options{})
	if all.OwnCounters["must_expand"] == 0 {
		t.Fatal("the graph has no pair to cover")
	}
	for limit := int64(1); limit < all.Expanded; limit++ {
		r := solve(t, algos.Cover, g.Problem, algos.Options{Limits: algos.Limits{Nodes: limit}})
		if r.Outcome != algos.NodeLimit || r.OwnCounters != nil {
			t.Fatalf("at %d nodes: %s with %v", limit, r.Outcome, r.OwnCounters)
		}
	}
}

func TestCoverRefusesAHeuristicThatIsNotConsistent(t *testing.T) {
	for _, backward := range []bool{false, true} {
		g := newRandomGraph(1, 14, 3, true, true)
		h := g.Heuristic
		if backward {
			h = g.Reverse.Heuristic
		}
		h.Admissible, h.Consistent = true, false
		if _, err := algos.Cover(context.Background(), g.Problem, algos.Options{}); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("backward %t: the error is %v", backward, err)
		}
	}
}
