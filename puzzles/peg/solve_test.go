package peg

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// oracle plays every game by the checker's rules. It returns the fewest pegs
// that can be left, and whether the game can be won.
func oracle(g *Puzzle) (fewest int, solvable bool) {
	var jumps [][3]int
	for from := range g.start {
		for to := range g.start {
			if over, ok := g.board.between(from, to); ok {
				jumps = append(jumps, [3]int{from, over, to})
			}
		}
	}
	seen := map[[120]bool]bool{}
	var play func(pegs [120]bool, left int)
	play = func(pegs [120]bool, left int) {
		if seen[pegs] {
			return
		}
		seen[pegs], fewest = true, min(fewest, left)
		solvable = solvable || left == 1 && (g.finish == AnyHole || pegs[g.finish])
		for _, j := range jumps {
			if next := pegs; pegs[j[0]] && pegs[j[1]] && !pegs[j[2]] {
				next[j[0]], next[j[1]], next[j[2]] = false, false, true
				play(next, left-1)
			}
		}
	}
	var start [120]bool
	copy(start[:], g.start)
	fewest = count(g.start)
	play(start, fewest)
	return fewest, solvable
}

// randomGame crowds up to ten pegs into a few rows, where they can meet.
func randomGame(random *rand.Rand, b Board) *Puzzle {
	g := &Puzzle{b, make([]bool, b.Holes()), AnyHole, Jumps}
	centre := b.geometry.Points[random.IntN(b.Holes())]
	near := func() int {
		for {
			p := centre
			p.X, p.Y = p.X+random.IntN(5)-2, p.Y+random.IntN(4)-2
			if hole, ok := b.geometry.At(p); ok {
				return hole
			}
		}
	}
	for range random.IntN(13) {
		g.start[near()] = true
	}
	if random.IntN(2) == 0 {
		g.finish = near()
	}
	return g
}

// closest returns what Solve found, and the pegs that the best play leaves.
func closest(t *testing.T, g *Puzzle) (solved puzzles.Finding, left int) {
	t.Helper()
	solved, err := g.Solve(t.Context(), algos.Options{})
	play := solved
	if err == nil && solved.Outcome == algos.Unsolvable {
		play, err = g.PlayClosest(t.Context(), algos.Options{})
	}
	if err != nil || play.Outcome != solved.Outcome {
		t.Fatalf("the game is %s, and its closest play %s: %v", solved.Outcome, play.Outcome, err)
	}
	left, err = g.PegsLeft(play.Moves)
	if err != nil {
		t.Fatal(err)
	}
	return solved, left
}

func TestSolveAndPlayClosestAgreeWithAnOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	boards := []Board{triangle(t, 1), triangle(t, 3), triangle(t, 5), triangle(t, 6), triangle(t, 8), triangle(t, 12), English()}
	methods := map[string]int{}
	for i := range 280 {
		g := randomGame(random, boards[i%len(boards)])
		if i%4 == 0 {
			g.cost = Moves
		}
		fewest, solvable := oracle(g)
		r, left := closest(t, g)
		_, illegal := g.Check(r.Moves)
		refuted := r.Outcome == algos.Unsolvable && r.Reason != ""
		if left != fewest || r.Found != solvable || solvable != (illegal == nil) || solvable == refuted {
			t.Fatalf("finish %d:\n%s\n%+v leaves %d pegs; want %d, solvable %t",
				g.finish, g.board.draw(g.start), r, left, fewest, solvable)
		}
		methods[strings.Fields(r.Method)[0]]++
	}
	for _, method := range []string{"position", "pagoda", "exhaustive", "beam", "fewest-moves"} {
		if methods[method] == 0 {
			t.Errorf("no game was decided by %s: %v", method, methods)
		}
	}
}

func TestSolveWinsRandomPositionsOnEveryBoard(t *testing.T) {
	for _, b := range []Board{triangle(t, 4), triangle(t, 7), triangle(t, 9), triangle(t, 11), English()} {
		for seed, finish := range []int{AnyHole, 2} {
			pegs, err := b.Random(uint64(seed), finish)
			if err != nil {
				t.Fatal(err)
			}
			g := &Puzzle{b, pegs, finish, Jumps}
			r, err := g.Solve(t.Context(), algos.Options{})
			if _, illegal := g.Check(r.Moves); err != nil || illegal != nil {
				t.Errorf("board %s, seed %d: %s, %v, %v", b, seed, r.Outcome, err, illegal)
			}
		}
	}
}

func TestClosestPlaysLargeTriangles(t *testing.T) {
	for _, c := range []struct{ side, finish, left int }{{7, AnyHole, 2}, {40, AnyHole, 2}, {40, 0, 2}, {39, 1, 1}} {
		b := triangle(t, c.side)
		r, left := closest(t, &Puzzle{b, b.AllBut(0), c.finish, Jumps})
		if r.Outcome != algos.Unsolvable || left != c.left {
			t.Errorf("%+v: %s with %d pegs", c, r.Outcome, left)
		}
	}
}

