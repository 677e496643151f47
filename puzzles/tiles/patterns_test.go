package tiles

import (
	"errors"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// smallPartitions are to small boards what 7-8 and 6-6-3 are to the large one.
var smallPartitions = []struct {
	rows, columns int
	groups        [][]int
}{
	{2, 2, [][]int{{1, 2, 3}}},
	{2, 3, [][]int{{1, 2}, {3, 4, 5}}},
	{4, 2, [][]int{{1, 2, 3}, {4, 5, 6, 7}}},
	{2, 4, [][]int{{1, 4, 5}, {2, 3, 7}, {6}}},
	{2, 4, [][]int{{1, 2, 3, 4, 5, 6, 7}}},
	{2, 4, [][]int{{1}, {2}, {3}, {4}, {5}, {6}, {7}}},
}

func withPatterns(t testing.TB, p *Puzzle, groups ...[]int) *Puzzle {
	t.Helper()
	q, err := p.WithPatterns(groups...)
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range q.Tables() {
		if err := table.Load(t.Context(), pdb.Options{Cache: t.TempDir()}); err != nil {
			t.Fatal(err)
		}
	}
	return q
}

func TestASumWithADeadEndIsADeadEnd(t *testing.T) {
	p, err := New(3, 3, nil)
	if err != nil {
		t.Fatal(err)
	}
	estimate := withPatterns(t, p, []int{1, 2, 3, 4, 5, 6, 7}, []int{8}).Problem().Heuristic.Estimate
	if got := estimate(0x786543210); got != algos.DeadEnd {
		t.Errorf("the estimate is %d; want DeadEnd", got)
	}
}

// plainPattern finds a group's distances by relaxing real moves until none helps.
// Its states are positions in which the other tiles are all 15, and its result
// has 15 for the blank as well.
func plainPattern(p *Puzzle, group []int) map[uint64]int {
	const other = 15
	goal := make([]int, len(p.start))
	for cell := 1; cell < len(goal); cell++ {
		goal[cell] = other
	}
	for _, tile := range group {
		goal[tile] = tile
	}
	successors := p.Problem().Successors
	distances := map[uint64]int{encode(goal): 0}
	for queue := []uint64{encode(goal)}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		for _, next := range successors(s, nil) {
			distance := distances[s]
			if tileAt(s, blankOf(next)) != other {
				distance++
			}
			if old, seen := distances[next]; !seen || distance < old {
				distances[next] = distance
				queue = append(queue, next)
			}
		}
	}
	least := map[uint64]int{}
	for s, distance := range distances {
		s |= other << (4 * blankOf(s))
		if old, seen := least[s]; !seen || distance < old {
			least[s] = distance
		}
	}
	return least
}

func TestATableHoldsTheFewestMovesOfItsGroup(t *testing.T) {
	for _, c := range []struct {
		rows, columns int
		group         []int
	}{
		{2, 3, []int{1, 2, 3, 4, 5}}, {3, 3, []int{1, 2, 3, 4}}, {3, 3, []int{2, 5, 6, 8}}, {4, 4, []int{12, 13, 14}},
		{4, 4, []int{1, 4, 11}}, {2, 6, []int{1, 6, 11}}, {5, 2, []int{3, 4, 9}},
	} {
		p := mustNew(t, c.rows, c.columns, nil)
		pattern := p.patternOf(c.group)
		if err := pattern.table.Load(t.Context(), pdb.Options{}); err != nil {
			t.Fatal(err)
		}
		entries := map[uint64]bool{}
		want := plainPattern(p, c.group)
		for s, distance := range want {
			var at cellMap
			for cell := range p.start {
				at[tileAt(s, cell)] = uint8(cell)
			}
			var entry uint64
			for i, tile := range c.group {
				entry += uint64(pattern.weights[i]) * uint64(at[tile])
			}
			entries[entry] = true
			if got := pattern.table.At(entry); got != distance {
				t.Fatalf("%+v: %s is at %d; want %d", c, p.Show(s), got, distance)
			}
		}
		if len(entries) != len(want) {
			t.Errorf("%+v: %d placements have %d entries", c, len(want), len(entries))
		}
	}
}

