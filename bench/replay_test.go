package bench_test

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// jobsOn returns a job for each search, all on one instance.
func jobsOn(t *testing.T, c *bench.Catalogue, puzzle string, searches ...string) (jobs []bench.Job) {
	t.Helper()
	in, err := c.Open(puzzle, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, search := range searches {
		algorithm, err := c.Algorithm(search)
		if err != nil {
			t.Fatal(err)
		}
		jobs = append(jobs, bench.Job{Instance: in, Algorithm: algorithm, Limits: algos.Limits{Memory: 1 << 30}})
	}
	return jobs
}

func replayOf(t *testing.T, jobs []bench.Job) *bench.Replay {
	t.Helper()
	r, err := bench.NewReplay(t.Context(), jobs...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAReplayHasTheCountsAndTheVerdictOfSolve(t *testing.T) {
	c := bench.Builtin()
	for _, puzzle := range []string{
		"shuttle:3", "shuttle:2,rules=free", "peg:4,vacancy=a2", "peg:4,vacancy=a2,cost=moves", "peg:4,vacancy=a1",
		"hanoi:2,pegs=3", "tiles:2x2,start=1+3+0+2", "pancake:4,seed=1", "grid:5x4,seed=1",
	} {
		for _, search := range c.Searches {
			if search.Name == "auto" || search.Name == "construct" {
				continue
			}
			for _, job := range jobsOn(t, c, puzzle, search.Name, search.Name+":sym") {
				want, err := job.Solve(t.Context())
				if errors.Is(err, errors.ErrUnsupported) {
					continue
				}
				trace := replayOf(t, []bench.Job{job}).Traces[0]
				if got := trace.Record; got.Counters != want.Counters || got.Verdict() != want.Verdict() {
					t.Errorf("%s on %s: %s with %+v, but solve has %s with %+v",
						job.Algorithm.Label, puzzle, got.Verdict(), got.Counters, want.Verdict(), want.Counters)
				}
			}
		}
	}
}

func TestAnExpansionsLastEventHasTheCountersSoFar(t *testing.T) {
	for _, trace := range replayOf(t, jobsOn(t, bench.Builtin(), "peg:5", "bfs", "dfs", "astar", "bidir", "bidir:sym")).Traces {
		want := algos.Counters{PeakStored: int64(len(trace.Roots) + len(trace.BackwardRoots))}
		for i, e := range trace.Events {
			switch {
			case e.Action == algos.ActionExpand:
				want.Expanded++
			case want.Expanded == 0 || e.Action == algos.ActionGoal:
				continue
			case e.Action == algos.ActionDuplicate:
				want.Generated++
				want.Duplicates++
			default:
				want.Generated++
				want.PeakStored++
			}
			if i+1 < len(trace.Events) && trace.Events[i+1].Action == algos.ActionExpand && e.Counters != want {
				t.Fatalf("%s: event %d has the counters %+v, want %+v", trace.Record.Search, i, e.Counters, want)
			}
		}
		if want != trace.Record.Counters {
			t.Errorf("%s: the events add up to %+v, and the result has %+v", trace.Record.Search, want, trace.Record.Counters)
		}
	}
}

func TestTheStatesThatCanWinAreThoseOfTheCensus(t *testing.T) {
	for _, puzzle := range []string{
		"shuttle:1", "shuttle:3", "shuttle:6", "shuttle:2x5", "peg:4,vacancy=a2", "peg:5", "peg:5,vacancy=b3,finish=c5",
	} {
		jobs := jobsOn(t, bench.Builtin(), puzzle, "bidir")
		census, err := jobs[0].Instance.Census(t.Context(), algos.CensusOptions{Solutions: true})
		if err != nil {
			t.Fatal(err)
		}
		winning := make([]int64, len(census.WinningLayers))
		for _, s := range replayOf(t, jobs).States {
			if s.Left < 0 {
				continue
			}
			winning[s.Depth]++
			if s.Depth+s.Left != len(winning)-1 {
				t.Errorf("%s: %s is %d moves in, with %d left", puzzle, s.Text, s.Depth, s.Left)
			}
		}
		if census.Winning == 0 || !slices.Equal(winning, census.WinningLayers) {
			t.Errorf("%s: the states that can win are %v, want %v", puzzle, winning, census.WinningLayers)
		}
	}
}

func boardOf(r *bench.Replay, state int) (cells []puzzles.Cell) {
	for _, place := range r.States[state].Board {
		cells = append(cells, r.Cells[place])
	}
	return cells
}

// A board comes from the checker's play, and Picture draws the search's state.
func TestEachStateHasItsOwnBoardAndEachMoveItsRoute(t *testing.T) {
	for _, puzzle := range []string{
		"shuttle:4", "shuttle:3,rules=free", "peg:5", "peg:4,vacancy=a2,cost=moves", "tiles:2x3,seed=1",
	} {
		jobs := jobsOn(t, bench.Builtin(), puzzle, "bidir")
		picture := jobs[0].Instance.Picture
		jobs[0].Instance.Picture = func(string) []puzzles.Cell { return nil }
		r := replayOf(t, jobs)
		for i, s := range r.States {
			board := boardOf(r, i)
			if !s.Unreachable && !slices.Equal(board, picture(s.Text)) {
				t.Fatalf("%s: the board of %s is %v", puzzle, s.Text, board)
			}
			for _, move := range s.Moves {
				from, to := move.Route[0], move.Route[len(move.Route)-1]
				if board[from].Piece == puzzles.Empty || boardOf(r, move.To)[to].Piece != board[from].Piece {
					t.Fatalf("%s: the move %s from %s has the route %v", puzzle, move.Name, s.Text, move.Route)
				}
			}
		}
	}
}

func TestAStateThatOnlyABackwardSearchMeetsHasABoard(t *testing.T) {
	r := replayOf(t, jobsOn(t, bench.Builtin(), "shuttle:3", "bidir"))
	last := len(r.States) - 1
	if !r.States[last].Unreachable || len(boardOf(r, last)) != 7 {
		t.Errorf("the last state is %+v", r.States[last])
	}
}

func TestUnderSymTheEventsAreOfTheStatesThatStandIn(t *testing.T) {
	r := replayOf(t, jobsOn(t, bench.Builtin(), "shuttle:3", "bidir:sym", "astar:sym", "bidir"))
	mirror := func(row string) string {
		swapped := []byte(strings.NewReplacer("W", "B", "B", "W").Replace(row))
		slices.Reverse(swapped)
		return string(swapped)
	}
	for _, trace := range r.Traces[:2] {
		spared := 0
		for state, standIn := range trace.StandIns {
			if state != standIn {
				spared++
			}
			if state != standIn && r.States[standIn].Text != mirror(r.States[state].Text) {
				t.Errorf("%s stands in for %s", r.States[standIn].Text, r.States[state].Text)
			}
		}
		used := slices.Concat(trace.Path, trace.Roots, trace.BackwardRoots)
		for _, e := range trace.Events {
			used = append(used, e.State)
		}
		if i := slices.IndexFunc(used, func(s int) bool { return trace.StandIns[s] != s }); i >= 0 || spared == 0 {
			t.Errorf("%s spares %d states, and the first of them that it uses is number %d", trace.Record.Search, spared, i)
		}
	}
	if r.Traces[2].StandIns != nil {
		t.Error("a search without sym has stand-ins")
	}
}

func TestJumpsOfOnePegJoinOnlyWhereMovesAreCounted(t *testing.T) {
	for puzzle, want := range map[string]bool{"peg:4,vacancy=a2": false, "peg:4,vacancy=a2,cost=moves": true} {
		joins := replayOf(t, jobsOn(t, bench.Builtin(), puzzle, "bfs")).Joins
		if len(joins) > 0 != want {
			t.Errorf("%s has the joins %v", puzzle, joins)
		}
		for move, next := range joins {
			for _, name := range next {
				if move[len(move)-2:] != name[:2] {
					t.Errorf("%s joins %s", name, move)
				}
			}
		}
	}
}

// fanFamily is a start with size-1 successors, each of which leads to width of them. The last is the goal.
func fanFamily(size, width int) *bench.Catalogue {
	p := algos.Problem[int]{
		IsGoal: func(s int) bool { return s == size-1 },
		Successors: func(s int, buf []int) []int {
			for next := 1; next < size && (s == 0 || next <= width); next++ {
				buf = append(buf, next)
			}
			return buf
		},
	}
	c := bench.Builtin()
	c.Families = append(c.Families, bench.Family{Name: "fan", Open: func(*bench.Args) (*bench.Instance, error) {
		return &bench.Instance{
			Space: bench.NewSpace(p, func(_, to int) string { return strconv.Itoa(to) }, strconv.Itoa),
			Check: func(moves []string) (int, error) { return len(moves), nil },
		}, nil
	}})
	return c
}

func TestAReplayTakesItsLimitsAndRefusesMore(t *testing.T) {
	if r := replayOf(t, jobsOn(t, fanFamily(50_000, 0), "fan", "bfs")); len(r.States) != 50_000 {
		t.Errorf("there are %d states", len(r.States))
	}
	manyCells := jobsOn(t, fanFamily(2000, 0), "fan", "bfs")
	manyCells[0].Instance.Frames = func([]string) iter.Seq[puzzles.Frame] {
		return slices.Values(slices.Repeat([]puzzles.Frame{{Cells: make([]puzzles.Cell, 5001)}}, 2))
	}
	for want, jobs := range map[string][]bench.Job{
		"limit of 50000 states":            jobsOn(t, fanFamily(50_001, 0), "fan", "bfs"),
		"limit of 1000000 for a page":      jobsOn(t, fanFamily(1002, 1000), "fan", "bfs"),
		"limit of 2000000 successors":      jobsOn(t, fanFamily(900, 898), "fan", "dfs", "dfs", "dfs"),
		"limit of 10000000 cells":          manyCells,
		"those that bidir meets":           jobsOn(t, bench.Builtin(), "shuttle:11", "bidir"),
		"a node limit of 100000 would fit": jobsOn(t, bench.Builtin(), "hanoi:5,pegs=3", "bfs", "iddfs"),
		"512 cells a side":                 jobsOn(t, bench.Builtin(), "grid:513x2", "bfs"),
		"it does not search":               jobsOn(t, bench.Builtin(), "shuttle:3", "bfs", "construct"),
		"the same instance":                append(jobsOn(t, fanFamily(3, 0), "fan", "bfs"), manyCells...),
		"no search":                        nil,
	} {
		if _, err := bench.NewReplay(t.Context(), jobs...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
}

func TestTheNodeLimitThatARefusalNamesFits(t *testing.T) {
	jobs := jobsOn(t, bench.Builtin(), "hanoi:5,pegs=3", "iddfs", "iddfs")
	jobs[0].Limits.Nodes, jobs[1].Limits.Nodes = 100_000, 100_000
	for _, trace := range replayOf(t, jobs).Traces {
		if r := trace.Record; r.Outcome != algos.NodeLimit || r.Expanded != 100_000 {
			t.Errorf("the search ends as %s after %d expansions", r.Outcome, r.Expanded)
		}
	}
}

func TestTheStepsOfASearchNeedNoSmallSpace(t *testing.T) {
	r, err := jobsOn(t, bench.Builtin(), "shuttle:20", "astar:sym")[0].Steps(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if path := r.Traces[0].Path; len(path) != 20*22+1 || path[0] != 0 || !r.States[path[len(path)-1]].Goal {
		t.Errorf("the path is %v", path)
	}
	_, err = jobsOn(t, fanFamily(500_001, 0), "fan", "bfs")[0].Steps(t.Context())
	if err == nil || !strings.Contains(err.Error(), "limit of 500000 states") {
		t.Errorf("the error is %v", err)
	}
}

func TestASearchThatTellsOfNoSuccessorsHasItsNeighboursListed(t *testing.T) {
	for _, traces := range []bool{false, true} {
		walk := func(ctx context.Context, p algos.Problem[int], opt algos.Options) (algos.Result[int], error) {
			return algos.Run(ctx, p, opt, func(w *algos.Work[int]) error {
				if traces {
					w.Trace(algos.Event[int]{Action: algos.ActionExpand})
				}
				w.Expand(0, nil)
				w.Solved([]int{0, 2}, false)
				return nil
			})
		}
		c := fanFamily(3, 0)
		c.Searches = append(c.Searches, bench.Search{Name: "walk", Runners: []bench.Runner{bench.For(walk)}})
		trace := replayOf(t, jobsOn(t, c, "fan", "walk")).Traces[0]
		want := []algos.Event[int]{
			{Action: algos.ActionExpand}, {Action: bench.ActionGenerate, State: 1}, {Action: bench.ActionGenerate, State: 2},
		}
		if diff := cmp.Diff(want, trace.Events); diff != "" || trace.Own != traces {
			t.Errorf("the trace is its own: %v\n%s", trace.Own, diff)
		}
	}
}

func TestASearchWithoutATraceThatDiffersFromRunToRunIsRefused(t *testing.T) {
	runs := 0
	longer := func(ctx context.Context, p algos.Problem[int], opt algos.Options) (algos.Result[int], error) {
		runs++
		return algos.Run(ctx, p, opt, func(w *algos.Work[int]) error {
			for range runs {
				w.Expand(0, nil)
			}
			return nil
		})
	}
	c := fanFamily(3, 0)
	c.Searches = append(c.Searches, bench.Search{Name: "longer", Runners: []bench.Runner{bench.For(longer)}})
	_, err := bench.NewReplay(t.Context(), jobsOn(t, c, "fan", "longer")...)
	if err == nil || !strings.Contains(err.Error(), "made 1 expansions and then 2") {
		t.Errorf("the error is %v", err)
	}
}
