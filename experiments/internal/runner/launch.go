package runner

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
	"github.com/puzzlebench/puzzlebench/internal/identity"
)

const (
	// pollInterval is how often resident memory is read.
	pollInterval = 10 * time.Millisecond
	// signalDelay is how much earlier than the harness a child may get the
	// signal with which a scheduler ends them both.
	signalDelay = 200 * time.Millisecond
	// exitDelay is how long a child may take to clean up.
	exitDelay = 2 * time.Second
	// Forever is beyond any run, and leaves room for the margins in a Duration.
	Forever = 10 * 365 * 24 * time.Hour
)

// A launcher makes runs in child processes.
type launcher struct {
	program    string
	settings   experiment.Settings
	provenance bench.Provenance
	cache      *Cache
	code       Code
	// memoryShare is the most that a search may take if it is given no limit.
	memoryShare int64
}

func newLauncher(plan *experiment.Plan, opt Options) (*launcher, error) {
	if os.Getenv(childVariable) != "" {
		return nil, errors.New("this program was started to make one run, and began an experiment; main must pass its arguments to cli.Main unchanged")
	}
	program, err := identity.Executable()
	if err != nil {
		return nil, fmt.Errorf("cannot find this program, to start runs with: %w", err)
	}
	return &launcher{
		program: program, settings: plan.Settings, provenance: provenance(plan.Settings, opt.Jobs),
		cache: opt.Cache, code: opt.Code, memoryShare: MemoryShare(opt.Jobs),
	}, nil
}

// make returns an error only if the run says nothing about its algorithm.
func (l *launcher) make(ctx context.Context, run experiment.Run, warm *warmChild) (*bench.Record, error) {
	started := time.Now()
	r, err := l.launch(ctx, run.CellKey, warm, request{
		Puzzle: run.Puzzle.Text, Algorithm: run.Algorithm.Spec, Solver: run.Algorithm.Solver,
		Files: filesOf(run.Cell), Member: run.Puzzle.Member, Shared: mayShare(run.Cell, l.settings),
		Settings: l.settings, Limits: algos.Limits(run.Limits), MemoryShare: l.memoryShare,
		Repeat: run.Repeat, Checked: l.cache.checked[run.Puzzle.Text],
	})
	if err != nil {
		return nil, err
	}
	if r.Outcome == algos.Interrupted {
		r = uncounted(bench.Crashed, "the run was interrupted from outside the harness")
	}
	if r.Outcome == bench.Crashed {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(signalDelay):
		}
	}
	run.Identify(r)
	r.Repeat = run.Repeat
	r.Iterations = max(1, r.Iterations)
	r.Provenance = l.provenance
	r.TimeLimitSeconds, r.MemoryLimitBytes, r.NodeLimit = run.Limits.Time.Seconds(), run.Limits.Memory, run.Limits.Nodes
	r.Code = l.code.Of(run.Cell)
	r.Threads = run.Algorithm.Threads
	r.Started = started.UTC()
	if run.Algorithm.Solver != nil {
		r.MemoryInForceBytes = run.Limits.Memory
		r.SolverDigest = l.code.digests[r.Search]
	}
	return r, nil
}

// filesOf returns the files that a cell's runs need. Of a set they need only their own
// position, unless the spec that an outside solver is given still names the set.
func filesOf(c *experiment.Cell) map[string]string {
	p := c.Puzzle
	if p.Member == nil || c.Algorithm.Solver != nil && namesSet(p) {
		return p.Files
	}
	files := maps.Clone(p.Files)
	if path, isFile := strings.CutPrefix(p.Member.Set, "@"); isFile {
		delete(files, path)
	}
	return files
}

func namesSet(p *experiment.Puzzle) bool {
	s, _ := spec.Parse(p.Spec) // which the catalogue wrote
	return s.Word == p.Member.Set
}

// A child is a running child process.
type child struct {
	*exec.Cmd
	input    io.WriteCloser
	messages chan message // closed once the process has ended
	stderr   *errorLine
}

func (l *launcher) start() (*child, error) {
	c := &child{Cmd: exec.Command(l.program, ChildCommand), messages: make(chan message), stderr: newErrorLine()}
	c.Args[0], c.WaitDelay, c.Stderr = os.Args[0], exitDelay, c.stderr
	c.Env = slices.Concat(os.Environ(), l.cache.environment(), []string{childVariable + "=1"})
	c.Stdout = &lineWriter{whole: []byte(messageMark), each: func(line []byte) {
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
	go func() {
		_ = c.Wait()
		process.KillGroup(c.Process)
		close(c.messages)
	}()
	return c, nil
}

// ask sends a request. A failure shows as a child that ends without a result.
func (c *child) ask(req request) { go json.NewEncoder(c.input).Encode(req) }

// stop returns once the child, and all that it started, has ended.
func (c *child) stop() {
	c.input.Close()
	defer time.AfterFunc(exitDelay, func() { process.KillGroup(c.Process) }).Stop()
	for range c.messages {
	}
}

// maxSuspensions is how often a run is begun again. A scheduler that takes turns
// between jobs may never let a long one finish in one go.
const maxSuspensions = 4

// launch makes a run, and makes it again if it was suspended.
func (l *launcher) launch(
	ctx context.Context, cell results.CellKey, warm *warmChild, req request,
) (*bench.Record, error) {
	if r := warm.try(ctx, cell, req); r != nil {
		return r, nil
	}
	for suspensions := 0; ; suspensions++ {
		c, err := l.start()
		if err != nil {
			return nil, err
		}
		c.ask(req)
		s := supervisor{child: c, req: req, lastTry: suspensions == maxSuspensions}
		r, err := s.await(ctx)
		if err == nil {
			warm.adopt(c, cell, s.stays)
			return r, nil
		}
		c.stop()
		if !errors.Is(err, errSuspended) {
			return nil, err
		}
	}
}
