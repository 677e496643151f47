package fewest

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// tabled returns a game whose proofs use an endgame table. It takes 13 moves.
func tabled(t *testing.T) board.Game {
	b := board.Rectangle(5, 5)
	return vacated(b, named(t, b, "c1"), named(t, b, "c2"))
}

func TestThreadsChangeNoMoveAndNoCount(t *testing.T) {
	for _, c := range []struct {
		game  board.Game
		nodes int64
	}{{tabled(t), 0}, {vacated(board.French(), 0, 2), 60_000}, {vacated(board.Triangle(9), 1, board.AnyHole), 30_000}} {
		opt := algos.Options{Limits: algos.Limits{Nodes: c.nodes}}
		want, err := Solve(t.Context(), c.game, opt)
		if err != nil || want.Expanded < 2*headStart {
			t.Fatalf("got %+v, error %v", want, err)
		}
		for _, opt.Threads = range []int{2, 5} {
			got, err := Solve(t.Context(), c.game, opt)
			got.TableBytes = want.TableBytes
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%d threads: error %v, result (-want +got):\n%s", opt.Threads, err, diff)
			}
		}
	}
}

func TestAnyWeightsGiveTheSameOptimum(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	scrambled := weights{}
	for f := range feature(1 << 8) {
		scrambled[f] = new(weight)
		for knot := range knots {
			scrambled[f][knot] = random.Int32N(20*unit) - 10*unit
		}
	}
	for f := range learned() {
		scrambled[f] = scrambled[f%(1<<8)]
	}
	for _, w := range []weights{{}, scrambled} {
		for moves, g := range map[int]board.Game{13: tabled(t), 10: vacated(board.Triangle(6), 0, 0)} {
			sc := schedule{game: newGame(newGeometry(g.Board), g.Finish, pegset.Of(g.Pegs)), weights: func() weights { return w }}
			sc.learned = func() {
				if sc.lower > moves || sc.upper() < moves {
					t.Errorf("the bounds are %d and %d, around an optimum of %d", sc.lower, sc.upper(), moves)
				}
			}
			report, err := sc.run(t.Context(), algos.Options{})
			checkResult(t, puzzles.Finding{Report: report, Moves: g.Moves(sc.best.moves)}, err, g, moves)
			if sc.beamed == 0 {
				t.Error("no beam used the weights")
			}
		}
	}
}

func TestAProofThatKeptNoLayersIsRunAgainForItsSolution(t *testing.T) {
	g := tabled(t)
	metered(t, func(l *ledger) {
		game := newGame(newGeometry(g.Board), g.Finish, pegset.Of(g.Pegs))
		sc := schedule{game: game, ledger: l, credit: unbounded, endgame: finishesOnly(l, game)}
		p := &proof{game: game, limit: 14}
		p.begin(l, sc.endgame)
		sc.attempt(p)
		if p.traceable() || sc.lower != 13 || sc.upper() != 13 {
			t.Errorf("the bounds are %d and %d, want 13", sc.lower, sc.upper())
		}
		newOracle(g.Board, g.Finish).check(t, sc.best.start, sc.best.moves)
	})
}

// On a full board the table leaves out what the pagodas of the vacancy rule out.
func TestTablesKeepEveryOptimumOfASmallBoard(t *testing.T) {
	for _, b := range []*board.Board{board.Rectangle(4, 4), board.Rectangle(3, 6)} {
		geo := newGeometry(b)
		for vacancy := range b.Holes() {
			checkGame(t, geo, geo.holes.Without(pegset.Only(vacancy)), board.AnyHole)
		}
	}
}
