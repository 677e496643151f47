package pagoda

import (
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

func TestNoJumpGainsWeight(t *testing.T) {
	boards := []*board.Board{board.English()}
	for side := 1; side <= 15; side++ {
		boards = append(boards, board.Triangle(side))
	}
	for _, b := range boards {
		jumps := b.Jumps()
		for types := range 16 {
			if f := byType(b, jumps, types); !f.holds(jumps) || slices.Min(f) < -1 || slices.Max(f) > 1 {
				t.Errorf("side %d, types %04b: %v", b.Side, types, f)
			}
		}
		for hole := range b.Holes() {
			if f := toward(b, hole); !f.holds(jumps) {
				t.Errorf("side %d, toward hole %d: %v", b.Side, hole, f)
			}
		}
	}
}

// winnable returns the positions that can finish on one of some holes, by
// taking jumps back.
func winnable(g board.Game) map[pegset.Set]bool {
	var queue []pegset.Set
	for hole := range g.Holes() {
		if g.Finish == board.AnyHole || g.Finish == hole {
			queue = append(queue, pegset.Only(hole))
		}
	}
	won, jumps := map[pegset.Set]bool{}, g.Jumps()
	for ; len(queue) > 0; queue = queue[1:] {
		if s := queue[0]; !won[s] {
			won[s] = true
			for _, j := range jumps {
				if s.Has(j.To) && !s.Has(j.Over) && !s.Has(j.From) {
					queue = append(queue, s.Xor(pegset.Changed(j)))
				}
			}
		}
	}
	return won
}

func TestFilterIsSoundAndSymmetricOnEveryPosition(t *testing.T) {
	b := board.Triangle(5)
	for _, finish := range []int{board.AnyHole, 1, 12} {
		g := board.Game{Board: b, Finish: finish}
		won, symmetries := winnable(g), b.Symmetries()
		for _, byClass := range []bool{false, true} {
			filter, dead := NewFilter(g, byClass), 0
			for word := range uint64(1) << b.Holes() {
				s := pegset.From(word)
				if !filter.Dead(s) {
					continue
				}
				dead++
				if won[s] {
					t.Fatalf("finish %d: %015b can be won, but is called dead", finish, word)
				}
				for _, image := range symmetries {
					if (finish == board.AnyHole || image[finish] == finish) && !filter.Dead(pegset.Where(b.Holes(), func(hole int) bool { return s.Has(image[hole]) })) {
						t.Fatalf("finish %d: %015b is dead, but an image is not", finish, word)
					}
				}
			}
			if dead < 100 {
				t.Errorf("finish %d: only %d positions are dead", finish, dead)
			}
		}
	}
}

func TestRefuteFindsAtLeastWhatTheFilterDoes(t *testing.T) {
	g := board.Game{Board: board.Triangle(5), Finish: 12}
	won, filter, jumps, more := winnable(g), NewFilter(g, false), g.Jumps(), 0
	for word := uint64(0); word < 1<<g.Holes(); word += 7 {
		s, pegs := pegset.From(word), make([]bool, g.Holes())
		for hole := range s.All {
			pegs[hole] = true
		}
		switch refuted := Refute(jumps, pegs, g.Finish) != nil; {
		case refuted && won[s], !refuted && filter.Dead(s):
			t.Fatalf("%015b: refuted %t, winnable %t, filtered %t", word, refuted, won[s], filter.Dead(s))
		case refuted && !filter.Dead(s):
			more++
		}
	}
	if more == 0 {
		t.Error("it refutes nothing that the filter lets through")
	}
}
