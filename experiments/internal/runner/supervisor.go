package runner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

// A supervisor follows a child's messages, and kills one that overruns a limit.
type supervisor struct {
	*child
	req request
	// lastTry says that a suspension no longer ends the run.
	lastTry   bool
	suspended bool

	// These are as the child's messages have said.
	searching, repeating, stays bool
	memoryInForce               int64
	threads                     int
	usageBefore                 process.Usage

	began, due time.Time
	overdue    bool
	// ceiling bounds the resident size, and peakCeiling its peak, which the build
	// of a table may have raised before the search began.
	ceiling, peakCeiling int64

	deadline, poll <-chan time.Time
}

var errSuspended = errors.New("the run was suspended")

// await returns the child's record, or else errSuspended or the context's error.
func (s *supervisor) await(ctx context.Context) (*bench.Record, error) {
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case m, alive := <-s.messages:
			switch {
			case !alive:
				return s.complete(uncounted(bench.Crashed, "%s", s.stderr.explain("the run ended without a result, with "+s.ProcessState.String()))), nil
			case m.Result != nil:
				s.stays = m.Stays
				return s.complete(m.Result), nil
			case m.Suspended && !s.lastTry:
				return nil, errSuspended
			case m.Suspended:
				s.suspended = true
				s.setDeadline()
			default:
				s.enter(m)
			}
		case <-s.deadline:
			if !s.grantDelay() {
				return s.kill(algos.TimeLimit, "time"), nil
			}
		case <-s.poll:
			if m, ok := process.Resident(s.Process.Pid); ok && m.Now > s.ceiling {
				return s.kill(algos.MemoryLimit, "memory"), nil
			}
		}
	}
}

// enter starts or ends the watch on the limits, as a message says.
func (s *supervisor) enter(m message) {
	s.searching, s.repeating = m.Searching, m.Repeating
	s.began, s.poll = time.Now(), nil
	s.setDeadline()
	if !m.Searching {
		return
	}
	s.memoryInForce, s.threads, s.usageBefore = m.MemoryInForce, m.Threads, m.Usage
	if limit := s.req.Limits.Memory; limit > 0 {
		s.poll = time.Tick(pollInterval)
		s.ceiling = m.Resident.Now + memoryAllowed(limit)
		s.peakCeiling = max(s.ceiling, m.Resident.Peak)
	}
}

func (s *supervisor) setDeadline() {
	s.deadline, s.overdue = nil, false
	if !s.searching || s.req.Limits.Time == 0 {
		return
	}
	allowed := timeAllowed(s.req.Limits.Time)
	if s.repeating {
		allowed += longestRepeating(s.req.Settings.MinTime)
	}
	s.due, s.deadline = time.Now().Add(allowed), time.After(allowed)
}

// grantDelay puts the deadline off while the child is suspended. It does so once
// more in any case, and for longer if the harness itself was suspended, as a
// message that says so may be on its way.
func (s *supervisor) grantDelay() bool {
	delay := 5 * pollInterval
	switch {
	case process.Suspended(s.Process.Pid):
		s.overdue = false
	case time.Since(s.due) > leastPause:
		s.overdue, delay = true, exitDelay
	case !s.overdue:
		s.overdue, delay = true, leastPause
	default:
		return false
	}
	s.due, s.deadline = time.Now().Add(delay), time.After(delay)
	return true
}

func (s *supervisor) kill(outcome algos.Outcome, limit string) *bench.Record {
	r := uncounted(outcome, "killed: the search did not stop at its %s limit", limit)
	w := window{wall: time.Since(s.began), Usage: process.UsageOf(s.Process.Pid).Since(s.usageBefore)}
	r.Seconds = w.wall.Seconds()
	r.Busy = w.delayed(s.threads)
	if m, ok := process.Resident(s.Process.Pid); ok {
		r.PeakRSSBytes = &m.Peak
	}
	process.KillGroup(s.Process)
	return s.complete(r)
}

// complete adds what the supervisor knows to a record.
func (s *supervisor) complete(r *bench.Record) *bench.Record {
	if s.ceiling > 0 && r.PeakRSSBytes != nil && *r.PeakRSSBytes > s.peakCeiling {
		overran(r, algos.MemoryLimit) // between two polls
	}
	r.MemoryInForceBytes = cmp.Or(s.memoryInForce, r.MemoryInForceBytes)
	r.Busy = r.Busy || s.suspended
	return r
}
