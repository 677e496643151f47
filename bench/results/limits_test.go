package results_test

import (
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func TestARunThatEndedAtASmallerLimitIsAdmitted(t *testing.T) {
	seconds := func(s float64) bench.Record { return bench.Record{Provenance: bench.Provenance{TimeLimitSeconds: s}} }
	nodes := func(n int64) bench.Record { return bench.Record{Provenance: bench.Provenance{NodeLimit: n}} }
	memory := func(n int64) bench.Record { return bench.Record{Provenance: bench.Provenance{MemoryLimitBytes: n}} }
	byDefault := func(n int64) bench.Record { return bench.Record{MemoryInForceBytes: n} }
	var solver bench.Record
	solver.SolverDigest = "1"
	for name, c := range map[string]struct {
		outcome      algos.Outcome
		ended, other bench.Record
		want         bool
	}{
		"fewer nodes":            {algos.NodeLimit, nodes(100), nodes(101), true},
		"as many nodes":          {algos.NodeLimit, nodes(100), nodes(100), false},
		"no node limit":          {algos.NodeLimit, nodes(100), nodes(0), true},
		"solved within less":     {algos.Solved, nodes(100), nodes(101), false},
		"less time":              {algos.TimeLimit, seconds(1), seconds(2), true},
		"more time":              {algos.TimeLimit, seconds(2), seconds(1), false},
		"less memory":            {algos.MemoryLimit, memory(100), memory(101), true},
		"a default that drifted": {algos.MemoryLimit, byDefault(100), byDefault(109), false},
		"a default 10% larger":   {algos.MemoryLimit, byDefault(100), byDefault(110), true},
		"an unknown default":     {algos.MemoryLimit, byDefault(0), byDefault(110), false},
		"an unknown one, raised": {algos.MemoryLimit, byDefault(0), memory(110), true},
		"an unlimited solver":    {algos.MemoryLimit, memory(100), solver, true},
	} {
		c.ended.Instance = "peg:5"
		c.ended.Search = "ucs"
		c.ended.Outcome = c.outcome
		c.other.Instance = "peg:5"
		c.other.Search = "bfs"
		c.other.Outcome = algos.Solved
		s := bench.Summarize([]bench.Record{c.ended, c.other})
		caveat := s.Caution(s.Cells, false)
		got := strings.Contains(caveat, "ucs on peg:5 ended at a smaller limit") && strings.Contains(caveat, "--retry")
		if got != c.want {
			t.Errorf("%s: the caveat is %q", name, caveat)
		}
	}
}
