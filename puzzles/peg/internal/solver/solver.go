// Package solver plays a peg game by the fastest means, counting jumps: a
// widening beam and then an exhaustive search, or on a large triangle a
// construction from small searches.
package solver

import (
	"context"
	"errors"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Solver runs several searches within one set of limits, and adds up their work.
type Solver struct {
	// Counters and TableBytes cover all the searches so far.
	Counters   algos.Counters
	TableBytes int64
	// Method describes the last search that was started, and Store is how it
	// held its states.
	Method string
	Store  algos.Store

	ctx     context.Context
	opt     algos.Options
	started time.Time
}

// New starts the clock of opt's time limit.
func New(ctx context.Context, opt algos.Options) *Solver {
	return &Solver{ctx: ctx, opt: opt, started: time.Now()}
}

// A Stop is an outcome other than solved, as an error.
type Stop algos.Outcome

func (s Stop) Error() string { return string(s) }

// The stops that do not come from a limit.
const (
	Unsolvable = Stop(algos.Unsolvable)
	gaveUp     = Stop(algos.GaveUp)
)

// Remaining returns the options with what is left of the limits, or a Stop if
// one of them is used up.
func (s *Solver) Remaining() (algos.Options, error) {
	opt := s.opt
	if err := s.ctx.Err(); errors.Is(err, context.DeadlineExceeded) {
		return opt, Stop(algos.TimeLimit)
	} else if err != nil {
		return opt, Stop(algos.Interrupted)
	}
	if opt.Time > 0 {
		opt.Time -= s.Elapsed()
		if opt.Time <= 0 {
			return opt, Stop(algos.TimeLimit)
		}
	}
	if opt.Nodes > 0 {
		opt.Nodes -= s.Counters.Expanded
		if opt.Nodes <= 0 {
			return opt, Stop(algos.NodeLimit)
		}
	}
	if progress, before := opt.Progress, s.Counters; progress != nil {
		opt.Progress = func(c algos.Counters) { progress(before.Plus(c)) }
	}
	return opt, nil
}

// Stopped reports whether a limit is used up.
func (s *Solver) Stopped() bool {
	_, err := s.Remaining()
	return err != nil
}

// Elapsed returns the time since the solver was made.
func (s *Solver) Elapsed() time.Duration { return time.Since(s.started) }

// Count adds the work of a search.
func (s *Solver) Count(r algos.Report) {
	s.Counters, s.TableBytes, s.Store = s.Counters.Plus(r.Counters), max(s.TableBytes, r.TableBytes), r.Store
}

// A stage is a search with the options that the solver chooses for it.
type stage[S comparable] struct {
	search algos.Search[S]
	width  int
	sym    bool
	store  algos.Store
}

// run returns the path that the stage finds, or else a Stop.
func (st stage[S]) run(s *Solver, p algos.Problem[S]) ([]S, error) {
	opt, err := s.Remaining()
	if err != nil {
		return nil, err
	}
	opt.Width, opt.Sym, opt.Store = st.width, st.sym, st.store
	opt.KeepIncumbents = false // a stage solves only a part, or counts jumps
	result, err := st.search(s.ctx, p, opt)
	if err != nil {
		return nil, err
	}
	s.Count(result.Report)
	if !result.Found {
		return nil, Stop(result.Outcome)
	}
	return result.Path, nil
}
