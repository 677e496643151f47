package runner

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

const (
	// maxOutputBytes bounds what an outside solver prints on standard output.
	maxOutputBytes = 64 << 20
	// maxSolverStatus is the greatest exit status that can go with an answer.
	// With those of solve allowed, solve is itself a solver.
	maxSolverStatus = 3
	// answerDelay is how long after the time limit a solver is asked to stop. One that
	// keeps the limit itself began its clock later than ours, and may die of the signal.
	answerDelay = 250 * time.Millisecond
)

// A supervised solver is a running outside solver.
type supervised struct {
	*exec.Cmd
	stdout bytes.Buffer
	stderr *errorLine
	pipes  []*os.File
	// copying is done when all the pipes have ended.
	copying sync.WaitGroup

	began   time.Time
	elapsed time.Duration
	memory  memoryGauge
	delays  delayGauge
	// reapedBefore is the processor time of what building the puzzle started.
	reapedBefore time.Duration
}

// supervise runs an outside solver under the limits, and checks its answer.
func (req *request) supervise(ctx context.Context, in *bench.Instance, suspended func()) (*bench.Record, error) {
	runtime.LockOSThread() // for process.Bind
	s, err := req.startSolver(in)
	if err != nil {
		return nil, fmt.Errorf("cannot start the solver: %w", err)
	}
	s.delays.suspended = suspended
	stopped := s.watch(ctx, req.Limits)
	s.drain()

	r := s.answer(in, req.Solver, stopped)
	// The limit is on the whole process, whatever the solver says of itself.
	own := r.Seconds
	r.Seconds, r.Clock = s.elapsed.Seconds(), results.ClockProcess
	enforce(r, req.Limits)
	if folder.HasVerdict(r) && own > 0 {
		r.Seconds, r.Clock = min(own, r.Seconds), results.ClockSearch
	}
	// As for a search, the solution is the last incumbent, if it is known what work it took.
	if _, counted := bench.MetricExpanded.Of(r); counted {
		timed := bench.Answer{Measurement: r.Measurement, Incumbents: r.Incumbents}
		r.Incumbents = bench.Job{Instance: in}.Record(timed).Incumbents
	}
	r.CPUSeconds = new(s.cpuTime().Seconds())
	r.Busy = s.delays.busy(s.elapsed, s.cpuTime())
	if s.memory.peak > 0 {
		r.PeakRSSBytes = &s.memory.peak
	}
	return r, nil
}

// answer judges what the solver printed. stopped is the limit that it ran into, if any.
func (s *supervised) answer(in *bench.Instance, solver *experiment.Solver, stopped algos.Outcome) *bench.Record {
	switch status := s.ProcessState.ExitCode(); {
	case stopped != "":
		return judgeStopped(in, s.stdout.Bytes(), solver, stopped)
	case s.stdout.Len() > maxOutputBytes:
		return uncounted(bench.Crashed, "the solver printed more than the limit of %d MiB; send its log to standard error",
			maxOutputBytes>>20)
	case status < 0 || status > maxSolverStatus:
		return uncounted(bench.Crashed, "%s", s.stderr.explain("the solver ended with "+s.ProcessState.String()))
	}
	r, err := judge(in, s.stdout.Bytes(), solver)
	if err != nil {
		return uncounted(bench.Crashed, "%s", s.stderr.explain(fmt.Sprintf("%v; it ended with %v", err, s.ProcessState)))
	}
	return r
}

