package cli

import (
	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// warnOfMemoryLimit warns if so many runs at once cannot all reach the limit.
func (e *env) warnOfMemoryLimit(limit int64, jobs int) {
	free := float64(algos.FreeMemory())
	needed := float64(limit) * float64(jobs)
	if needed > free {
		e.warn("the memory limit comes to %s for %s at once, and only about %s is free here, so a run may be killed, and be recorded as crashed, before it reaches its limit",
			number.Bytes(needed), number.Of(jobs, "run"), number.Bytes(free))
	}
}