func TestLimitsHoldOverAllStages(t *testing.T) {
	b := triangle(t, 15)
	for _, g := range []*Puzzle{
		{b, b.AllBut(0), 0, Jumps},
		drawnGame(t, "x/xx/x.x/xxxx/xxxxx", "b3", Jumps),
		drawnGame(t, "./xx/xxx/xxxx/xxxxx", "a4", Moves),
	} {
		whole, err := g.Solve(t.Context(), algos.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, nodes := range []int64{1, whole.Expanded / 3, whole.Expanded * 2 / 3} {
			r, err := g.Solve(t.Context(), algos.Options{Limits: algos.Limits{Nodes: nodes}})
			if err != nil || r.Outcome != algos.NodeLimit || r.Expanded > nodes || r.Optimal || g.cost == Moves && (r.LowerBound < 1 || r.LowerBound > whole.Cost) {
				t.Errorf("side %s, %d of %d nodes: %s after %d, %v", g.board, nodes, whole.Expanded, r.Outcome, r.Expanded, err)
			}
			if cost, illegal := g.Check(r.Moves); r.Found && (illegal != nil || cost != r.Cost) {
				t.Errorf("side %s: the best so far costs %d, not %d: %v", g.board, cost, r.Cost, illegal)
			}
		}
		if r, _ := g.Solve(t.Context(), algos.Options{Limits: algos.Limits{Time: time.Nanosecond}}); r.Outcome != algos.TimeLimit {
			t.Errorf("side %s with no time: %s", g.board, r.Outcome)
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if r, _ := g.Solve(ctx, algos.Options{}); r.Outcome != algos.Interrupted {
			t.Errorf("side %s, cancelled: %s", g.board, r.Outcome)
		}
	}
}

func TestShortestGoesOnFromItsCheckpoint(t *testing.T) {
	b := triangle(t, 6)
	first, whole, err := b.Shortest(t.Context(), nil, nil, algos.Options{})
	if err != nil || !whole.Optimal || first.LowerBound != 9 || len(first.Moves) != 9 {
		t.Fatalf("%+v, %v; want 9 moves, proved", first, err)
	}
	again, rest, err := b.Shortest(t.Context(), first.Checkpoint, nil, algos.Options{})
	if err != nil || !rest.Optimal || len(again.Moves) != 9 || rest.Expanded != 0 {
		t.Errorf("resumed: %+v after %d expansions, %v", again, rest.Expanded, err)
	}
	for _, damaged := range []string{"[", "{}", strings.Replace(string(first.Checkpoint), `"moves":[[`, `"moves":[[99,`, 1), strings.Replace(string(first.Checkpoint), `"moves":[`, `"moves":[[0,3],`, 1)} {
		_, _, err := b.Shortest(t.Context(), []byte(damaged), nil, algos.Options{})
		wantError(t, damaged, err, "checkpoint is damaged")
	}
	for _, impossible := range []string{
		strings.Replace(string(first.Checkpoint), `"lower_bound":9`, `"lower_bound":10`, 1),
		strings.Replace(strings.Replace(string(first.Checkpoint), `"lower_bound":9`, `"lower_bound":200`, 1), `"moves"`, `"other"`, 1),
	} {
		_, _, err := b.Shortest(t.Context(), []byte(impossible), nil, algos.Options{})
		wantError(t, impossible, err, "lower bound")
	}
}

func FuzzCheckpoint(f *testing.F) {
	f.Add([]byte(`{"holes":10,"lower_bound":4,"vacancy":1,"moves":[[6,1],[0,3],[8,6,1],[5,0,3,5],[9,2]]}`))
	f.Add([]byte(`{"holes":10,"lower_bound":6,"vacancy":1,"moves":[[6,1],[0,3],[8,6],[6,1],[5,0,3,5],[9,2]]}`))
	f.Add([]byte(`{"holes":10,"lower_bound":3}`))
	b, _ := Triangle(4)
	f.Fuzz(func(t *testing.T, checkpoint []byte) {
		s, report, err := b.Shortest(t.Context(), checkpoint, nil, algos.Options{})
		if err != nil || !report.Found {
			return
		}
		game, _ := New(b, b.AllBut(s.Vacancy), AnyHole, Moves)
		if cost, err := game.Check(s.Moves); err != nil || cost != report.Cost || s.LowerBound > cost {
			t.Fatalf("from %q come %+v, said to cost %d: %d, %v", checkpoint, s, report.Cost, cost, err)
		}
	})
}
