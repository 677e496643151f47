package fewest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// stranded reports whether some peg can neither start a move, if each must lower
// the bound, nor be jumped from a hole of the type of one that can.
func stranded(geo *geometry, pegs set) bool {
	var types [4]bool
	var removable set
	need := geo.bound.of(pegs)
	for h := range pegs.All {
		if geo.bound.of(pegs.Without(pegset.Only(h))) < need {
			types[geo.typeOf[h]], removable = true, removable.Or(pegset.Only(h))
		}
	}
	for _, j := range geo.Jumps() {
		if types[geo.typeOf[j.From]] {
			removable = removable.Or(pegset.Only(j.Over))
		}
	}
	return need > 0 && !removable.Holds(pegs)
}

func TestMoverDropsOnlyWhatTheBoundRulesOut(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, b := range boards() {
		geo, o := newGeometry(b), newOracle(b, board.AnyHole)
		var got []set
		m := mover{view: view{geometry: geo}, game: &game{finishes: geo.holes, survivors: geo.holes}}
		m.poll = func() bool { return true }
		m.take = func(pegs set, need int) {
			got = append(got, pegs)
			if want := geo.bound.moves(pegs); need != want {
				t.Fatalf("%v is said to have the bound %d, want %d", pegs, need, want)
			}
		}
		for range 4000 / b.Holes() {
			pegs := scattered(random, b, 0.3+0.65*random.Float64())
			room := max(0, geo.bound.of(pegs)-2+random.IntN(4))
			all := o.moves(pegs, board.AnyHole)
			got, m.cut = nil, false
			m.list(pegs, pegs.Len(), room)
			for _, next := range all {
				kept, need := slices.Contains(got, next), max(1, geo.bound.of(next))
				if next.Len() == 1 {
					need = 0
				}
				if kept && need > room || !kept && (!m.cut || need < room || need == room && !stranded(geo, next)) {
					t.Fatalf("%d holes, pegs %v, room %d: for the move to %v, kept is %t and cut %t", b.Holes(), pegs, room, next, kept, m.cut)
				}
			}
			if slices.ContainsFunc(got, func(s set) bool { return !slices.Contains(all, s) }) {
				t.Fatalf("%d holes, pegs %v: moves %v, want some of %v", b.Holes(), pegs, got, all)
			}
		}
	}
}

// agreeWithOracle tries random games of up to so many pegs on every board. Most
// can be won; the rest have a peg moved, or another finish, in the same class.
func agreeWithOracle(t *testing.T, games, pegs int) {
	random := rand.New(rand.NewPCG(4, uint64(games)))
	var won, lost int
	for _, b := range boards() {
		geo := newGeometry(b)
		like := func(h int) int {
			for {
				if other := random.IntN(b.Holes()); b.Class(other) == b.Class(h) {
					return other
				}
			}
		}
		for range games {
			finish := random.IntN(b.Holes())
			start := unplayed(random, b, finish, 1+random.IntN(pegs))
			switch h, _ := start.Pop(); random.IntN(6) {
			case 0:
				finish = like(finish)
			case 1:
				start = start.Xor(pegset.Only(h)).Xor(pegset.Only(hole(like(int(h)))))
			case 2, 3:
				finish = board.AnyHole
			}
			if checkGame(t, geo, start, finish) {
				won++
			} else {
				lost++
			}
		}
	}
	if won < 5*games || lost < games {
		t.Errorf("%d games were won and %d lost; want plenty of both", won, lost)
	}
}

// checkGame compares proofs alone, and then Solve, with the oracle.
func checkGame(t *testing.T, geo *geometry, start set, finish int) (solvable bool) {
	t.Helper()
	o, g := newOracle(geo.Board, finish), newGame(geo, finish, start)
	want := o.fewest(start)
	metered(t, func(l *ledger) {
		for waste := -1; waste <= 2; waste++ {
			table, ok := newEndgame(l, g, waste, tableBudget)
			if !ok {
				break
			}
			for _, limit := range []int{max(0, min(want, start.Len()/2)-1), max(0, want-1), min(want, none-1), none - 1} {
				checkProof(t, l, o, proof{game: g, endgame: table, limit: limit}, want)
			}
			table.free(l)
		}
		if l.stored != 0 {
			t.Fatalf("%d positions are still counted as stored", l.stored)
		}
	})
	r, err := Solve(t.Context(), gameOf(geo.Board, start, finish), algos.Options{})
	checkResult(t, r, err, gameOf(geo.Board, start, finish), want)
	return want != none
}

const tableBudget = 30_000

func checkProof(t *testing.T, l *ledger, o *oracle, p proof, want int) {
	t.Helper()
	p.keep = math.MaxInt64
	p.begin(l, p.endgame)
	p.run(func() int { return roundSize })
	cost := none
	if p.meeting.found() {
		cost = p.meeting.cost
	}
	if cost < want || p.limit >= want && cost != want || want != none && cost == none && !p.cut {
		t.Fatalf("%d holes, pegs %v, finish %d, limit %d, waste %d: cost %d and cut %t, want %d",
			p.Holes(), p.starts, p.finish, p.limit, p.endgame.waste, cost, p.cut, want)
	}
	if cost != none {
		s := p.trace(l)
		o.check(t, p.starts[0], s.moves)
		if len(s.moves) < want || len(s.moves) > cost {
			t.Fatalf("traced %v, want %d to %d moves", s.moves, want, cost)
		}
	}
	p.layers.free(l)
}

// checkResult wants a proved optimum, or with none a proof that there is no solution.
func checkResult(t testing.TB, r puzzles.Finding, err error, g board.Game, moves int) {
	t.Helper()
	want := algos.Report{Outcome: algos.Unsolvable}
	if moves != none {
		want = algos.Report{Outcome: algos.Solved, Found: true, Cost: moves, Optimal: true, LowerBound: moves}
		newOracle(g.Board, g.Finish).check(t, pegset.Of(g.Pegs), routesOf(t, g.Board, r.Moves))
	}
	want.Counters, want.Store, want.TableBytes = r.Counters, r.Store, r.TableBytes
	if diff := cmp.Diff(want, r.Report); err != nil || diff != "" || len(r.Moves) != want.Cost {
		t.Fatalf("%d holes, pegs %v, finish %d: error %v, moves %v, report (-want +got):\n%s", g.Holes(), pegset.Of(g.Pegs), g.Finish, err, r.Moves, diff)
	}
}

func TestProofsAgreeWithTheOracle(t *testing.T) { agreeWithOracle(t, 6, 10) }

func TestSymmetricStartsAgreeWithTheOracle(t *testing.T) {
	geo := newGeometry(board.Triangle(5))
	for vacancy := range geo.holes.All {
		for _, finish := range []int{board.AnyHole, 0, 4, 12} {
			checkGame(t, geo, geo.holes.Without(pegset.Only(vacancy)), finish)
		}
	}
}
