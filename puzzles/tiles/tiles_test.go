package tiles

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/puzzles/internal/seeded"
)

func mustNew(t testing.TB, rows, columns int, start []int) *Puzzle {
	t.Helper()
	p, err := New(rows, columns, start)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestStepsAreTheCheckersLegalMovesInOrder(t *testing.T) {
	for _, shape := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {3, 3}, {3, 5}, {8, 2}, {4, 4}} {
		for seed := range uint64(100) {
			p := mustNew(t, shape[0], shape[1], nil).Shuffled(seed)
			var got, want []string
			for _, tile := range p.start {
				if tiles := slices.Clone(p.start); p.play(tiles, strconv.Itoa(tile)) == nil {
					want = append(want, strconv.Itoa(tile)+": "+p.oneLine(tiles))
				}
			}
			problem := p.Problem()
			estimate := problem.Heuristic.Estimate
			var steps []algos.Step[uint64]
			for _, s := range problem.Successors(problem.Start, []uint64{0})[1:] {
				got = append(got, p.Move(problem.Start, s)+": "+p.Show(s))
				steps = append(steps, algos.Step[uint64]{To: s, Cost: 1, Estimate: estimate(s)})
			}
			if !slices.Equal(got, want) {
				t.Fatalf("%s: successors %q, want %q", p, got, want)
			}
			if fused := problem.Shortcuts().Steps(problem.Start, estimate(problem.Start), nil); !slices.Equal(fused, steps) {
				t.Fatalf("%s: steps %v, want %v", p, fused, steps)
			}
		}
	}
}

func TestParityTellsExactlyWhichStartsReachTheGoal(t *testing.T) {
	for _, shape := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}} {
		goal := mustNew(t, shape[0], shape[1], nil).Problem()
		reached := map[uint64]bool{goal.Start: true}
		for queue := []uint64{goal.Start}; len(queue) > 0; queue = queue[1:] {
			for _, s := range goal.Successors(queue[0], nil) {
				if !reached[s] {
					reached[s], queue = true, append(queue, s)
				}
			}
		}
		for seed := range uint64(200) {
			start := goalTiles(shape[0] * shape[1])
			seeded.Shuffle(start, seed)
			p := mustNew(t, shape[0], shape[1], start)
			problem := p.Problem()
			want := reached[problem.Start]
			if p.Solvable() != want || (problem.Heuristic.Estimate(problem.Start) != algos.DeadEnd) != want ||
				(problem.Reverse.Heuristic.Estimate(goal.Start) != algos.DeadEnd) != want {
				t.Fatalf("%v %s: solvable is %t, but the test or a heuristic disagrees", shape, p, want)
			}
			if q := p.Shuffled(seed); !reached[encode(q.start)] {
				t.Fatalf("%v: seed %d gives %s, which is unsolvable", shape, seed, q)
			}
		}
	}
}

// The counts are from R. E. Korf, Depth-First Iterative-Deepening, Artificial
// Intelligence 27 (1985), Table 1. His include the start.
func TestIDAStarGeneratesKorfsCounts(t *testing.T) {
	for _, c := range []struct {
		tiles  string
		length int
		nodes  int64
	}{
		{"13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6", 55, 15_300_442},
		{"14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", 45, 546_344},
		{"0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", 42, 540_860},
	} {
		p, _, err := Read(c.tiles, 4, 4)
		if err != nil {
			t.Fatal(err)
		}
		result, err := algos.IDAStar(t.Context(), p.Problem(), algos.Options{})
		if err != nil || result.Cost != c.length || !result.Optimal || result.Generated != c.nodes-1 {
			t.Errorf("%s: %+v, %v; want length %d and %d generated", p, result.Report, err, c.length, c.nodes-1)
		}
	}
}

// The counts by depth are OEIS A089473.
func TestCensusOfTheEightPuzzle(t *testing.T) {
	want := []int64{1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485,
		5638, 9529, 10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2}
	census, err := algos.Census(t.Context(), mustNew(t, 3, 3, nil).Problem(), algos.CensusOptions{})
	if err != nil || census.States != 181_440 || !slices.Equal(census.Layers, want) {
		t.Errorf("got %+v, %v", census, err)
	}
}

func TestTheIndexNumbersEveryPositionOfTheStartsParity(t *testing.T) {
	for _, shape := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {3, 3}, {2, 7}, {4, 3}, {5, 3}, {4, 4}} {
		for seed := range uint64(4) {
			start := goalTiles(shape[0] * shape[1])
			seeded.Shuffle(start, seed)
			p := mustNew(t, shape[0], shape[1], start)
			index := p.Problem().Index
			// Runs of near ranks share their heads, as those of a census do.
			ranks := []uint64{0, index.Size - 1}
			for i := range uint64(600) {
				ranks = append(ranks, (i/6*2654435761*(seed+1)+i*97)%index.Size)
			}
			states, again := make([]uint64, len(ranks)), make([]uint64, len(ranks))
			index.Unrank(ranks, states)
			index.Rank(states, again)
			if !slices.Equal(again, ranks) {
				t.Fatalf("%s: the ranks %v come back as %v", p, ranks, again)
			}
			for _, s := range states {
				tiles := make([]int, len(start))
				for cell := range tiles {
					tiles[cell] = tileAt(s, cell)
				}
				if q := mustNew(t, shape[0], shape[1], tiles); q.Solvable() != p.Solvable() || encode(tiles) != s {
					t.Fatalf("%s does not lead to %s", p, q)
				}
			}
		}
	}
}

func TestCheckNamesTheFirstIllegalMove(t *testing.T) {
	p := mustNew(t, 2, 3, []int{1, 2, 0, 3, 4, 5})
	for moves, want := range map[string]string{
		"0":   "move 1 (0) is illegal: there is no such tile; want 1 to 5",
		"2 6": "move 2 (6) is illegal: there is no such tile",
		"3":   "move 1 (3) is illegal: that tile is not beside the blank", // next in the list, but a row down
		"4":   "move 1 (4) is illegal: that tile is not beside the blank",
		"2":   "unfinished: the moves end at 1 0 2 / 3 4 5",
	} {
		if _, err := p.Check(strings.Fields(moves)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", moves, err, want)
		}
	}
	if cost, err := p.Check([]string{"2", "1"}); cost != 2 || err != nil {
		t.Errorf("a solution gives %d, %v", cost, err)
	}
}

// Saved results name these positions by their seeds.
func TestSeededStartsNeverChange(t *testing.T) {
	for seed, want := range []string{"9+15+14+8+2+1+6+12+11+7+0+13+5+4+10+3", "15+14+4+3+13+7+12+2+5+11+6+8+0+10+1+9"} {
		if got := mustNew(t, 4, 4, nil).Shuffled(uint64(seed)).String(); got != want {
			t.Errorf("seed %d gives %s, want %s", seed, got, want)
		}
	}
}

func TestProblemKeepsItsContract(t *testing.T) {
	for _, p := range []*Puzzle{
		mustNew(t, 2, 2, []int{1, 3, 0, 2}), mustNew(t, 2, 2, []int{0, 1, 3, 2}), mustNew(t, 2, 3, []int{0, 1, 2, 3, 5, 4}),
		mustNew(t, 3, 2, nil).Shuffled(1),
	} {
		if err := algotest.TestProblem(p.Problem()); err != nil {
			t.Errorf("%s: %v", p, err)
		}
	}
}
