package puzzles_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg"
	"github.com/puzzlebench/puzzlebench/puzzles/shuttle"
	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

type problem = algos.Problem[uint64]

// compareMoved gives each of the problems the start of each other one. Every
// search must then answer as on the problem that was built for that start, or
// name the field that is out of date. It returns how often one was named.
func compareMoved(t *testing.T, problems []problem) (refused int) {
	t.Helper()
	searches := map[string]algos.Search[uint64]{
		"bfs": algos.BFS[uint64], "dfs": algos.DFS[uint64], "astar": algos.AStar[uint64], "bfida": algos.BFIDA[uint64],
		"bidir": algos.Bidir[uint64], "mm": algos.MM[uint64], "bae": algos.BAE[uint64], "nbs": algos.NBS[uint64], "cover": algos.Cover[uint64], "backward": algos.AStar[uint64],
	}
	forward := []string{"bfs", "dfs", "astar", "bfida"}
	for _, built := range problems {
		want, err := algos.AStar(t.Context(), built, algos.Options{Store: algos.StoreHash})
		if err != nil {
			t.Fatal(err)
		}
		for i, moved := range problems {
			moved.Start = built.Start
			for name, search := range searches {
				opt := algos.Options{Sym: i%2 == 1, Backward: name == "backward", Limits: algos.Limits{Memory: 1 << 30}}
				got, err := search(t.Context(), moved, opt)
				switch {
				case err != nil && !slices.Contains(forward, name) && strings.Contains(err.Error(), "the problem's Reverse"):
					refused++
				case err != nil || got.Outcome != want.Outcome || name != "dfs" && got.Cost != want.Cost:
					t.Fatalf("%s from %#x on problem %d: %s at %d, error %v; want %s at %d", name, built.Start, i, got.Outcome, got.Cost, err, want.Outcome, want.Cost)
				}
			}
		}
	}
	return refused
}

func TestTilesWithAnotherStartAreAnsweredRightlyOrRefused(t *testing.T) {
	goal, err := tiles.New(2, 3, nil)
	if err != nil {
		t.Fatal(err)
	}
	odd, err := tiles.New(2, 3, []int{0, 2, 1, 3, 4, 5})
	if err != nil {
		t.Fatal(err)
	}
	problems := []problem{goal.Problem(), odd.Problem()}
	for seed := range uint64(12) {
		problems = append(problems, goal.Shuffled(seed).Problem())
	}
	if compareMoved(t, problems) == 0 {
		t.Error("no heuristic toward another start was refused")
	}
}

func TestShuttlesWithAnotherStartAreAnsweredRightlyOrRefused(t *testing.T) {
	var rows []string
	for hole := range 7 {
		for _, marbles := range []string{"WWWBBB", "WBWBWB", "WWBWBB", "BWWBBW", "WBBWWB"} {
			rows = append(rows, marbles[:hole]+"_"+marbles[hole:])
		}
	}
	for rules, heuristics := range map[shuttle.Rules][]shuttle.Heuristic{
		shuttle.Forward: {shuttle.Jams, shuttle.Inversions},
		shuttle.Free:    {shuttle.Sweeps},
	} {
		for _, h := range heuristics {
			var problems []problem
			for _, row := range rows {
				puzzle, _, err := shuttle.Read(row, rules)
				if err != nil {
					t.Fatal(err)
				}
				p, err := puzzle.Problem(h)
				if err != nil {
					t.Fatal(err)
				}
				problems = append(problems, p)
			}
			compareMoved(t, problems)
		}
	}
}

func pegProblem(t *testing.T, side, finish int, cost peg.Cost, aids peg.Aids, vacancies ...int) problem {
	t.Helper()
	board, err := peg.Triangle(side)
	if err != nil {
		t.Fatal(err)
	}
	start := board.AllBut(vacancies[0])
	for _, hole := range vacancies {
		start[hole] = false
	}
	game, err := peg.New(board, start, finish, cost)
	if err != nil {
		t.Fatal(err)
	}
	p, err := peg.Problem[uint64](game, aids)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestPegsWithAnotherStartAreAnsweredRightlyOrRefused(t *testing.T) {
	for _, cost := range []peg.Cost{peg.Jumps, peg.Moves} {
		for _, finish := range []int{peg.AnyHole, 2} {
			for _, aids := range []peg.Aids{{}, {Class: true, Pagoda: true}} {
				var problems []problem
				for _, vacancies := range [][]int{{0}, {1}, {2}, {3}, {4}, {0, 4}, {3, 6, 7}, {0, 1, 2, 3, 4, 5, 6}, {0, 2, 4, 5, 6, 7, 8, 9}} {
					problems = append(problems, pegProblem(t, 4, finish, cost, aids, vacancies...))
				}
				compareMoved(t, problems)
			}
		}
	}
}

func TestACensusFromAnotherStartPassesOverTheIndex(t *testing.T) {
	moved := pegProblem(t, 5, peg.AnyHole, peg.Jumps, peg.Aids{}, 0)
	for vacancy := 1; vacancy < 15; vacancy++ {
		built := pegProblem(t, 5, peg.AnyHole, peg.Jumps, peg.Aids{}, vacancy)
		moved.Start = built.Start
		for _, sym := range []bool{false, true} {
			opt := algos.CensusOptions{Options: algos.Options{Sym: sym}}
			want, _ := algos.Census(t.Context(), built, opt)
			got, err := algos.Census(t.Context(), moved, opt)
			if err != nil || got.Outcome != algos.Complete || !slices.Equal(got.Layers, want.Layers) || got.Edges != want.Edges {
				t.Errorf("vacancy %d, sym %t: %d states, error %v; want %d", vacancy, sym, got.States, err, want.States)
			}
		}
	}
	moved.Start = pegProblem(t, 5, peg.AnyHole, peg.Jumps, peg.Aids{}, 1).Start
	_, err := algos.Census(t.Context(), moved, algos.CensusOptions{Options: algos.Options{Store: algos.StoreIndex}})
	if err == nil || !strings.Contains(err.Error(), "the problem's Index") {
		t.Errorf("with the index asked for: %v", err)
	}
}

func TestGoalsThatAreNoLongerGoalsAreRefused(t *testing.T) {
	p := pegProblem(t, 4, peg.AnyHole, peg.Jumps, peg.Aids{}, 1)
	p.IsGoal = func(s uint64) bool { return s == 1 }
	if _, err := algos.Bidir(t.Context(), p, algos.Options{}); err == nil || !strings.Contains(err.Error(), "Reverse.Goals") {
		t.Errorf("got %v", err)
	}
}
