//go:build unix

package process

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

var started = time.Now()

// Clock returns the time since some fixed moment, on the finest clock.
func Clock() time.Duration { return time.Since(started) }

func pageFaults() int64 {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	return int64(usage.Minflt) + int64(usage.Majflt)
}

// NotifyResumed sends to c whenever this process is told to go on after a stop.
func NotifyResumed(c chan<- os.Signal) { signal.Notify(c, syscall.SIGCONT) }
