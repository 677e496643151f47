package grid_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/grid"
)

var diagonalLengths = map[grid.Diagonal]float64{grid.Sqrt2: math.Sqrt2, grid.OneAndHalf: 1.5, grid.None: math.Inf(1)}

func at(x, y int) puzzles.Point { return puzzles.Point{X: x, Y: y} }

func mapText(rows ...string) string {
	return fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n%s\n", len(rows), len(rows[0]), strings.Join(rows, "\n"))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func puzzleOn(rows []string, start, goal puzzles.Point, diagonal grid.Diagonal) *grid.Puzzle {
	return must(grid.New(must(grid.ReadMap(mapText(rows...))), start, goal, diagonal))
}

// drawn returns a small map of the letters, and two cells on it that are not blocked.
func drawn(seed uint64, letters string) (rows []string, start, goal puzzles.Point) {
	random := rand.New(rand.NewPCG(seed, 1))
	width, height := 1+random.IntN(9), 1+random.IntN(9)
	start, goal = at(random.IntN(width), random.IntN(height)), at(random.IntN(width), random.IntN(height))
	for y := range height {
		row := make([]byte, width)
		for x := range row {
			row[x] = letters[random.IntN(len(letters))]
			if (at(x, y) == start || at(x, y) == goal) && strings.Contains("@OT", string(row[x])) {
				row[x] = letters[0]
			}
		}
		rows = append(rows, string(row))
	}
	return rows, start, goal
}

var mixtures = []string{"......G@T", "....SSO", "WWWWWW..S@", "....W"}

// dijkstra returns the length of the shortest path in floats, or +Inf.
func dijkstra(rows []string, start, goal puzzles.Point, diagonal float64) float64 {
	enters := func(from, to puzzles.Point) bool {
		if to.X < 0 || to.Y < 0 || to.Y >= len(rows) || to.X >= len(rows[0]) {
			return false
		}
		sources := map[byte]string{'.': ".GSW", 'G': ".GSW", 'S': ".GS", 'W': "W"}
		return strings.Contains(sources[rows[to.Y][to.X]], rows[from.Y][from.X:from.X+1])
	}
	open, closed := map[puzzles.Point]float64{start: 0}, map[puzzles.Point]bool{}
	for len(open) > 0 {
		from, length := start, math.Inf(1)
		for cell, l := range open {
			if l < length {
				from, length = cell, l
			}
		}
		if from == goal {
			return length
		}
		delete(open, from)
		closed[from] = true
		for i := range 9 {
			to, step := at(from.X+i%3-1, from.Y+i/3-1), 1.0
			legal := !closed[to] && enters(from, to)
			if a, b := at(to.X, from.Y), at(from.X, to.Y); legal && a != from && b != from {
				legal, step = diagonal < 2 && enters(from, a) && enters(a, to) && enters(from, b) && enters(b, to), diagonal
			}
			if known, ok := open[to]; legal && (!ok || length+step < known) {
				open[to] = length + step
			}
		}
	}
	return math.Inf(1)
}

func TestSearchesFindTheLengthThatAPlainDijkstraDoes(t *testing.T) {
	solved := 0
	for seed := range uint64(300) {
		rows, start, goal := drawn(seed, mixtures[seed%4])
		for diagonal, length := range diagonalLengths {
			p := puzzleOn(rows, start, goal, diagonal)
			problem, want := p.Problem(), dijkstra(rows, start, goal, length)
			for _, backward := range []bool{false, true} {
				result := must(algos.AStar(t.Context(), problem, algos.Options{Backward: backward}))
				if math.IsInf(want, 1) && result.Outcome == algos.Unsolvable {
					continue
				}
				solved++
				cost, err := p.Check(puzzles.FindingOf(result, p.Move).Moves)
				got := float64(cost) / float64(max(1, problem.CostScale))
				if err != nil || cost != result.Cost || !result.Optimal || !(math.Abs(got-want) < 1e-9) {
					t.Fatalf("%v to %v, diagonal=%s: %v (%v), want %v\n%s", start, goal, diagonal, got, err, want, mapText(rows...))
				}
			}
		}
	}
	if solved < 900 {
		t.Errorf("only %d of the searches had a path to find", solved)
	}
}

