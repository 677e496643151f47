package pancake

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

func largeProblemOf(t testing.TB, p *Puzzle, k int) algos.Problem[puzzles.Bytes128] {
	t.Helper()
	problem, err := p.LargeProblem(k)
	if err != nil {
		t.Fatal(err)
	}
	return problem
}

func TestLargeStatesKeepTheirClaims(t *testing.T) {
	for n := 2; n <= 6; n++ {
		for k := range n + 1 {
			p := shuffled(t, n, uint64(k))
			problem := largeProblemOf(t, p, k)
			if err := algotest.TestProblem(problem); err != nil || !problem.Undirected() {
				t.Errorf("%s with GAP-%d: %v; undirected: %t", p, k, err, problem.Undirected())
			}
		}
	}
}

func TestLargeStepsAreTheCheckersFlipsWithTheirGaps(t *testing.T) {
	for _, n := range []int{2, 16, 17, 33, 60, 101, 127, 128} {
		for k := range 3 {
			p := shuffled(t, n, uint64(k))
			problem := largeProblemOf(t, p, k)
			successors := problem.Successors(problem.Start, nil)
			steps := problem.Shortcuts().Steps(problem.Start, problem.Heuristic.Of(problem.Start), nil)
			if len(successors) != n-1 || len(steps) != n-1 {
				t.Fatalf("%s has %d successors and %d steps", p, len(successors), len(steps))
			}
			for i, s := range successors {
				stack, move := slices.Clone(p.start), strconv.Itoa(i+2)
				_, err := play(stack, move)
				if err != nil || s != encodeLarge(stack) || p.LargeMove(problem.Start, s) != move {
					t.Fatalf("%s: flip %s gives %s, want %v: %v", p, move, p.LargeShow(s), stack, err)
				}
				want := algos.Step[puzzles.Bytes128]{To: s, Cost: 1, Estimate: plainGaps(stack, sorted(n), k)}
				if steps[i] != want || problem.Heuristic.Of(s) != want.Estimate ||
					problem.Reverse.Heuristic.Of(s) != plainGaps(stack, p.start, k) {
					t.Fatalf("%s: GAP-%d is wrong at %v", p, k, stack)
				}
			}
		}
	}
}

func TestSearchesDoTheSameWorkOnLargeStatesAsOnSmall(t *testing.T) {
	for name, search := range map[string]struct {
		small algos.Search[uint64]
		large algos.Search[puzzles.Bytes128]
	}{
		"astar":   {algos.AStar[uint64], algos.AStar[puzzles.Bytes128]},
		"idastar": {algos.IDAStar[uint64], algos.IDAStar[puzzles.Bytes128]},
		"nbs":     {algos.NBS[uint64], algos.NBS[puzzles.Bytes128]},
	} {
		for _, c := range [][2]int{{9, 2}, {12, 1}, {16, 0}} {
			p, k := shuffled(t, c[0], 1), c[1]
			method := puzzles.SearchMethod(name, search.small, problemOf(t, p, k), p.Move)
			want, err := method(t.Context(), algos.Options{})
			if err != nil {
				t.Fatal(err)
			}
			method = puzzles.SearchMethod(name, search.large, largeProblemOf(t, p, k), p.LargeMove)
			got, err := method(t.Context(), algos.Options{})
			if err != nil || got.Counters != want.Counters || !slices.Equal(got.Moves, want.Moves) {
				t.Errorf("%s on %s: %v by %+v, want %v by %+v: %v",
					name, p, got.Moves, got.Counters, want.Moves, want.Counters, err)
			}
		}
	}
}

func TestOneWordRefusesALargeStack(t *testing.T) {
	if _, err := shuffled(t, maxSmall+1, 1).Problem(0); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("17 pancakes in one word: got %v; want a refusal", err)
	}
}

func BenchmarkLargeIDAStar(b *testing.B) {
	problem := largeProblemOf(b, shuffled(b, 60, 4), 0)
	for b.Loop() {
		if _, err := algos.IDAStar(b.Context(), problem, algos.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
