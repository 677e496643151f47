//go:build linux

package runner_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func TestAFailureCostsOneRunAndIsPaidOnce(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		search, limits string
		status         int
		outcome        algos.Outcome
		reason         string
	}{
		{"stubborn", "--time-limit 1s", 0, algos.TimeLimit, "killed"},
		{"late", "--time-limit 1s", 0, algos.TimeLimit, ""},
		{"hoarder", "--memory-limit 8MiB", 0, algos.MemoryLimit, "killed"},
		{"signed", "--node-limit 2", 0, algos.NodeLimit, "past the limit"},
		{"panicky", "", 1, bench.Crashed, "panic: out of ideas"},
		{"fatal", "", 1, bench.Crashed, "exit status 2: panic: elsewhere"},
		{"quitter", "", 1, bench.Crashed, "without a result"},
	} {
		t.Run(c.search, func(t *testing.T) {
			t.Parallel()
			l := newLab(t)
			l.run(c.status, "--puzzle shuttle:2 --algo construct --repeats 2 --algo "+c.search+" "+c.limits)
			if n := l.survivors(); n > 0 {
				t.Errorf("%d processes are left", n)
			}
			s := bench.Summarize(l.records())
			own, other := s.Cell("shuttle:2", c.search), s.Cell("shuttle:2", "construct")
			if r := own.Record; len(own.Repeats) != 1 || r.Outcome != c.outcome || r.Optimal || !strings.Contains(r.Reason, c.reason) || r.Seconds > 30 {
				t.Errorf("%d runs, the first %+v; want one, %s: %s", len(own.Repeats), r.Measurement, c.outcome, c.reason)
			}
			if !other.Solved() || len(other.Repeats) != 2 {
				t.Errorf("the other search has %d runs, and ended %s", len(other.Repeats), other.Record.Outcome)
			}
		})
	}
}

func TestAHugeRunStopsItselfAndKeepsItsCounts(t *testing.T) {
	l := newLab(t)
	l.run(0, "--puzzle shuttle:25,rules=free --puzzle shuttle:1 --algo bfs --time-limit 400ms --repeats 2")
	s := bench.Summarize(l.records())
	if r := s.Cell("shuttle:25,rules=free", "bfs").Record; r.Outcome != algos.TimeLimit || r.Expanded == 0 || r.Missing != nil {
		t.Errorf("the huge run gave %+v", r.Measurement)
	}
	if !s.Cell("shuttle:1", "bfs").Solved() {
		t.Error("the tiny run was not solved")
	}
}

func TestAQuickSearchIsRepeatedAndDivided(t *testing.T) {
	l := newLab(t)
	l.run(0, "--puzzle shuttle:1 --algo signed --algo noisy --repeats 1 --min-time 400ms --seed 7 --memory-limit 1GiB")
	s := bench.Summarize(l.records())
	r, starts := s.Cell("shuttle:1", "signed").Record, len(signedIn(l.dir))
	if r.Iterations < 2 || r.Iterations >= starts || r.Seconds*float64(r.Iterations) < 0.3999 || r.Seconds >= 0.4 {
		t.Errorf("%d iterations of %g s from %d searches; want those that fill a window of 0.4 s", r.Iterations, r.Seconds, starts)
	}
	if r.CPUSeconds == nil || *r.CPUSeconds <= 0 || r.PeakRSSBytes == nil || *r.PeakRSSBytes < 1<<20 {
		t.Errorf("no processor time or memory in %+v", r)
	}
	if p := r.Provenance; p.Revision == "" || p.GoVersion == "" || p.CPU == "" || p.Host == "" || p.Threads != 1 || p.Seed != 7 || p.MemoryLimitBytes != 1<<30 || p.Started.IsZero() {
		t.Errorf("the provenance is %+v", p)
	}
	if !s.Cell("shuttle:1", "noisy").Solved() {
		t.Error("a search that prints was not solved")
	}
}

