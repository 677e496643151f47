package runner

import (
	"io"
	"runtime/debug"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func TestARunsMemoryLimitDoesNotBindTheNextInItsProcess(t *testing.T) {
	before := debug.SetMemoryLimit(-1)
	defer debug.SetMemoryLimit(before)
	req := request{Puzzle: "shuttle:2", Algorithm: "bfs", Limits: algos.Limits{Memory: 64 << 20}}
	r := req.serve(t.Context(), &server{bench.Builtin(), io.Discard}, req.newClock(io.Discard))
	if after := debug.SetMemoryLimit(-1); r.Outcome != algos.Solved || after != before {
		t.Errorf("the run is %s, and leaves the collector's limit at %d, not %d", r.Outcome, after, before)
	}
}
