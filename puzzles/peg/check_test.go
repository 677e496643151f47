package peg

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

const (
	fromA1 = "./xx/xxx/xxxx/xxxxx"
	// bellSolution is from Bell (2008): 10 moves from a1 to a1.
	bellSolution = "a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5-b3 d4-b2 a4-a2 a1-a3-c3-a1"
	bellJumps    = "a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5 b5-b3 d4-b2 a4-a2 a1-a3 a3-c3 c3-a1"
)

func TestCostDoesNotDependOnGrouping(t *testing.T) {
	for cost, want := range map[Cost]int{Jumps: 13, Moves: 10} {
		for _, moves := range []string{bellSolution, bellJumps} {
			if got, err := drawnGame(t, fromA1, "a1", cost).Check(strings.Fields(moves)); got != want || err != nil {
				t.Errorf("%s cost %d %s, %v; want %d", moves, got, cost, err, want)
			}
		}
	}
	for cost, want := range map[Cost]string{Jumps: bellJumps, Moves: bellSolution} {
		if got := strings.Join(drawnGame(t, fromA1, "a1", cost).Join(strings.Fields(bellJumps)), " "); got != want {
			t.Errorf("joined under %s: %s, want %s", cost, got, want)
		}
	}
}

func TestCheckNamesTheFirstIllegalMove(t *testing.T) {
	for _, c := range []struct{ board, finish, moves, want string }{
		{"./xx/.xx/xxxx/xxxxx", "any", "a3-a1", "move 1 (a3-a1): a3 is empty, so there is no peg to move"},
		{fromA1, "any", "a3-a1 a1-a3 z9-a1", "move 2 (a1-a3): a2 is empty, so there is no peg to jump over"},
		{fromA1, "any", "a4-a2", "a2 is not empty"},
		{fromA1, "any", "a2-a1", "a1 is not two holes from a2 in a straight line"},
		{fromA1, "any", "b3-a1", "straight line"},
		{fromA1, "any", "a3-a3", "straight line"},
		{fromA1, "any", "a3-a1-c3", "move 1 (a3-a1-c3): c3 is not empty, so the peg cannot land there (a1-c3 is 1-6 in numbers from 1)"},
		{fromA1, "any", "a3", "two holes or more"},
		{fromA1, "any", "a3-", `no hole ""`},
		{fromA1, "any", "a3-c1", `no hole "c1"`},
		{fromA1, "any", "a3-a1", "leave 13 pegs"},
		{fromA1, "c5", bellSolution, "last peg on a1; want it on c5"},
		{"./../...", "any", "", "leave 0 pegs"},
		{"xxx/xxx/xxxxxxx/xxx.xxx/xxxxxxx/xxx/xxx", "any", "f6-d4", "no hole"},
		{"xxx/xxx/xxxxxxx/xxxxxxx/xxxx.xx/xxx/xxx", "any", "c3-e5", "straight line"},
	} {
		_, err := drawnGame(t, c.board, c.finish, Jumps).Check(strings.Fields(c.moves))
		wantError(t, c.moves, err, c.want)
	}
}

func TestCheckerAndSearchKnowTheSameJumps(t *testing.T) {
	for b, want := range map[Board]int{triangle(t, 5): 36, triangle(t, 12): 330, English(): 76} {
		legal := 0
		for from := range b.Holes() {
			for to := range b.Holes() {
				if _, ok := b.between(from, to); ok {
					legal++
				}
			}
		}
		jumps := b.geometry.Jumps()
		if legal != want || len(jumps) != want {
			t.Errorf("board %s: the checker allows %d jumps and the search %d, want %d", b, legal, len(jumps), want)
		}
		for _, j := range jumps {
			if over, ok := b.between(j.From, j.To); !ok || over != j.Over {
				t.Errorf("board %s: the checker refuses %+v", b, j)
			}
		}
	}
}

func TestDrawingsStopAtAnIllegalMove(t *testing.T) {
	g, moves := drawnGame(t, "./xx/xxx", "any", Jumps), []string{"a3-a1", "a3-a1", "c3-a3"}
	want := []string{"  ○\n ● ●\n● ● ●", "  ●\n ○ ●\n○ ● ●"}
	if diff := cmp.Diff(want, slices.Collect(g.Boards(moves))); diff != "" {
		t.Error(diff)
	}
	frames := slices.Collect(g.Frames(moves))
	if len(frames) != 2 || !slices.Equal(frames[0].Route, []int{3, 0}) || frames[0].Move != "a3-a1" || frames[1].Route != nil {
		t.Fatalf("frames: %+v", frames)
	}
	apex, below := frames[0].Cells[0], frames[0].Cells[2]
	if apex.Piece != puzzles.Empty || below.Piece != puzzles.Black || math.Abs(math.Hypot(apex.X-below.X, apex.Y-below.Y)-1) > 1e-9 {
		t.Errorf("a1 is %+v and b2 %+v; want a hole and a peg, 1 apart", apex, below)
	}
}
