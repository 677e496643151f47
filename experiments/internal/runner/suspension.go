package runner

import (
	"os"
	"os/signal"
	"time"

	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

const (
	heartbeat = 100 * time.Millisecond
	// leastPause is the shortest suspension that is noticed without a signal.
	leastPause = 300 * time.Millisecond
)

// watchSuspension calls suspended whenever this process goes on after a
// suspension, until the function that it returns is called. A signal tells of a
// stop. A frozen container gets none, so a heartbeat also looks for time in which
// the process neither ran nor waited to.
func watchSuspension(suspended func()) (end func()) {
	resumed := make(chan os.Signal, 1)
	process.NotifyResumed(resumed)
	ending, ended := make(chan struct{}), make(chan struct{})
	beat, usage := time.Now(), process.OwnUsage()
	look := func(told bool) {
		now, used := time.Now(), process.OwnUsage()
		if told || paused(now.Sub(beat), used.Since(usage)) {
			suspended()
		}
		beat, usage = now, used
	}
	go func() {
		defer close(ended)
		ticker := time.NewTicker(heartbeat)
		defer ticker.Stop()
		for {
			select {
			case <-resumed:
				look(true)
			case <-ticker.C:
				look(false)
			case <-ending:
				look(len(resumed) > 0)
				return
			}
		}
	}()
	return func() {
		signal.Stop(resumed) // which waits for a signal that is on its way
		close(ending)
		<-ended
	}
}

// paused reports whether the time between two heartbeats hides a suspension.
func paused(gap time.Duration, used process.Usage) bool {
	return gap-heartbeat-used.CPU-used.Waited >= leastPause
}
