package fewest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// metered runs f without limits.
func metered(t testing.TB, f func(*ledger)) {
	t.Helper()
	if _, err := algos.Metered(t.Context(), algos.Options{}, func(m *algos.Meter) error { f(&ledger{Meter: m}); return nil }); err != nil {
		t.Fatal(err)
	}
}

// boards returns named boards, some whose regions are too many to be all used, and
// seeded ragged ones of both lattices.
func boards() []*board.Board {
	all := []*board.Board{
		board.English(), board.French(), board.Wiegleb(), board.Diamond(5), board.Diamond(8),
		board.Hexagon(4), board.Rhombus(10), board.Rectangle(10, 12), board.Rectangle(1, 120), board.Rectangle(2, 60),
	}
	for _, side := range []int{3, 4, 5, 6, 7, 8, 11, 12, 15} {
		all = append(all, board.Triangle(side))
	}
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 10 {
		side := 5 + i*7/10
		all = append(all, board.Shape(i%2 == 0, side, side, func(board.Point) bool { return random.IntN(5) > 0 }))
	}
	return all
}

// An oracle plays by the board's list of jumps, with no bound, symmetry or pruning.
type oracle struct {
	jumps  []board.Jump
	finish int
	known  map[set]int
}

func newOracle(b *board.Board, finish int) *oracle { return &oracle{b.Jumps(), finish, map[set]int{}} }

func jumped(pegs set, j board.Jump) (set, bool) {
	return pegs.Xor(pegset.Changed(j)), pegs.Has(j.From) && pegs.Has(j.Over) && !pegs.Has(j.To)
}

// moves returns the position after each move by the peg on a hole, or by any.
func (o *oracle) moves(pegs set, from int) []set {
	var all []set
	for _, j := range o.jumps {
		if from != board.AnyHole && from != j.From {
			continue
		}
		if next, ok := jumped(pegs, j); ok {
			all = append(append(all, next), o.moves(next, j.To)...)
		}
	}
	return all
}

// fewest returns the fewest moves that win, or none.
func (o *oracle) fewest(pegs set) int {
	if pegs.Len() == 1 && (o.finish == board.AnyHole || pegs.Has(o.finish)) {
		return 0
	}
	least, ok := o.known[pegs]
	if !ok {
		least = none
		for _, next := range o.moves(pegs, board.AnyHole) {
			least = min(least, 1+o.fewest(next))
		}
		o.known[pegs] = least
	}
	return least
}

// check fails unless the moves win from the start.
func (o *oracle) check(t testing.TB, pegs set, moves [][]int) {
	t.Helper()
	for _, move := range moves {
		for i, to := range move[1:] {
			at := slices.IndexFunc(o.jumps, func(j board.Jump) bool { return j.From == move[i] && j.To == to })
			legal := at >= 0
			if legal {
				pegs, legal = jumped(pegs, o.jumps[at])
			}
			if !legal {
				t.Fatalf("in %v, the move %v is illegal", moves, move)
			}
		}
	}
	if pegs.Len() != 1 || o.finish != board.AnyHole && !pegs.Has(o.finish) {
		t.Fatalf("%v leaves %v", moves, slices.Collect(pegs.All))
	}
}

// scattered returns a position in which each hole has a peg by the given chance.
func scattered(random *rand.Rand, b *board.Board, chance float64) set {
	var pegs set
	for h := range b.Holes() {
		if random.Float64() < chance {
			pegs = pegs.Or(pegset.Only(h))
		}
	}
	return pegs
}

// unplayed returns a position of up to count pegs that can finish on the hole.
func unplayed(random *rand.Rand, b *board.Board, finish, count int) set {
	pegs, jumps := pegset.Only(finish), b.Jumps()
	for tries := 0; pegs.Len() < count && tries < 50*len(jumps); tries++ {
		j := jumps[random.IntN(len(jumps))]
		if before, _ := jumped(pegs, j); before.Len() == pegs.Len()+1 && pegs.Has(j.To) {
			pegs = before
		}
	}
	return pegs
}

func gameOf(b *board.Board, pegs set, finish int) board.Game {
	g := board.Game{Board: b, Pegs: make([]bool, b.Holes()), Finish: finish}
	for h := range pegs.All {
		g.Pegs[h] = true
	}
	return g
}

// vacated returns the game that starts with one hole empty.
func vacated(b *board.Board, vacancy, finish int) board.Game {
	g := board.Game{Board: b, Pegs: slices.Repeat([]bool{true}, b.Holes()), Finish: finish}
	g.Pegs[vacancy] = false
	return g
}
