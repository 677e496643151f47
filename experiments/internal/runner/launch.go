package runner

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

const (
	// A search stops itself at its limits, and so keeps its counters. It is
	// killed only past these margins: a tenth of the time and half of the
	// memory, which is what the garbage collector needs, and a constant.
	timeMargin   = 500 * time.Millisecond
	memoryMargin = 64 << 20

	// pollInterval is how often resident memory is read.
	pollInterval = 10 * time.Millisecond
	// signalDelay is how much earlier than the harness a child may get the
	// signal with which a scheduler ends them both.
	signalDelay = 200 * time.Millisecond
	// exitDelay is how long a child may take to clean up.
	exitDelay = 2 * time.Second
	// forever is beyond any run, and leaves room for the margins in a Duration.
	forever = 10 * 365 * 24 * time.Hour
)

// A launcher makes runs in child processes.
type launcher struct {
	program    string
	settings   experiment.Settings
	provenance bench.Provenance
	digests    map[string]string // of the outside solvers
}

func newLauncher(plan *experiment.Plan, jobs int) (*launcher, error) {
	if os.Getenv(childVariable) != "" {
		return nil, errors.New("this program was started to make one run, and began an experiment; main must pass its arguments to cli.Main unchanged")
	}
	program, err := process.Self()
	if err != nil {
		return nil, fmt.Errorf("cannot find this program, to start runs with: %w", err)
	}
	return &launcher{program, plan.Settings, provenance(plan.Settings, jobs), digests(plan)}, nil
}

// make returns an error only if the run says nothing about its algorithm.
func (l *launcher) make(ctx context.Context, run experiment.Run) (*bench.Record, error) {
	started := time.Now()
	found, err := l.launch(ctx, request{run.Puzzle.Text, run.Algorithm.Spec, run.Puzzle.Files, run.Algorithm.Solver, l.settings, run.Repeat})
	if err != nil {
		return nil, err
	}
	if found.Outcome == algos.Interrupted {
		found = uncounted(bench.Crashed, "the run was interrupted from outside the harness")
	}
	if found.Outcome == bench.Crashed {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(signalDelay):
		}
	}
	r := run.Record()
	found.Puzzle, found.Algorithm = r.Puzzle, r.Algorithm
	r.Measurement, r.Repeat, r.Iterations = found.Measurement, run.Repeat, max(1, found.Iterations)
	r.CPUSeconds, r.PeakRSSBytes, r.Missing = found.CPUSeconds, found.PeakRSSBytes, found.Missing
	r.Provenance = l.provenance
	r.Threads, r.SolverDigest, r.Started = run.Algorithm.Threads, l.digests[r.Search], started.UTC()
	return &r, nil
}

// A child is a running child process.
type child struct {
	*exec.Cmd
	input    io.WriteCloser
	messages chan message // closed once the process has ended
	stderr   *lastWords
}

func (l *launcher) start(req request) (*child, error) {
	c := &child{Cmd: exec.Command(l.program, ChildCommand), messages: make(chan message), stderr: newLastWords()}
	c.Args[0], c.WaitDelay, c.Stderr = os.Args[0], exitDelay, c.stderr
	c.Env = append(os.Environ(), childVariable+"=1")
	c.Stdout = &lineWriter{each: func(line []byte) {
		var m message
		if data, ok := bytes.CutPrefix(line, []byte(messageMark)); ok && json.Unmarshal(data, &m) == nil {
			c.messages <- m
		}
	}}
	process.NewGroup(c.Cmd)
	var err error
	if c.input, err = c.StdinPipe(); err == nil {
		err = c.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start a run: %w", err)
	}
	// A failure of either shows as a child that ends without a result.
	go json.NewEncoder(c.input).Encode(req)
	go func() {
		_ = c.Wait()
		process.KillGroup(c.Process)
		close(c.messages)
	}()
	return c, nil
}

// stop returns once the child, and all that it started, has ended.
func (c *child) stop() {
	c.input.Close()
	defer time.AfterFunc(exitDelay, func() { process.KillGroup(c.Process) }).Stop()
	for range c.messages {
	}
}

func (l *launcher) launch(ctx context.Context, req request) (*result, error) {
	c, err := l.start(req)
	if err != nil {
		return nil, err
	}
	defer c.stop()

	var (
		began          time.Time
		ceiling        int64
		overdue        bool
		deadline, poll <-chan time.Time
	)
	kill := func(outcome algos.Outcome, limit string) *result {
		r := uncounted(outcome, "killed: the search did not stop at its %s limit", limit)
		r.Seconds = time.Since(began).Seconds()
		if m, ok := process.Resident(c.Process.Pid); ok {
			r.PeakRSSBytes = &m.Peak
		}
		process.KillGroup(c.Process)
		return r
	}
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case m, alive := <-c.messages:
			if !alive {
				return uncounted(bench.Crashed, "%s", c.stderr.explain("the run ended without a result, with "+c.ProcessState.String())), nil
			} else if r := m.Result; r != nil {
				if ceiling > 0 && r.PeakRSSBytes != nil && *r.PeakRSSBytes > ceiling {
					r.overran(algos.MemoryLimit) // between two polls
				}
				return r, nil
			}
			began, deadline, poll = time.Now(), nil, nil
			if limit := l.settings.TimeLimit; m.Searching && limit > 0 {
				deadline = time.After(min(limit, forever)/10*11 + timeMargin + (warmUpWindows+2)*min(l.settings.MinTime, forever))
			}
			if limit := l.settings.MemoryLimit; m.Searching && limit > 0 {
				poll, ceiling = time.Tick(pollInterval), m.Resident+min(limit, 1<<60)*3/2+memoryMargin
			}
		case <-deadline:
			// If the harness was suspended, the child's next message is waiting.
			if !overdue {
				overdue, deadline = true, time.After(5*pollInterval)
				continue
			}
			return kill(algos.TimeLimit, "time"), nil
		case <-poll:
			if m, ok := process.Resident(c.Process.Pid); ok && m.Now > ceiling {
				return kill(algos.MemoryLimit, "memory"), nil
			}
		}
	}
}
