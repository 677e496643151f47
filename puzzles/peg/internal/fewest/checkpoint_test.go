package fewest

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// saveMidway runs a proof for some rounds of 100 positions, and saves it. It reports
// whether the proof lasted so long.
func saveMidway(t *testing.T, g board.Game, path string, limit, waste, rounds int) (saved bool) {
	metered(t, func(l *ledger) {
		game := newGame(newGeometry(g.Board), g.Finish, pegset.Of(g.Pegs))
		table, _ := newEndgame(l, game, waste, unbounded)
		p := &proof{game: game, limit: limit}
		p.begin(l, table)
		saved = !p.run(func() int {
			rounds--
			if rounds >= 0 {
				return 100
			}
			if err := openCheckpoint(path, game).save(&schedule{game: game, ledger: l}, p); err != nil {
				t.Fatal(err)
			}
			return 0
		})
	})
	return saved
}

// A frontier that lost a position of the only solutions would prove one move too many.
func TestAProofGoesOnFromAnyRound(t *testing.T) {
	g, resumed := tabled(t), 0
	opt := algos.Options{Checkpoint: filepath.Join(t.TempDir(), "proof")}
	for _, c := range []struct{ limit, waste int }{{12, -1}, {13, 0}} {
		for rounds := 1; saveMidway(t, g, opt.Checkpoint, c.limit, c.waste, rounds); rounds *= 8 {
			r, err := Solve(t.Context(), g, opt)
			checkResult(t, r, err, g, 13)
			left, _ := filepath.Glob(opt.Checkpoint + "*")
			if !strings.Contains(r.Method, "from a checkpoint") || left != nil {
				t.Errorf("the method is %q, and %v is left", r.Method, left)
			}
			resumed++
		}
	}
	if resumed < 4 {
		t.Errorf("only %d proofs were stopped", resumed)
	}
}

// A table that grew while it was read would take quadratic time to fill.
func TestACheckpointIsReadIntoTablesOfTheirFullSize(t *testing.T) {
	b := board.Triangle(11)
	game := newGame(newGeometry(b), board.AnyHole, pegset.Of(vacated(b, 1, board.AnyHole).Pegs))
	c := openCheckpoint(filepath.Join(t.TempDir(), "proof"), game)
	const pegs, positions = 32, 5000
	metered(t, func(l *ledger) {
		p := &proof{game: game, endgame: &endgame{}, reached: pegs}
		p.open(l)
		random := rand.New(rand.NewPCG(6, 6))
		for p.held < positions {
			if position := (set{Lo: random.Uint64()}); position.Len() == pegs {
				p.root(position)
			}
		}
		if err := c.save(&schedule{game: game, ledger: l}, p); err != nil {
			t.Fatal(err)
		}
	})
	metered(t, func(l *ledger) {
		p, _, err := c.load(&schedule{game: game, ledger: l})
		if err != nil {
			t.Fatal(err)
		}
		if p.held != positions || l.garbage.Load() != 0 {
			t.Errorf("read %d of %d positions, and outgrew %d bytes of tables", p.held, positions, l.garbage.Load())
		}
	})
}

func TestACheckpointHoldsJustWhatIsLeftToExpand(t *testing.T) {
	const limit, rounds = 12, 30
	g, path := tabled(t), filepath.Join(t.TempDir(), "proof")
	saveMidway(t, g, path, limit, -1, rounds)
	metered(t, func(l *ledger) {
		game := newGame(newGeometry(g.Board), g.Finish, pegset.Of(g.Pegs))
		whole, left := &proof{game: game, limit: limit}, rounds
		whole.begin(l, finishesOnly(l, game))
		var before int64
		whole.run(func() int {
			if left == 0 {
				before = whole.expanded
			}
			left--
			return 100
		})
		rest, _, err := openCheckpoint(path, game).load(&schedule{game: game, ledger: l})
		if err != nil || rest == nil {
			t.Fatal("nothing was loaded:", err)
		}
		rest.endgame = whole.endgame
		rest.run(func() int { return roundSize })
		if before == 0 || before+rest.expanded != whole.expanded {
			t.Errorf("%d expansions before the save and %d after it, want %d in all", before, rest.expanded, whole.expanded)
		}
	})
}

func TestACheckpointIsDueSoonerWithNews(t *testing.T) {
	c := &checkpoint{earliest: time.Now().Add(-time.Hour), latest: time.Now().Add(time.Hour)}
	if !c.due(true) || c.due(false) {
		t.Errorf("due is %t with news, and %t without", c.due(true), c.due(false))
	}
}

func TestCheckpointFormat1OpensAndBadOnesAreRefused(t *testing.T) {
	sample, err := os.ReadFile("testdata/format1.checkpoint")
	if err != nil {
		t.Fatal(err)
	}
	changed := func(at int) []byte {
		data := slices.Clone(sample)
		data[at]++
		return data
	}
	for _, c := range []struct {
		data []byte
		want string
	}{
		{sample, ""},
		{nil, "no checkpoint"},
		{[]byte("the notes of my thesis, which must not be overwritten"), "no checkpoint"},
		{changed(len(checkpointSign)), "format 2"},
		{changed(len(checkpointSign) + 1), "another game"},
		{changed(len(checkpointSign) + 33), "damaged"}, // the lower bound
		{changed(len(sample) - 20), "damaged"},
		{sample[:len(sample)-30], "damaged"},
	} {
		path := filepath.Join(t.TempDir(), "proof")
		if err := os.WriteFile(path, c.data, 0o666); err != nil {
			t.Fatal(err)
		}
		r, err := Solve(t.Context(), tabled(t), algos.Options{Checkpoint: path})
		if c.want == "" {
			checkResult(t, r, err, tabled(t), 13)
			continue
		}
		kept, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(err.Error(), c.want) || r.LowerBound != 0 || !slices.Equal(kept, c.data) {
			t.Errorf("got the bound %d and the error %v, want %q and the file as it was", r.LowerBound, err, c.want)
		}
	}
}

func TestACheckpointThatCannotBeSavedEndsTheSearch(t *testing.T) {
	r, err := Solve(t.Context(), tabled(t), algos.Options{Checkpoint: filepath.Join(t.TempDir(), "missing", "proof")})
	if err != nil || r.Outcome != algos.Interrupted || !strings.Contains(r.Reason, "cannot be saved") || r.Optimal {
		t.Errorf("got %+v, error %v", r.Report, err)
	}
}