func TestTheProblemKeepsItsClaims(t *testing.T) {
	for seed := range uint64(40) {
		rows, start, goal := drawn(seed, mixtures[seed%4])
		for diagonal := range diagonalLengths {
			if err := algotest.TestProblem(puzzleOn(rows, start, goal, diagonal).Problem()); err != nil {
				t.Fatalf("%v to %v, diagonal=%s: %v\n%s", start, goal, diagonal, err, mapText(rows...))
			}
		}
	}
}

func TestTheCheckerAllowsJustTheStepsThatAreGenerated(t *testing.T) {
	for seed := range uint64(400) {
		rows, from, _ := drawn(seed, mixtures[seed%4])
		m := must(grid.ReadMap(mapText(rows...)))
		for diagonal := range diagonalLengths {
			for i := range 25 {
				to := at(from.X+i%5-2, from.Y+i/5-2)
				p, err := grid.New(m, from, to, diagonal)
				if err != nil {
					continue
				}
				problem := p.Problem()
				_, err = p.Check([]string{p.Show(grid.State(to))})
				forward := slices.Contains(problem.Successors(grid.State(from), nil), grid.State(to))
				backward := slices.Contains(problem.Reverse.Predecessors(grid.State(to), nil), grid.State(from))
				if forward != (err == nil) || backward != forward {
					t.Fatalf("%v to %v: successor %v, predecessor %v, checker %v\n%s", from, to, forward, backward, err, mapText(rows...))
				}
			}
		}
	}
}

func TestTheCheckerSaysWhyAMoveIsIllegal(t *testing.T) {
	rows := []string{"W.S.", "S..T", "..W."}
	for _, c := range []struct {
		start       puzzles.Point
		moves, want string
	}{
		{at(0, 0), "1/0 0/0", "move 2 (0/0) is illegal: the water at 0/0 cannot be entered from land"},
		{at(0, 0), "0/1", "the swamp at 0/1 cannot be entered from water"},
		{at(3, 0), "3/1", "3/1 is blocked"},
		{at(3, 0), "2/1", "needs the way by 3/1 too, and 3/1 is blocked"},
		{at(2, 1), "1/2", "needs the way by 2/2 too"},
		{at(3, 0), "4/0", "outside the map"},
		{at(3, 0), "1/0", "not next to 3/0"},
		{at(3, 0), "3/0", "not next to 3/0"},
		{at(3, 0), "left", "as X/Y"},
		{at(3, 0), "2/0", "unfinished: the moves end at 2/0, and the goal is 0/2"},
	} {
		_, err := puzzleOn(rows, c.start, at(0, 2), grid.Sqrt2).Check(strings.Fields(c.moves))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v, want %q", c.moves, err, c.want)
		}
	}
}

// A solution of Pell's equation is a convergent of √2, so no fraction with a smaller
// denominator lies between the two.
func TestCostsCompareAsTrueLengthsDoOnTheLargestMap(t *testing.T) {
	problem := puzzleOn([]string{"..", ".."}, at(0, 0), at(1, 1), grid.Sqrt2).Problem()
	straight, diagonal := int64(problem.Cost(0, grid.State(at(1, 0)))), int64(problem.Cost(0, grid.State(at(1, 1))))
	const steps = grid.MaxSide * grid.MaxSide
	pell := diagonal*diagonal - 2*straight*straight
	if pell*pell != 1 || straight < 2*steps || diagonal*steps >= 1<<53 || int64(problem.CostScale) != straight {
		t.Errorf("the costs are %d and %d, and the scale %d", straight, diagonal, problem.CostScale)
	}
}

