package runner

import (
	"time"

	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

// A delayGauge follows what holds up an outside solver's processes.
type delayGauge struct {
	// suspended is called when the solver is found to have been stopped.
	suspended func()
	stopped   bool
	waited    map[int]time.Duration // by process, as last seen
}

func (g *delayGauge) sample(solver int) {
	stopped := process.Suspended(solver)
	if stopped && !g.stopped {
		g.suspended()
	}
	g.stopped = stopped
	if g.waited == nil {
		g.waited = map[int]time.Duration{}
	}
	for _, pid := range process.Descendants() {
		g.waited[pid] = max(g.waited[pid], process.UsageOf(pid).Waited)
	}
}

// busy reports whether other work kept the solver from having even one
// processor. Its processes may also keep each other waiting, which is its own doing.
func (g *delayGauge) busy(wall, cpu time.Duration) bool {
	w := window{wall: wall, Usage: process.Usage{CPU: cpu}}
	for _, waited := range g.waited {
		w.Waited += waited
	}
	return w.delayed(1)
}
