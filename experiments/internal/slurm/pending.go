package slurm

import (
	"context"
	"os/exec"
	"slices"
	"strings"
	"time"
)

const (
	// reasonTimeout is how long a submission waits for Slurm to say why its job waits.
	// By default, its scheduler looks at a new job within three seconds.
	reasonTimeout = 8 * time.Second
	reasonPause   = 250 * time.Millisecond
)

// usualReasons are those of a job that only waits for its turn, or for what the user asked.
var usualReasons = []string{"Priority", "Resources", "BeginTime", "Dependency", "JobHeldUser", "JobArrayTaskLimit"}

// warnOfObstacle passes on an unusual reason for which the array waits. Slurm takes a
// job that asks for more than a partition or a QOS allows, and never starts it.
func (s *Submission) warnOfObstacle(ctx context.Context) {
	reason := s.pendingReason(ctx)
	if reason != "" && !slices.Contains(usualReasons, reason) {
		s.warn("Slurm has not started job %s, and gives the reason %.200q; a job that asks for more than its partition "+
			"or QOS allows waits for ever, so in that case run scancel %[1]s, and ask for less", s.ArrayJob, reason)
	}
}

// pendingReason returns "" if no task waits, or if Slurm does not say why.
func (s *Submission) pendingReason(ctx context.Context) string {
	ctx, cancel := context.WithTimeout(ctx, reasonTimeout)
	defer cancel()
	words := []string{"--noheader", "--states=PENDING", "--format=reason=%r", "--jobs=" + s.ArrayJob}
	if s.Cluster != "" {
		words = append(words, "--clusters="+s.Cluster)
	}
	for {
		out, _ := exec.CommandContext(ctx, "squeue", words...).Output() // it may be absent
		_, rest, _ := strings.Cut(string(out), "reason=")
		reason, _, _ := strings.Cut(rest, "\n")
		if reason != "None" { // which it is until the scheduler has looked at the job
			return reason
		}
		time.Sleep(reasonPause)
	}
}