func TestPatternsKeepTheirClaimsInEveryPositionOfASmallBoard(t *testing.T) {
	for _, c := range smallPartitions {
		p := withPatterns(t, mustNew(t, c.rows, c.columns, nil).Shuffled(1), c.groups...)
		if err := algotest.TestProblem(p.Problem()); err != nil {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestPatternsAreNotConsistent(t *testing.T) {
	problem := withPatterns(t, mustNew(t, 4, 2, nil).Shuffled(1), []int{1, 2, 3}, []int{4, 5, 6, 7}).Problem()
	for name, search := range map[string]algos.Search[uint64]{"bae": algos.BAE[uint64], "cover": algos.Cover[uint64]} {
		_, err := search(t.Context(), problem, algos.Options{})
		if !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), "needs consistent heuristics") {
			t.Errorf("%s: got %v; want a refusal that names consistency", name, err)
		}
	}
	problem.Heuristic.Consistent = true
	if algotest.TestProblem(problem) == nil {
		t.Error("the heuristic is consistent here, so these tests say nothing of one that is not")
	}
}

func TestTheEstimateIsSymmetricAndNoLessThanManhattan(t *testing.T) {
	p := mustNew(t, 4, 4, nil)
	patterns := withPatterns(t, p, []int{1, 2, 3}, []int{4, 5, 8}, []int{6, 7, 11}, []int{9, 10, 15}, []int{12, 13, 14})
	estimate, manhattan := patterns.Problem().Heuristic.Estimate, p.Problem().Heuristic.Estimate
	image := p.Problem().Symmetry.Canonical
	gain := 0
	for seed := range uint64(500) {
		s := encode(p.Shuffled(seed).start)
		if estimate(s) != estimate(image(s)) || estimate(s) < manhattan(s) {
			t.Fatalf("%s: the estimate is %d, its image's %d and Manhattan's %d", p.Show(s), estimate(s), estimate(image(s)), manhattan(s))
		}
		gain += estimate(s) - manhattan(s)
	}
	if gain == 0 {
		t.Error("the estimates are Manhattan's")
	}
}

func TestSearchesStayOptimalWithPatterns(t *testing.T) {
	searches := map[string]algos.Search[uint64]{
		"astar": algos.AStar[uint64], "idastar": algos.IDAStar[uint64], "bfida": algos.BFIDA[uint64],
		"awastar": algos.AWAStar[uint64], "mm": algos.MM[uint64], "nbs": algos.NBS[uint64],
	}
	board := mustNew(t, 3, 3, nil)
	patterns := withPatterns(t, board, []int{1, 2, 3, 4}, []int{5, 6, 7, 8})
	var reopened int64
	for seed := range uint64(60) {
		want, err := algos.AStar(t.Context(), board.Shuffled(seed).Problem(), algos.Options{})
		if err != nil {
			t.Fatal(err)
		}
		problem := patterns.Shuffled(seed).Problem()
		for name, search := range searches {
			for _, sym := range []bool{false, true} {
				got, err := search(t.Context(), problem, algos.Options{Sym: sym})
				if err != nil || got.Cost != want.Cost || !got.Optimal {
					t.Fatalf("seed %d, %s, sym %t: cost %d, optimal %t, %v; want %d", seed, name, sym, got.Cost, got.Optimal, err, want.Cost)
				}
				if name == "astar" {
					reopened += got.Reopened
				}
			}
		}
	}
	if reopened == 0 {
		t.Error("A* never had to reopen a state")
	}
}

func TestPuzzlesShareTablesAndOneWithoutASolutionNeedsNone(t *testing.T) {
	one := withPatterns(t, mustNew(t, 2, 3, nil), []int{1, 2}, []int{3, 4, 5}).Tables()
	other := withPatterns(t, mustNew(t, 2, 3, nil).Shuffled(4), []int{5, 4, 3}, []int{2, 1}).Tables()
	if len(one) != 2 || one[0] != other[0] || one[1] != other[1] || one[0].Bytes() != 6*6*6 {
		t.Errorf("got %v and %v; want the same two, the larger first", one, other)
	}
	lost := withPatterns(t, mustNew(t, 2, 3, []int{0, 2, 1, 3, 4, 5}), []int{1}, []int{2, 3, 4, 5})
	result, err := algos.IDAStar(t.Context(), lost.Problem(), algos.Options{})
	if lost.Tables() != nil || err != nil || result.Outcome != algos.Unsolvable {
		t.Errorf("got %d tables, %s, %v; want none, and unsolvable", len(lost.Tables()), result.Outcome, err)
	}
}

func TestGroupsMustBeAPartitionOfTheTiles(t *testing.T) {
	for _, c := range []struct {
		groups [][]int
		want   string
	}{
		{nil, "each of 1 to 9 once"},
		{[][]int{{1, 2, 3, 4}, {4, 5, 6, 7, 8, 9}}, "each of 1 to 9 once"},
		{[][]int{{0, 1, 2, 3, 4}, {5, 6, 7, 8, 9}}, "each of 1 to 9 once"},
		{[][]int{{1, 2, 3, 4, 5, 6, 7, 8, 9}}, "9 tiles; want 1 to 8"},
		{[][]int{{1, 2, 3, 4}, {}, {5, 6, 7, 8, 9}}, "0 tiles"},
	} {
		_, err := mustNew(t, 2, 5, nil).WithPatterns(c.groups...)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v; want %q", c.groups, err, c.want)
		}
	}
}