func (req *request) startSolver(in *bench.Instance) (*supervised, error) {
	program, err := req.Solver.Program()
	if err != nil {
		return nil, err
	}
	if err := process.Adopt(); err != nil {
		return nil, err
	}
	question, err := json.Marshal(req.question(in))
	if err != nil {
		return nil, err
	}
	s := &supervised{Cmd: exec.Command(program), stderr: newErrorLine()}
	for _, arg := range req.Solver.Command[1:] {
		s.Args = append(s.Args, strings.ReplaceAll(arg, "{puzzle}", in.Spec))
	}
	s.Dir = req.Solver.Dir
	process.Bind(s.Cmd)

	// With pipes of our own, Wait returns when the solver ends, even if it
	// leaves a process behind that holds them.
	stdout, err := s.pipe(&s.stdout, maxOutputBytes+1)
	if err != nil {
		return nil, err
	}
	defer stdout.Close()
	stderr, err := s.pipe(s.stderr, 1<<62)
	if err != nil {
		return nil, err
	}
	defer stderr.Close()
	stdin, err := s.StdinPipe()
	if err != nil {
		return nil, err
	}
	s.reapedBefore, _ = process.ReapedCPUTime()
	s.Stdout, s.Stderr, s.began = stdout, stderr, time.Now()
	if err := s.Start(); err != nil {
		return nil, err
	}
	go func() {
		_, _ = stdin.Write(append(question, '\n')) // a solver need not read it
		stdin.Close()
	}()
	return s, nil
}

// pipe returns a file whose first limit bytes go to w. Writing more fails.
func (s *supervised) pipe(w io.Writer, limit int64) (*os.File, error) {
	from, to, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	s.pipes = append(s.pipes, from)
	s.copying.Go(func() {
		_, _ = io.CopyN(w, from, limit)
		from.Close()
	})
	return to, nil
}

// watch waits for the solver to end, and returns the limit that it ran into, if any.
// Past the time limit it is asked to stop, and then has the grace that a search has.
func (s *supervised) watch(ctx context.Context, limits algos.Limits) algos.Outcome {
	ended, silent := make(chan struct{}), make(chan struct{})
	go func() {
		_ = s.Wait() // ProcessState has what matters
		s.elapsed = time.Since(s.began)
		close(ended)
		s.copying.Wait()
		close(silent)
	}()
	ask := Forever
	if limits.Time > 0 {
		ask = min(limits.Time, Forever) + answerDelay
	}
	stopped := s.await(ctx, ended, ask, limits.Memory)
	if stopped == algos.TimeLimit {
		process.Terminate(s.Process)
		// A shell dies at once, and the program behind it may still answer.
		s.await(ctx, silent, answerDelay+timeAllowed(limits.Time), limits.Memory)
	}
	_ = s.Process.Kill() // it may have ended
	<-ended
	exitPeak, _ := process.ExitPeak(s.ProcessState)
	s.memory.peak = max(s.memory.peak, exitPeak)
	switch {
	case stopped != "":
		return stopped
	case s.memory.over(limits.Memory):
		return algos.MemoryLimit
	case limits.Time > 0 && s.elapsed > limits.Time:
		return algos.TimeLimit
	}
	return ""
}

// await returns "" once done is closed, or else the limit that comes first. The time counts from the solver's start.
func (s *supervised) await(ctx context.Context, done <-chan struct{}, until time.Duration, memory int64) algos.Outcome {
	deadline, poll := time.After(until-time.Since(s.began)), time.Tick(pollInterval)
	for {
		select {
		case <-done:
			return ""
		case <-ctx.Done():
			return algos.Interrupted
		case <-deadline:
			return algos.TimeLimit
		case <-poll:
			s.memory.sample()
			s.delays.sample(s.Process.Pid)
			if s.memory.over(memory) {
				return algos.MemoryLimit
			}
		}
	}
}

// cpuTime returns the processor time of all the solver's processes, once they
// are drained. Where that cannot be had, it is the time of the first process and
// those that it waited for.
func (s *supervised) cpuTime() time.Duration {
	if reaped, ok := process.ReapedCPUTime(); ok {
		return reaped - s.reapedBefore
	}
	return s.ProcessState.UserTime() + s.ProcessState.SystemTime()
}

// drain ends what the solver left running, and reads the rest of its output.
func (s *supervised) drain() {
	process.KillDescendants()
	defer time.AfterFunc(exitDelay, func() {
		for _, pipe := range s.pipes {
			pipe.Close()
		}
	}).Stop()
	s.copying.Wait()
}