func TestOutsideSolvers(t *testing.T) {
	t.Parallel()
	const solved = `{"outcome": "solved", "moves": ["1", 3, "2"], "optimal": true, "expanded": 4, "seconds": 1e-6}`
	for name, c := range map[string]struct {
		args    []string
		trust   bool
		limits  string
		outcome algos.Outcome
		reason  string
	}{
		"solves":               {args: []string{"solver", "say", solved}, outcome: algos.Solved},
		"is trusted":           {args: []string{"solver", "say", solved}, trust: true, outcome: algos.Solved},
		"is solve itself":      {args: []string{"solve", "{puzzle}", "--format", "json"}, trust: true, outcome: algos.Solved},
		"passes a node limit":  {args: []string{"solver", "say", solved}, limits: "--node-limit 3", outcome: algos.NodeLimit},
		"cheats":               {args: []string{"solver", "say", `{"outcome": "solved", "moves": ["1"]}`}, trust: true, outcome: bench.Invalid},
		"claims unsolvable":    {args: []string{"solver", "say", `{"outcome": "unsolvable"}`}, outcome: algos.GaveUp, reason: "trust = true"},
		"prints no answer":     {args: []string{"solver", "say", ""}, outcome: bench.Crashed, reason: "not JSON"},
		"fails":                {args: []string{"solver", "fail"}, outcome: bench.Crashed, reason: "exit status 9: ValueError: [31mno"},
		"detaches and hangs":   {args: []string{"solver", "detach", "hang"}, limits: "--time-limit 300ms", outcome: algos.TimeLimit},
		"hoards in a daemon":   {args: []string{"solver", "detach", "hoard"}, limits: "--memory-limit 150MiB", outcome: algos.MemoryLimit},
		"leaves a daemon open": {args: []string{"solver", "abandon"}, outcome: algos.GaveUp},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l, status := newLab(t), 0
			if c.outcome == bench.Crashed || c.outcome == bench.Invalid {
				status = 1
			}
			l.solver(c.trust, c.args...)
			l.run(status, "e.toml "+c.limits)
			r := l.records()[0]
			if r.Outcome != c.outcome || !strings.Contains(r.Reason, c.reason) || r.SolverDigest == "" || l.survivors() > 0 {
				t.Fatalf("got %+v with %d processes left; want %s: %s", r.Measurement, l.survivors(), c.outcome, c.reason)
			}
			if r.Outcome == algos.Solved && (*r.Cost != 3 || r.Optimal != c.trust) {
				t.Errorf("cost %d, optimal %t; want 3, %t", *r.Cost, r.Optimal, c.trust)
			}
			if slices.Contains(c.args, solved) && (r.Expanded != 4 || len(r.Missing) != 4 || (r.Seconds == 1e-6) != c.trust) {
				t.Errorf("expanded %d in %g s, without %v", r.Expanded, r.Seconds, r.Missing)
			}
		})
	}
}

func TestARunAtALimitKeepsItsCountersAndThousandsOfIncumbents(t *testing.T) {
	l := newLab(t)
	l.solver(false, "solver", "improve")
	l.run(0, "e.toml")
	r := l.records()[0]
	if r.Outcome != algos.NodeLimit || r.OwnCounters["probes"] != 3 || len(r.Incumbents) != manyIncumbents {
		t.Errorf("%s (%s%s), with counters %v and %d incumbents", r.Outcome, r.Reason, r.Warning, r.OwnCounters, len(r.Incumbents))
	}
}

func TestAnIncumbentsTimeLeavesTheWarmUpOut(t *testing.T) {
	l := newLab(t)
	l.run(0, "--puzzle shuttle:1 --algo cold --repeats 1 --min-time 100ms")
	r := l.records()[0]
	if len(r.Incumbents) != 1 || r.Incumbents[0].Seconds > r.Seconds {
		t.Errorf("a search of %g s has the incumbents %v", r.Seconds, r.Incumbents)
	}
}

func TestTheReaderIsToldOfAFieldThatWasLeftOut(t *testing.T) {
	l := newLab(t)
	l.solver(false, "solver", "say", `{"outcome": "solved", "moves": [1, 3, 2], "counters": "many"}`)
	if stderr := l.run(0, "e.toml"); !strings.Contains(stderr, "warning: outside on shuttle:1: the field counters is left out") {
		t.Errorf("no warning in %q", stderr)
	}
}

func TestASolverIsAskedWithoutAShell(t *testing.T) {
	l := newLab(t)
	l.write("$(x);y", "WB_WB")
	l.solver(false, "solver", "echo", "<{puzzle}>")
	l.run(0, "e.toml --puzzle shuttle:@$(x);y --seed 5 --time-limit 1m")
	asked, err := os.ReadFile(filepath.Join(l.dir, "asked"))
	must(err)
	for _, want := range []string{`"protocol":1`, `"files":{"$(x);y":"WB_WB"}`, `"board":"W`, `"seed":5`, `"time_limit_seconds":60`, "<" + l.records()[0].Puzzle + ">"} {
		if !strings.Contains(string(asked), want) {
			t.Errorf("no %s in %s", want, asked)
		}
	}
}

func TestNoSolverOutlivesAKilledHarness(t *testing.T) {
	l := newLab(t)
	l.solver(false, "solver", "detach", "hang")
	cmd := l.start("e.toml")
	l.awaitSignIns(2)
	must(cmd.Process.Kill())
	l.wait(cmd, -1)
	l.eventually("the solver and its daemon to die", func() bool { return l.survivors() == 0 })
}

func TestAProgramThatIgnoresItsArgumentsDoesNotMultiply(t *testing.T) {
	l := newLab(t)
	l.env = []string{"FIXED_ARGS=run --puzzle shuttle:1 --algo bfs --no-report"}
	if stderr := l.run(1, ""); !strings.Contains(stderr, "pass its arguments to cli.Main unchanged") {
		t.Errorf("no remedy in %q", stderr)
	}
}
