package peg

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func construct(t testing.TB, b Board, vacancy, finish int) {
	t.Helper()
	g := &Puzzle{b, b.AllBut(vacancy), finish, Jumps}
	r, err := g.Construct(t.Context(), algos.Options{})
	if err == nil {
		_, err = g.Check(r.Moves)
	}
	if err != nil || r.Outcome != algos.Solved || !r.Optimal || r.Cost != b.Holes()-2 {
		t.Fatalf("side %s from %s to hole %d: %s at cost %d, %v", b, b.Name(vacancy), finish, r.Outcome, r.Cost, err)
	}
}

// constructPairs solves one in every so many of a side's feasible pairs, which
// are taken up to symmetry.
func constructPairs(t *testing.T, side, every int) {
	b, n := triangle(t, side), 0
	for _, vacancy := range b.Vacancies() {
		for _, finish := range b.Finishes(vacancy) {
			n++
			if n%every == 0 {
				construct(t, b, vacancy, finish)
			}
		}
	}
}

func TestConstructSolvesSmallTriangles(t *testing.T) {
	const largestWhole = 8 // the long tests take every pair of the larger sides
	for side := 6; side <= 14; side++ {
		constructPairs(t, side, max(1, 4*(side-largestWhole)))
	}
}

func TestConstructSolvesASampleOfLargeTriangles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for side := 200; side > 14; side -= 23 {
		b := triangle(t, side)
		// The corners are the farthest apart that a vacancy and a finish can be.
		for _, vacancy := range []int{random.IntN(b.Holes()), b.Holes() - 1} {
			if finishes := b.inClass(b.geometry.ClassOf(b.AllBut(vacancy))); finishes != nil {
				construct(t, b, vacancy, []int{AnyHole, finishes[0], finishes[random.IntN(len(finishes))]}[random.IntN(3)])
			}
		}
	}
}

func TestConstructExplainsAPairByItsClass(t *testing.T) {
	for side, want := range map[int]string{100: "no position of one peg", 99: "a lone peg on a2 is not in the start's class, which allows only a1, b3,"} {
		b := triangle(t, side)
		r, err := (&Puzzle{b, b.AllBut(0), 1, Jumps}).Construct(t.Context(), algos.Options{})
		if err != nil || r.Outcome != algos.Unsolvable || !strings.Contains(r.Reason, want) || r.Expanded != 0 {
			t.Errorf("side %d: %+v, %v; want the reason %q", side, r, err, want)
		}
	}
}

func TestConstructClaimsNoFewestMoves(t *testing.T) {
	b := triangle(t, 20)
	g := &Puzzle{b, b.AllBut(0), AnyHole, Moves}
	r, err := g.Solve(t.Context(), algos.Options{})
	if cost, illegal := g.Check(r.Moves); err != nil || illegal != nil || cost != r.Cost || r.Optimal {
		t.Errorf("cost %d, optimal %t, %v; the checker says %d, %v", r.Cost, r.Optimal, err, cost, illegal)
	}
}

func TestConstructRefusesOtherGames(t *testing.T) {
	for _, g := range []*Puzzle{drawnGame(t, "./.x/xxx", "any", Jumps), {English(), English().AllBut(16), AnyHole, Jumps}} {
		if _, err := g.Construct(t.Context(), algos.Options{}); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("board %s: %v, want unsupported", g.board, err)
		}
	}
}

// BenchmarkConstruct includes the replay. The time for each hole stays level.
func BenchmarkConstruct(b *testing.B) {
	for _, side := range []int{100, MaxSide} {
		board := triangle(b, side)
		b.Run("side="+board.String(), func(b *testing.B) {
			for b.Loop() {
				construct(b, board, 1, board.Holes()-2)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*board.Holes()), "ns/hole")
		})
	}
}