func TestTheEstimatesAreExactOnAnEmptyMap(t *testing.T) {
	m := must(grid.Random(9, 5, 0, 1))
	for diagonal := range diagonalLengths {
		problem := must(grid.New(m, at(8, 0), at(1, 3), diagonal)).Problem()
		result := must(algos.UCS(t.Context(), problem, algos.Options{}))
		forward, backward := problem.Heuristic.Of(problem.Start), problem.Reverse.Heuristic.Of(grid.State(at(1, 3)))
		if steps := problem.Distance(problem.Start); forward != result.Cost || backward != result.Cost || steps != len(result.Path)-1 {
			t.Errorf("diagonal=%s: %d, %d and %d steps, for %d in %d", diagonal, forward, backward, steps, result.Cost, len(result.Path)-1)
		}
		if !problem.Undirected() || problem.LeastCost() != max(1, problem.CostScale) || problem.Shortcuts().Steps == nil {
			t.Errorf("diagonal=%s: the problem has lost a claim or its shortcut", diagonal)
		}
	}
}

func TestAPathCrossesTheWidestAndTheTallestMap(t *testing.T) {
	for _, goal := range []puzzles.Point{at(grid.MaxSide-1, 1), at(1, grid.MaxSide-1)} {
		p := must(grid.New(must(grid.Random(goal.X+1, goal.Y+1, 0, 1)), at(0, 0), goal, grid.OneAndHalf))
		result := must(algos.AStar(t.Context(), p.Problem(), algos.Options{}))
		if cost, err := p.Check(puzzles.FindingOf(result, p.Move).Moves); err != nil || cost != 2*(grid.MaxSide-2)+3 {
			t.Error(goal, cost, err)
		}
	}
}

func TestASeedNamesOneMapForEver(t *testing.T) {
	m := must(grid.Random(8, 4, 25, 1))
	start, goal, err := m.FarApart()
	if err != nil {
		t.Fatal(err)
	}
	want := "A@......\n..@.....\n@...@.@@\n....@B@."
	if got := slices.Collect(must(grid.New(m, start, goal, grid.Sqrt2)).Boards(nil))[0]; got != want {
		t.Errorf("%q", got)
	}
}

func TestARandomMapHasItsShareBlockedAndConnectedEndsFarApart(t *testing.T) {
	for seed := range uint64(30) {
		m := must(grid.Random(40, 25, 30, seed))
		start, goal, err := m.FarApart()
		p := must(grid.New(m, start, goal, grid.None))
		result := must(algos.BFS(t.Context(), p.Problem(), algos.Options{}))
		blocked := strings.Count(slices.Collect(p.Boards(nil))[0], "@")
		if err != nil || blocked != 300 || result.Outcome != algos.Solved || result.Cost < 40 {
			t.Errorf("seed %d: %d blocked, %v to %v is %s in %d; %v", seed, blocked, start, goal, result.Outcome, result.Cost, err)
		}
	}
	if _, _, err := must(grid.Random(2, 1, 50, 1)).FarApart(); err == nil {
		t.Error("a single cell is taken for two")
	}
}

func TestBoardsShowTheWayUpToTheFirstIllegalMove(t *testing.T) {
	p := puzzleOn([]string{"..T", "..."}, at(0, 0), at(2, 1), grid.Sqrt2)
	got := slices.Collect(p.Boards([]string{"1/0", "2/1", "1/1"}))
	if want := []string{"A.T\n..B", "*AT\n..B"}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
	wide := puzzleOn([]string{strings.Repeat(".", 65)}, at(0, 0), at(1, 0), grid.Sqrt2)
	got = slices.Collect(wide.Boards([]string{"1/0"}))
	if want := []string{"from 0/0 to 1/0 on a map 65 wide and 1 high", "at 1/0"}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func BenchmarkAStar(b *testing.B) {
	m := must(grid.Random(512, 512, 30, 1))
	start, goal, _ := m.FarApart()
	problem := must(grid.New(m, start, goal, grid.Sqrt2)).Problem()
	var expanded int64
	for b.Loop() {
		expanded += must(algos.AStar(b.Context(), problem, algos.Options{Limits: algos.Limits{Memory: 1 << 30}})).Expanded
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(expanded), "ns/expansion")
}

func BenchmarkReadMap(b *testing.B) {
	text := mapText(slices.Repeat([]string{strings.Repeat(".......T", 64)}, 512)...)
	for b.Loop() {
		must(grid.ReadMap(text))
	}
}
