package bench_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
	"github.com/puzzlebench/puzzlebench/bench"
)

func explore(t *testing.T, c *bench.Catalogue, puzzle, search string) (bench.Exploration, error) {
	t.Helper()
	job := jobsOn(t, c, puzzle, search)[0]
	job.Limits.Memory = 1 << 28
	return job.Explore(t.Context())
}

// sides lists the places of the states that were expanded from each side, and of the images.
func sides(e bench.Exploration) (marked [3][]int) {
	for i, s := range e.States {
		for k, is := range []bool{s.Forward, s.Backward, s.Image} {
			if is {
				marked[k] = append(marked[k], i)
			}
		}
	}
	return marked
}

func TestAnExplorationAgreesWithTheSearchsCountAndPath(t *testing.T) {
	c := bench.Builtin()
	for _, puzzle := range []string{"shuttle:3", "shuttle:3,rules=free", "peg:4,vacancy=a2", "hanoi:3,pegs=3", "tiles:2x2,start=1+3+0+2"} {
		for _, name := range []string{"bfs", "dfs", "astar", "bidir", "mm", "bae", "nbs", "astar:direction=backward"} {
			for _, search := range []string{name, strings.Split(name, ":")[0] + ":sym"} {
				e, err := explore(t, c, puzzle, search)
				if err != nil {
					t.Fatal(err)
				}
				marked := sides(e)
				if n := len(marked[0]) + len(marked[1]); int64(n) != e.Record.Expanded {
					t.Errorf("%s on %s: %d states are marked, and %d were expanded", search, puzzle, n, e.Record.Expanded)
				}
				if len(e.Path) != *e.Record.Cost+1 || e.Path[0] != 0 || !e.States[e.Path[len(e.Path)-1]].Goal {
					t.Errorf("%s on %s: the path %v is no solution of cost %d", search, puzzle, e.Path, *e.Record.Cost)
				}
				for k, i := range e.Path[1:] {
					if !slices.Contains(e.States[e.Path[k]].Successors, i) || e.States[i].Image {
						t.Errorf("%s on %s: step %d is no edge, or ends at an image", search, puzzle, k+1)
					}
				}
			}
		}
	}
}

// lineFamily is the numbers from -3 to 3, with the start in the middle and a goal at each end.
func lineFamily() bench.Family {
	neighbours := func(s int, buf []int) []int {
		return append(buf, slices.DeleteFunc([]int{s + 1, s - 1}, func(n int) bool { return n*n > 9 })...)
	}
	p := algos.Problem[int]{
		IsGoal: func(s int) bool { return s*s == 9 }, Successors: neighbours,
		Cost:    func(_, _ int) int { return 1 },
		Reverse: &algos.Reverse[int]{Goals: []int{3, -3}, Predecessors: neighbours},
		Symmetry: &algos.Symmetry[int]{
			Canonical: func(s int) int { return min(s, -s) },
			Images:    func(s int, buf []int) []int { return append(buf, s, -s) },
		},
	}
	return bench.Family{Name: "line", Open: func(*bench.Args) (*bench.Instance, error) {
		return &bench.Instance{
			Space: bench.NewSpace(p, func(_, _ int) string { return "step" }, func(int) string { return "all look alike" }),
			Check: func(moves []string) (int, error) { return len(moves), nil },
		}, nil
	}}
}

func TestAUsersSearchIsExploredWithoutATrace(t *testing.T) {
	meet := func(ctx context.Context, p algos.Problem[int], opt algos.Options) (algos.Result[int], error) {
		return algos.Run(ctx, p, opt, func(w *algos.Work[int]) error {
			w.Expand(0, nil)
			w.Expand(-1, nil)
			w.Steps(table.Backward, -3, 0, nil)
			w.Solved([]int{0, -1, -2, -3}, true)
			return nil
		})
	}
	boast := func(ctx context.Context, p algos.Problem[int], opt algos.Options) (algos.Result[int], error) {
		result, err := meet(ctx, p, opt)
		result.Expanded++
		return result, err
	}
	c := bench.Builtin()
	c.Families = append(c.Families, lineFamily())
	c.Searches = append(c.Searches,
		bench.Search{Name: "meet", Runners: []bench.Runner{bench.For(meet)}}, bench.Search{Name: "boast", Runners: []bench.Runner{bench.For(boast)}})

	// The states are 0, 1, -1, 2, -2, 3 and -3. Under sym the real path goes up.
	for search, want := range map[string][3][]int{"meet": {{0, 2}, {6}, nil}, "meet:sym": {{0, 1}, {5}, {2, 6}}} {
		e, err := explore(t, c, "line", search)
		if got := sides(e); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s marks %v with error %v, want %v", search, got, err, want)
		}
	}
	if _, err := explore(t, c, "line", "boast"); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("a search whose count fits nothing gives the error %v", err)
	}
}
