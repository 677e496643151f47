package runner

import (
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

// A pass is what one pass of a search takes on a simulated machine.
type pass struct {
	work, waited, slept time.Duration
	faults              int64
}

// simulate times a search, whose passes depend on how long the process has run.
func simulate(length time.Duration, at func(now time.Duration) pass) (each time.Duration, busy bool, total time.Duration) {
	usage := process.Usage{HasCPU: true}
	s := newStopwatch(length, 1, func(bool) {})
	s.clock = func() time.Duration { return total }
	s.usage = func() process.Usage { return usage }
	for s.again(algos.Solved) {
		p := at(total)
		work := p.work + time.Duration(p.faults)*3*time.Microsecond
		total += work + p.waited + p.slept
		usage.CPU += work
		usage.Waited += p.waited
		usage.Faults += p.faults
	}
	timed, busy := s.result()
	return timed.wall / time.Duration(timed.passes), busy, total
}

func TestTheStopwatchGivesTheTimeOfAWarmAndUndisturbedPass(t *testing.T) {
	const µs, ms = time.Microsecond, time.Millisecond
	during := func(from, to time.Duration, disturbed pass) func(time.Duration) pass {
		return func(now time.Duration) pass {
			if from <= now && now < to {
				return disturbed
			}
			return pass{work: 10 * µs}
		}
	}
	heldUpOnce := func(now time.Duration) pass {
		if now == 0 {
			return pass{work: 100 * ms, waited: 50 * ms}
		}
		return pass{work: 100 * ms}
	}
	for name, c := range map[string]struct {
		at   func(time.Duration) pass
		want time.Duration
		busy bool
	}{
		"a cold heap":                 {during(0, 14*ms, pass{work: 10 * µs, faults: 3}), 10 * µs, false},
		"a later burst of faults":     {during(21*ms, 25*ms, pass{work: 10 * µs, faults: 5}), 10 * µs, false},
		"a moment of other work":      {during(26*ms, 27*ms, pass{work: 10 * µs, waited: 4 * ms}), 10 * µs, false},
		"faults of the search's own":  {during(0, time.Hour, pass{work: 10 * µs, faults: 10}), 40 * µs, false},
		"a search that sleeps":        {during(0, time.Hour, pass{work: 10 * µs, slept: 90 * µs}), 100 * µs, false},
		"a busy machine":              {during(0, time.Hour, pass{work: 10 * µs, waited: 10 * µs}), 20 * µs, true},
		"a slow search":               {during(0, time.Hour, pass{work: time.Second, waited: 10 * ms}), 1010 * ms, false},
		"a slow search, held up once": {heldUpOnce, 100 * ms, false},
		"a slow search, held up":      {during(0, time.Hour, pass{work: time.Second, waited: time.Second}), 2 * time.Second, true},
	} {
		each, busy, _ := simulate(5*ms, c.at)
		if each < c.want || each > c.want+c.want/100 || busy != c.busy {
			t.Errorf("%s: %v a pass, busy %t; want %v, %t", name, each, busy, c.want, c.busy)
		}
	}
}

func TestAWindowOfZeroTimesOneColdPass(t *testing.T) {
	each, _, total := simulate(0, func(time.Duration) pass { return pass{work: time.Microsecond, faults: 1} })
	if each != 4*time.Microsecond || total != each {
		t.Errorf("%v a pass, and %v in all", each, total)
	}
}

func TestRepeatingEndsWithinTheTimeThatTheHarnessAllows(t *testing.T) {
	for _, length := range []time.Duration{time.Microsecond, 5 * time.Millisecond, 50 * time.Millisecond, 2 * time.Second} {
		for _, work := range []time.Duration{length / 50, length / 2, length * 49 / 10} {
			p := pass{work: work, waited: work}
			_, _, total := simulate(length, func(time.Duration) pass { return p })
			if repeating := total - 2*work; repeating < length || repeating > longestRepeating(length) {
				t.Errorf("passes of %v in windows of %v were repeated for %v", 2*work, length, repeating)
			}
		}
	}
}

func TestOnlyTimeWithoutRunningOrWaitingIsAPause(t *testing.T) {
	for want, used := range map[bool]process.Usage{
		true:  {CPU: 50 * time.Millisecond},
		false: {CPU: 300 * time.Millisecond, Waited: 600 * time.Millisecond},
	} {
		if paused(time.Second, used) != want {
			t.Errorf("a second with the usage %+v: want %t", used, want)
		}
	}
}
