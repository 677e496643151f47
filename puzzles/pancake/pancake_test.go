package pancake

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

func shuffled(t testing.TB, n int, seed uint64) *Puzzle {
	t.Helper()
	p, err := New(n, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p.Shuffled(seed)
}

func problemOf(t testing.TB, p *Puzzle, k int) algos.Problem[uint64] {
	t.Helper()
	problem, err := p.Problem(k)
	if err != nil {
		t.Fatal(err)
	}
	return problem
}

func TestEveryGapHeuristicKeepsItsClaimsOnSmallStacks(t *testing.T) {
	for n := 2; n <= 6; n++ {
		for k := range n + 1 {
			for seed := range uint64(2) {
				p := shuffled(t, n, seed)
				problem := problemOf(t, p, k)
				if err := algotest.TestProblem(problem); err != nil || !problem.Undirected() {
					t.Errorf("%s with GAP-%d: %v; undirected: %t", p, k, err, problem.Undirected())
				}
			}
		}
	}
}

// plainGaps is GAP-k by its definition.
func plainGaps(stack, target []int, k int) (gaps int) {
	name := func(place int) int { return slices.Index(target, stack[place]) }
	for place := 1; place < len(stack); place++ {
		a, b := name(place-1), name(place)
		if a >= k && b >= k && a != b+1 && b != a+1 {
			gaps++
		}
	}
	if name(len(stack)-1) != len(stack)-1 {
		gaps++
	}
	return gaps
}

func TestStepsAreTheCheckersFlipsWithTheirGaps(t *testing.T) {
	for n := 2; n <= maxSmall; n++ {
		for seed := range uint64(20) {
			p, k := shuffled(t, n, seed), int(seed)%min(n, 4)
			problem := problemOf(t, p, k)
			successors := problem.Successors(problem.Start, nil)
			steps := problem.Shortcuts().Steps(problem.Start, problem.Heuristic.Of(problem.Start), nil)
			if len(successors) != n-1 || len(steps) != n-1 {
				t.Fatalf("%s has %d successors and %d steps", p, len(successors), len(steps))
			}
			for i, s := range successors {
				stack, move := slices.Clone(p.start), strconv.Itoa(i+2)
				if _, err := play(stack, move); err != nil || p.Show(s) != join(stack, " ") || p.Move(problem.Start, s) != move {
					t.Fatalf("%s: flip %s gives %s by %s, want %v: %v", p, move, p.Show(s), p.Move(problem.Start, s), stack, err)
				}
				want := algos.Step[uint64]{To: s, Cost: 1, Estimate: plainGaps(stack, sorted(n), k)}
				if steps[i] != want || problem.Heuristic.Of(s) != want.Estimate || problem.Reverse.Heuristic.Of(s) != plainGaps(stack, p.start, k) {
					t.Fatalf("%s: GAP-%d is wrong at %v", p, k, stack)
				}
			}
		}
	}
}

func TestTheIndexIsDenseAndOneToOneAtEverySize(t *testing.T) {
	size := uint64(1)
	for n := 2; n <= maxSmall; n++ {
		size *= uint64(n)
		index := newIndex(n)
		ranks := []uint64{0, size - 1, size - 2}
		for i := range uint64(500) {
			ranks = append(ranks, i*0x9e3779b97f4a7c15%size)
		}
		states, again := make([]uint64, len(ranks)), make([]uint64, len(ranks))
		index.Unrank(ranks, states)
		index.Rank(states, again)
		if index.Size != size || !slices.Equal(again, ranks) {
			t.Fatalf("%d pancakes: the size is %d, and ranks come back changed: %t", n, index.Size, !slices.Equal(again, ranks))
		}
		for _, s := range states {
			if _, _, err := Read(shuffled(t, n, 0).Show(s)); err != nil {
				t.Fatalf("%d pancakes: %x is no stack: %v", n, s, err)
			}
		}
	}
}

func TestASeedNamesTheSameStackInEveryRelease(t *testing.T) {
	if got := shuffled(t, 14, 1).String(); got != "2+3+9+5+10+12+11+6+4+7+0+13+1+8" {
		t.Errorf("seed 1 gives %s", got)
	}
}

func TestTheCheckerNamesTheFirstFault(t *testing.T) {
	p, _ := New(3, []int{2, 0, 1})
	if cost, err := p.Check([]string{"3", "2"}); cost != 2 || err != nil {
		t.Errorf("a solution costs %d, %v", cost, err)
	}
	for moves, want := range map[string]string{
		"3":     "unfinished: the moves end at 1 0 2",
		"3 1 2": "move 2 (1) is illegal",
		"4":     "move 1 (4) is illegal: a flip turns over 2 to 3",
		"3 2 x": "move 3 (x) is illegal",
	} {
		if _, err := p.Check(strings.Fields(moves)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want %q", moves, err, want)
		}
	}
}

func TestPicturesFollowTheMovesUpToAnIllegalOne(t *testing.T) {
	p, _ := New(3, []int{2, 0, 1})
	moves := []string{"3", "2", "7", "2"}
	if got := slices.Collect(p.Boards(moves)); !slices.Equal(got, []string{"2 0 1", "1 0 2", "0 1 2"}) {
		t.Errorf("the boards are %q", got)
	}
	frames := slices.Collect(p.Frames(moves))
	if len(frames) != 3 || frames[1].Move != "2" || !slices.Equal(frames[1].Moving, []int{0, 1}) || frames[2].Move != "" {
		t.Fatalf("the frames are %+v", frames)
	}
	if c := frames[0].Cells; c[0].Width <= c[2].Width || c[2].Width <= c[1].Width || c[0].Y >= c[1].Y {
		t.Errorf("2 0 1 is drawn as %+v", c)
	}
}

// BenchmarkRank ranks the successors of a run of states, as a census of 12 does.
func BenchmarkRank(b *testing.B) {
	problem := problemOf(b, shuffled(b, 12, 1), 0)
	parents := make([]uint64, 1000)
	for i := range parents {
		parents[i] = 200_000_000 + 4*uint64(i)
	}
	problem.Index.Unrank(parents, parents)
	var states []uint64
	for _, s := range parents {
		states = problem.Successors(s, states)
	}
	ranks := make([]uint64, len(states))
	for name, rank := range map[string]func(states, ranks []uint64){"plain": numbering{n: 12}.rank, "tuned": problem.Index.Rank} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				rank(states, ranks)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(states)), "ns/state")
		})
	}
}
