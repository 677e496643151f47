package shuttle

import (
	"errors"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

func mustParse(t testing.TB, text string, rules Rules) *Puzzle {
	t.Helper()
	p, _, err := Read(text, rules)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func mustProblem(t testing.TB, p *Puzzle, h Heuristic) algos.Problem[uint64] {
	t.Helper()
	problem, err := p.Problem(h)
	if err != nil {
		t.Fatal(err)
	}
	return problem
}

// allStates lists every row of the puzzle's marbles, reachable or not.
func allStates(p *Puzzle) (states []uint64) {
	n := p.whites + p.blacks
	for marbles := range uint64(1) << n {
		for hole := 0; hole <= n && bits.OnesCount64(marbles) == p.whites; hole++ {
			states = append(states, pack(marbles, hole))
		}
	}
	return states
}

func distancesFrom(start uint64, next func(uint64, []uint64) []uint64) map[uint64]int {
	distance := map[uint64]int{start: 0}
	for queue := []uint64{start}; len(queue) > 0; queue = queue[1:] {
		for _, s := range next(queue[0], nil) {
			if _, seen := distance[s]; !seen {
				distance[s] = distance[queue[0]] + 1
				queue = append(queue, s)
			}
		}
	}
	return distance
}

func TestSuccessorsAreTheCheckersLegalMovesInOrder(t *testing.T) {
	for _, rules := range []Rules{Forward, Free} {
		var starts []*Puzzle
		for _, size := range []string{"W_", "1", "1x4", "3", "4x2"} {
			p := mustParse(t, size, rules)
			for _, s := range allStates(p) {
				starts = append(starts, mustParse(t, p.Show(s), rules))
			}
		}
		for seed := range uint64(400) { // the widest state, with the hole at its ends too
			starts = append(starts, mustParse(t, "29", rules).Shuffled(seed))
		}
		for _, p := range starts {
			var got, want []string
			for hole := range p.row {
				if b, move := p.board(), strconv.Itoa(hole+1); b.play(move) == nil {
					want = append(want, move+" "+string(b.cells))
				}
			}
			problem := mustProblem(t, p, "")
			for _, s := range problem.Successors(problem.Start, []uint64{0})[1:] {
				got = append(got, p.Move(problem.Start, s)+" "+p.Show(s))
				if !slices.Contains(problem.Reverse.Predecessors(s, nil), problem.Start) {
					t.Fatalf("%s is no predecessor of its successor %s", p.row, p.Show(s))
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("%s, %s: successors %q, want %q", p.row, rules, got, want)
			}
		}
	}
}

func TestEstimatesAreAdmissibleAndConsistentOnEveryRow(t *testing.T) {
	check := func(p *Puzzle, h Heuristic, estimate func(uint64) int, target uint64, toward, away func(uint64, []uint64) []uint64) {
		exact := distancesFrom(target, away)
		for _, s := range allStates(p) {
			if d, ok := exact[s]; ok && estimate(s) > d || estimate(s) < 0 {
				t.Fatalf("%s, %s, %s: %s is estimated at %d from %s, but is %d away", p, p.rules, h, p.Show(s), estimate(s), p.Show(target), d)
			}
			for _, next := range toward(s, nil) {
				if estimate(s)-estimate(next) > 1 {
					t.Fatalf("%s, %s, %s: the estimate falls from %d at %s to %d at %s", p, p.rules, h, estimate(s), p.Show(s), estimate(next), p.Show(next))
				}
			}
		}
	}
	for _, rules := range []Rules{Forward, Free} {
		for _, text := range []string{"WW_", "_B", "1", "2", "1x5", "5x2", "3x4", "5", "WWBW_BB", "BWBW_WB", "BB_WW", "WBBW_BWWB", "_BWWBWB"} {
			for h := range bounds {
				if p := mustParse(t, text, rules); h.suits(rules) == nil {
					q := mustProblem(t, p, h)
					check(p, h, q.Heuristic.Estimate, q.Reverse.Goals[0], q.Successors, q.Reverse.Predecessors)
					check(p, h, q.Reverse.Heuristic.Estimate, q.Start, q.Reverse.Predecessors, q.Successors)
				}
			}
		}
	}
}

func TestStrongerHeuristicsDominate(t *testing.T) {
	p := mustParse(t, "4x5", Forward)
	for _, pair := range [][2]Heuristic{{Inversions, Travel}, {Travel, Sweeps}, {Travel, Distance}, {Distance, Jams}} {
		weak, strong := mustProblem(t, p, pair[0]).Heuristic.Estimate, mustProblem(t, p, pair[1]).Heuristic.Estimate
		below := slices.ContainsFunc(allStates(p), func(s uint64) bool { return strong(s) < weak(s) })
		above := slices.ContainsFunc(allStates(p), func(s uint64) bool { return strong(s) > weak(s) })
		if below || !above {
			t.Errorf("%s against %s: somewhere below %t, somewhere above %t", pair[1], pair[0], below, above)
		}
	}
}

// Sweeps is admissible under either rules, so this proves Construct optimal.
func TestConstructMeetsTheLowerBound(t *testing.T) {
	for whites := 1; whites <= 29; whites++ {
		for blacks := 1; blacks <= 29; blacks++ {
			p, _ := New(whites, blacks, Forward)
			moves, _ := p.Construct()
			cost, err := p.Check(moves)
			if bound := (layout{whites, blacks}).sweeps(encode(p.row)); err != nil || cost != bound || cost != whites*blacks+whites+blacks {
				t.Fatalf("%s: cost %d, %v; the bound is %d", p, cost, err, bound)
			}
		}
	}
}

func TestConstructSolvesTheLargestSize(t *testing.T) {
	p := mustParse(t, "2000", Forward)
	moves, _ := p.Construct()
	if cost, err := p.Check(moves); cost != 2000*2002 || err != nil {
		t.Errorf("cost %d, %v", cost, err)
	}
}

func TestWhatIsOutOfReachIsUnsupported(t *testing.T) {
	if _, err := mustParse(t, "WB_WB", Forward).Construct(); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("Construct on a mixed row: %v", err)
	}
	if _, err := mustParse(t, "29x30", Forward).Problem(""); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("Problem with 59 marbles: %v", err)
	}
}

func TestCheckNamesTheFirstIllegalMove(t *testing.T) {
	for moves, want := range map[string]string{
		"6":     "move 1 (6) is illegal: there is no such hole; want 1 to 5",
		"0":     "move 1 (0) is illegal: there is no such hole",
		"3":     "move 1 (3) is illegal: that hole is empty",
		"2 5":   "move 2 (5) is illegal: the empty hole, 2, is 3 places away",
		"2 3":   "move 2 (3) is illegal: a white marble may only move right",
		"4 3 9": "move 2 (3) is illegal: a black marble may only move left",
		"1":     "move 1 (1) is illegal: a marble may not jump over its own colour",
		"2 4":   "unfinished: the moves end at WBW_B, and the goal is BB_WW",
	} {
		if _, err := mustParse(t, "2", Forward).Check(strings.Fields(moves)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", moves, err, want)
		}
	}
}

func TestDrawingsStopAtAnIllegalMove(t *testing.T) {
	p, moves := mustParse(t, "1", Forward), []string{"1", "3", "3"}
	if got := slices.Collect(p.Boards(moves)); !slices.Equal(got, []string{"W_B", "_WB", "BW_"}) {
		t.Errorf("boards %q", got)
	}
	frames := slices.Collect(p.Frames(moves))
	if len(frames) != 3 || frames[1].Move != "3" || !slices.Equal(frames[1].Route, []int{2, 0}) || frames[2].Route != nil {
		t.Errorf("frames %v", frames)
	}
}

// Saved results name these rows by their seeds.
func TestSeededRowsNeverChange(t *testing.T) {
	for seed, want := range []string{"_BWBBBWWBWWBW", "WBBBBWWW_WBWB", "B_BWBWBWWWWBB"} {
		if got := mustParse(t, "6", Free).Shuffled(uint64(seed)).row; got != want {
			t.Errorf("seed %d gives %s, want %s", seed, got, want)
		}
	}
}

func TestIndexIsUsedOnlyWhereItIsDense(t *testing.T) {
	for _, c := range []struct {
		size  string
		rules Rules
		want  string
	}{{"10", Free, "dense"}, {"10", Forward, "sparse"}, {"2x20", Free, "sparse"}, {"15", Free, "sparse"}, {"20", Free, "none"}} {
		got, problem := "none", mustProblem(t, mustParse(t, c.size, c.rules), "")
		if problem.Index != nil {
			got = map[bool]string{true: "sparse", false: "dense"}[problem.Index.Sparse]
		}
		if got != c.want || problem.Reverse.Index != problem.Index {
			t.Errorf("%s, %s: the index is %s, want %s in both directions", c.size, c.rules, got, c.want)
		}
	}
}

func TestProblemKeepsItsContract(t *testing.T) {
	for _, rules := range []Rules{Forward, Free} {
		for _, text := range []string{"W_", "1", "4", "2x5", "WB_WB", "_WWBB", "BWBW_WB", "BB_WW"} {
			for h := range bounds {
				if h.suits(rules) != nil {
					continue
				}
				if err := algotest.TestProblem(mustProblem(t, mustParse(t, text, rules), h)); err != nil {
					t.Errorf("%s, %s, %s: %v", text, rules, h, err)
				}
			}
		}
	}
}
