package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// A Table is something that an instance builds or loads before the clock starts,
// such as a *pdb.Table. It counts toward neither a search's time nor its memory.
//
// A table that is built for one start says so with a method OneStart() bool, and
// the run's time then has [results.ClockAfterTables]. So has that of a search that
// needs the instance's BackwardTables.
type Table interface {
	// Load makes the table ready, and does nothing if it is. It may ignore the
	// options, though with CacheOnly it need only prepare what other processes can
	// share. If it would pass their memory limit, its error should match
	// pdb.ErrMemoryLimit.
	Load(ctx context.Context, opt pdb.Options) error
	// Bytes is the memory that the table takes once it is loaded.
	Bytes() int64
}

// A setup loads a job's tables, and keeps the time that this takes.
type setup struct {
	opt     pdb.Options
	elapsed time.Duration
	// clock says whether a table was for one start.
	clock results.Clock
}

func (j Job) newSetup() *setup {
	opt := j.Setup
	opt.Memory = cmp.Or(opt.Memory, j.Limits.Memory)
	return &setup{opt: opt}
}

func (s *setup) load(ctx context.Context, tables []Table) error {
	start := time.Now()
	defer func() { s.elapsed += time.Since(start) }()
	for _, table := range tables {
		if t, ok := table.(interface{ OneStart() bool }); ok && t.OneStart() {
			s.clock = results.ClockAfterTables
		}
		if err := table.Load(ctx, s.opt); err != nil {
			return setupError{err}
		}
	}
	return nil
}

// loadBackward loads tables toward the start, which no other process has checked.
func (s *setup) loadBackward(ctx context.Context, tables []Table) error {
	s.opt.Checked = time.Time{}
	if len(tables) > 0 {
		s.clock = results.ClockAfterTables
	}
	if err := s.load(ctx, tables); err != nil {
		return fmt.Errorf("toward the start, %w", err)
	}
	return nil
}

// A setupError is the error of a table, as opposed to that of a search.
type setupError struct{ error }

func (e setupError) Unwrap() error { return e.error }

// limitOfSetup returns the finding of a job whose tables met a limit, if that is
// what the error says.
func limitOfSetup(ctx context.Context, err error) (found Finding, ok bool) {
	if _, ofTable := errors.AsType[setupError](err); !ofTable {
		return found, false
	}
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		found.Outcome = algos.TimeLimit
	case ctx.Err() != nil:
		found.Outcome = algos.Interrupted
	case errors.Is(err, pdb.ErrMemoryLimit):
		found.Outcome = algos.MemoryLimit
		found.Reason = err.Error()
	default:
		return found, false
	}
	return found, true
}

// A tripwire stands in for the heuristic toward the start while its tables are
// not loaded. Nothing else tells whether a search, which may be a user's, wants
// that heuristic. The first estimate stops the search, to be begun again.
type tripwire struct {
	tripped atomic.Bool
	stop    context.CancelFunc
}

func (t *tripwire) trip() {
	t.tripped.Store(true)
	t.stop()
}

// withTripwire returns the space with a tripwire for its heuristic toward the start.
func (s *space[S]) withTripwire(wire *tripwire) typedSpace {
	if s.problem.Reverse == nil || s.problem.Reverse.Heuristic == nil {
		return s
	}
	heuristic := *s.problem.Reverse.Heuristic
	heuristic.Estimate = func(S) int {
		wire.trip()
		return 0
	}
	reverse := *s.problem.Reverse
	reverse.Heuristic = &heuristic
	wired := *s
	wired.problem.Reverse = &reverse
	return &wired
}

// A backwardOnDemand is a search that loads the instance's BackwardTables if it
// turns out to need them.
type backwardOnDemand struct {
	binding         // with the tripwire, until that is tripped
	plain   binding // without it
	wire    *tripwire
	// load loads the tables, and starts the clocks again.
	load func() error
}

func (b *backwardOnDemand) run(ctx context.Context, opt algos.Options) (algos.Outcome, error) {
	if b.binding == b.plain {
		return b.plain.run(ctx, opt)
	}
	wiredCtx, stop := context.WithCancel(ctx)
	defer stop()
	b.wire.stop = stop
	outcome, err := b.binding.run(wiredCtx, opt)
	if !b.wire.tripped.Load() {
		return outcome, err
	}
	if err := b.load(); err != nil {
		return "", err
	}
	b.binding = b.plain
	return b.plain.run(ctx, opt)
}

// prepare binds the job's search, and loads the tables that it is known to need.
// restart is called if the search has to begin again.
func (j Job) prepare(ctx context.Context, s *setup, restart func()) (binding, error) {
	in := j.Instance
	search, err := j.bind(in.Space)
	if err != nil || j.Algorithm.search.runsAs() == constructName {
		return search, err
	}
	if err := s.load(ctx, in.Tables); err != nil {
		return nil, err
	}
	if len(in.BackwardTables) == 0 || in.Space.typed == nil {
		return search, nil
	}
	if j.Trace != nil { // a trace cannot be begun again
		return search, s.loadBackward(ctx, in.BackwardTables)
	}
	load := func() error {
		defer restart()
		if j.StopClock != nil {
			restartCallers := j.StopClock()
			defer restartCallers()
		}
		return s.loadBackward(ctx, in.BackwardTables)
	}
	wire := new(tripwire)
	wired, err := j.bind(Space{typed: in.Space.typed.withTripwire(wire)})
	return &backwardOnDemand{binding: wired, plain: search, wire: wire, load: load}, err
}
