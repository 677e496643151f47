//go:build linux

package runner_test

import (
	"fmt"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// script writes e.toml, in which "mine" is a shell script with some more settings.
func (l *lab) script(text, settings string) {
	l.write("mine.sh", text)
	l.write("e.toml", "puzzles='shuttle:1'\nalgorithms='mine'\nrepeats=1\n"+
		"[solvers.mine]\ncommand=['sh', '-c', 'sh mine.sh; true']\n"+settings)
}

func TestWhatASolverPrintedAtItsTimeLimitIsKept(t *testing.T) {
	t.Parallel()
	const answer = `answer() { echo "{\"outcome\": \"$1\", \"moves\": [1, 3, 2], \"optimal\": true, \"expanded\": 7}"; }` + "\n"
	for name, script := range map[string]string{
		"it keeps the limit itself":     "sleep 0.3; answer time-limit",
		"it answers when it is asked":   "trap 'sleep 0.1; answer solved; exit' TERM; sleep 60 & wait",
		"it is killed within an answer": `trap '' TERM; answer solved; printf '{"outcome": "sol'; sleep 60`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := newLab(t)
			l.script(answer+script, "trust=true")
			l.run(0, "e.toml --time-limit 300ms")
			r := l.records()[0]
			if r.Outcome != algos.TimeLimit || r.Cost == nil || *r.Cost != 3 || r.Expanded != 7 || r.Optimal {
				t.Errorf("got %+v; want a time limit, with the solution and its count", r.Measurement)
			}
		})
	}
}

func TestASolversClockIsTrustedApartFromItsClaims(t *testing.T) {
	const solved = `"outcome": "solved", "moves": [1, 3, 2], "optimal": true`
	for _, c := range []struct {
		settings, fields string
		clock            results.Clock
		optimal          bool
	}{
		{"", solved + `, "seconds": 1e-6`, results.ClockProcess, false},
		{"trust_clock=true", solved + `, "seconds": 1e-6`, results.ClockSearch, false},
		{"trust_clock=true", `"outcome": "unsolvable", "seconds": 1e-6`, results.ClockSearch, false},
		{"trust=true", solved + `, "seconds": 1e-6`, results.ClockSearch, true},
		{"trust=true", solved, results.ClockProcess, true},
	} {
		l := newLab(t)
		l.script(fmt.Sprintf("echo '{%s}'", c.fields), c.settings)
		l.run(0, "e.toml")
		r := l.records()[0]
		if r.Clock != c.clock || (r.Seconds == 1e-6) != (c.clock == results.ClockSearch) || r.Optimal != c.optimal {
			t.Errorf("%+v: %g s on the clock %q, and optimal is %t", c, r.Seconds, r.Clock, r.Optimal)
		}
	}
}
