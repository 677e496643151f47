package space

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// randomGame has up to the given number of pegs, close enough together to move.
func randomGame(random *rand.Rand, b *board.Board, pegs int) board.Game {
	g := board.Game{Board: b, Pegs: make([]bool, b.Holes()), Finish: board.AnyHole}
	if random.IntN(2) == 0 {
		g.Finish = random.IntN(b.Holes())
	}
	hole := random.IntN(b.Holes())
	for range 2 * pegs {
		if !g.Pegs[hole] && pegs > 0 {
			g.Pegs[hole] = true
			pegs--
		}
		directions := b.Directions()
		if next, ok := b.At(b.Points[hole].Plus(directions[random.IntN(len(directions))], 1)); ok {
			hole = next
		}
	}
	return g
}

func census[S comparable](t *testing.T, p algos.Problem[S], opt algos.Options) string {
	t.Helper()
	c, err := algos.Census(t.Context(), p, algos.CensusOptions{Options: opt, Solutions: true})
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintln(c.Outcome, c.Layers, c.Edges, c.Terminal, c.Solutions, c.WinningLayers)
}

// The wide problem has no jump tables, no index and no shortcuts.
func TestEveryFastPathAgreesWithThePlainOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	boards := []*board.Board{board.English(), board.Triangle(7), board.Triangle(10)}
	for side := 1; side <= 6; side++ {
		boards = append(boards, board.Triangle(side), board.Triangle(side), board.Triangle(side))
	}
	for round := range 6 * len(boards) {
		b := boards[round%len(boards)]
		comparePaths(t, randomGame(random, b, 3+random.IntN(11)), round)
	}
}

// raggedBoard has a hole on about five of every six places of a rectangle.
func raggedBoard(random *rand.Rand, triangular bool, width, height int) *board.Board {
	return board.Shape(triangular, width, height, func(p board.Point) bool { return p == board.Point{} || random.IntN(6) > 0 })
}

// The sizes give bitmaps of a part of a block, of one block, and of several.
func TestEveryFastPathAgreesOnAnyShape(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	apart := board.Shape(false, 7, 7, func(p board.Point) bool { return p.X%3 == 0 && p.Y%3 == 0 })
	boards := []*board.Board{apart, board.Rectangle(1, 18), board.Rectangle(2, 2), board.Rectangle(4, 5), board.Hexagon(3), board.Rhombus(4), board.Diamond(4)}
	for round := range 30 {
		boards = append(boards, raggedBoard(random, round%2 == 0, 1+round%6, 5-round%3))
	}
	for round, b := range boards {
		comparePaths(t, randomGame(random, b, min(12, b.Holes()*2/3)), round+1)
	}
}

// comparePaths makes the census of a game in every way. The round picks the rules.
func comparePaths(t *testing.T, g board.Game, round int) {
	t.Helper()
	moves, prune := round%5 == 0, round%4 == 0
	plain := Wide(Config[puzzles.Wide]{Game: g, Moves: moves, PruneClass: prune})
	fast := Narrow(Config[uint64]{Game: g, Moves: moves, PruneClass: prune})
	stores := []algos.Store{algos.StoreHash}
	if fast.Index != nil {
		stores = append(stores, algos.StoreIndex)
	}
	if fast.Shortcuts().Bulk != nil {
		stores = append(stores, algos.StoreBulk)
	}
	for _, sym := range []bool{false, true} {
		want := census(t, plain, algos.Options{Sym: sym})
		for _, store := range stores {
			opt := algos.Options{Sym: sym, Store: store, Threads: 1 + round%3}
			if diff := cmp.Diff(want, census(t, fast, opt)); diff != "" {
				t.Fatalf("holes %v, pegs %#x, finish %d, moves %t, %+v (-plain +fast):\n%s", g.Points, fast.Start, g.Finish, moves, opt, diff)
			}
		}
	}
}

