package fewest

import (
	"flag"
	"runtime"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

var refute = flag.Int("refute", 19, "the moves within which TestSide11 proves that no game can be won")

// TestSide11 runs one proof from every vacancy at once, with no beams to share its time.
func TestSide11(t *testing.T) {
	geo := newGeometry(board.Triangle(11))
	p := &proof{game: newGame(geo, board.AnyHole, geo.openings()...), limit: *refute}
	opt := algos.Options{Threads: runtime.GOMAXPROCS(0)}
	completed := false
	report, err := algos.Metered(t.Context(), opt, func(m *algos.Meter) error {
		l := &ledger{Meter: m, options: opt}
		p.begin(l, finishesOnly(l, p.game))
		completed = p.run(func() int { return roundSize })
		m.Outcome = algos.Complete
		return nil
	})
	switch {
	case err != nil || !completed:
		t.Fatalf("the proof was not completed: %s, %v", report.Outcome, err)
	case p.meeting.found():
		t.Fatalf("there is a solution in %d moves", p.meeting.cost)
	}
	t.Logf("no solution in %d moves or fewer; %d expanded, in %d MiB", p.limit, p.expanded, report.TableBytes>>20)
}
