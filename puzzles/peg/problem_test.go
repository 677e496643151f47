package peg

import (
	"errors"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

func keepsContract[S State](t *testing.T, g *Puzzle, aids Aids) {
	t.Helper()
	p, err := Problem[S](g, aids)
	if err == nil {
		err = algotest.TestProblem(p)
	}
	if err != nil {
		t.Errorf("%s, finish %d, %+v:\n%s\n%v", g.cost, g.finish, aids, g.board.draw(g.start), err)
	}
}

func TestProblemKeepsItsContract(t *testing.T) {
	for _, cost := range []Cost{Jumps, Moves} {
		for _, finish := range []string{"any", "b2", "b3"} {
			g := drawnGame(t, "x/.x/xxx/xxxx", finish, cost)
			for _, aids := range []Aids{{}, {Class: true, Heuristic: Corners}, {Pagoda: true, Heuristic: Pierce}, {Class: true, Pagoda: true}} {
				keepsContract[uint64](t, g, aids)
				keepsContract[puzzles.Wide](t, g, aids)
			}
		}
		keepsContract[uint64](t, drawnGame(t, fromA1, "c5", cost), Aids{Class: true, Pagoda: true})
	}
	keepsContract[uint64](t, drawnGame(t, ".../.x./..xxx../...x.../...x.../.../...", "d4", Moves), Aids{Pagoda: true})
}

func TestProblemRefusesWhatItCannotHold(t *testing.T) {
	game := func(side int) *Puzzle {
		b := triangle(t, side)
		return &Puzzle{b, b.AllBut(0), AnyHole, Moves}
	}
	_, narrow := Problem[uint64](game(11), Aids{})
	_, wide := Problem[puzzles.Wide](game(16), Aids{})
	if !errors.Is(narrow, errors.ErrUnsupported) || !errors.Is(wide, errors.ErrUnsupported) {
		t.Errorf("side 11 in one word: %v; side 16 in two: %v", narrow, wide)
	}
	_, err := Problem[uint64](game(4), Aids{Heuristic: "manhattan"})
	wantError(t, "manhattan", err, "want corners, merson or pierce")
}