func TestAnIndexLeavesOutAllThatTheClassFixes(t *testing.T) {
	for b, wantBits := range map[*board.Board]int{board.French(): 33, board.Rectangle(6, 6): 32, board.Hexagon(4): 35, board.Triangle(8): 34} {
		p := Narrow(Config[uint64]{Game: board.Game{Board: b, Pegs: make([]bool, b.Holes()), Finish: board.AnyHole}})
		if p.Index == nil || p.Index.Size != 1<<wantBits || p.Shortcuts().Bulk == nil {
			t.Errorf("%d holes: the index is %+v; want one of %d bits, with bulk jumps", b.Holes(), p.Index, wantBits)
		}
	}
}

func TestAMirrorThatMovesFewHolesIsKeptFromBulk(t *testing.T) {
	tee := board.Shape(false, 30, 3, func(p board.Point) bool { return p.X == 0 || p.Y == 1 })
	p := Narrow(Config[uint64]{Game: board.Game{Board: tee, Pegs: make([]bool, tee.Holes()), Finish: board.AnyHole}})
	if order := p.Shortcuts().Bulk.Order; order != 0 {
		t.Errorf("bulk would list the 2^31 positions that the mirror fixes, with a group of %d", order)
	}
}

func TestBothWidthsListSuccessorsInOneOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, b := range []*board.Board{board.English(), board.Triangle(5), board.Triangle(10)} {
		for range 20 {
			g := randomGame(random, b, b.Holes()/2)
			plain, fast := Wide(Config[puzzles.Wide]{Game: g}), Narrow(Config[uint64]{Game: g})
			want, got := plain.Successors(plain.Start, nil), fast.Successors(fast.Start, nil)
			if !slices.EqualFunc(want, got, func(w puzzles.Wide, n uint64) bool { return w.Lo == n }) {
				t.Fatalf("successors of %#x: %x, want %x", fast.Start, got, want)
			}
		}
	}
}

func TestALoopIsOneSuccessorWhicheverWayItIsRun(t *testing.T) {
	// a1 can go round a2, b3 and b2 in either direction.
	g := board.Game{Board: board.Triangle(3), Pegs: []bool{true, true, true, false, true, false}, Finish: 0}
	p := Narrow(Config[uint64]{Game: g, Moves: true})
	successors := p.Successors(p.Start, nil)
	if goals := slices.DeleteFunc(successors, func(s uint64) bool { return !p.IsGoal(s) }); len(goals) != 1 {
		t.Errorf("the loop gives %d successors, want 1", len(goals))
	}
}

// sweep has a peg on a1 that can jump every other peg, in any order.
func sweep(side int) board.Game {
	g := board.Game{Board: board.Triangle(side), Finish: board.AnyHole}
	for hole, p := range g.Points {
		g.Pegs = append(g.Pegs, hole == 0 || p.X%2 != 0 || p.Y%2 != 0)
	}
	return g
}

func TestMovesAreTheDistinctEndsOfAllRuns(t *testing.T) {
	g := sweep(7)
	want := map[uint64]bool{}
	var follow func(s uint64, hole int)
	jumps := g.Jumps()
	follow = func(s uint64, hole int) {
		for _, j := range jumps {
			if j.From == hole && s&j.Mask() == j.Mask()&^(1<<j.To) {
				want[s^j.Mask()] = true
				follow(s^j.Mask(), j.To)
			}
		}
	}
	p := Narrow(Config[uint64]{Game: g, Moves: true})
	for hole := range g.Holes() {
		follow(p.Start, hole)
	}
	got := p.Successors(p.Start, nil)
	slices.Sort(got)
	if !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
		t.Errorf("got %d moves, want %d", len(got), len(want))
	}
}

func TestAPositionWithBillionsOfMovesIsRefused(t *testing.T) {
	p := Wide(Config[puzzles.Wide]{Game: sweep(15), Moves: true})
	if _, err := algos.BFS(t.Context(), p, algos.Options{}); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("got %v", err)
	}
}
