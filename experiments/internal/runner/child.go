package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/crash"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

// A server is a child's side of the exchange with the harness.
type server struct {
	catalogue *bench.Catalogue
	out       io.Writer
}

// Child makes the run that the harness asks for on in, and replies on out. After a
// quick and small one that is shared, it waits for the next. It kills this process when in ends.
func Child(ctx context.Context, catalogue *bench.Catalogue, in io.Reader, out io.Writer) error {
	if in == nil || os.Getenv(childVariable) == "" {
		return errors.New(ChildCommand + " is what run starts for each run; use run or solve")
	}
	os.Unsetenv(childVariable)
	var first request
	decoder := json.NewDecoder(process.Polled(in))
	if err := decoder.Decode(&first); err != nil {
		return fmt.Errorf("cannot read the request for a run: %w", err)
	}
	first.MemoryShare = min(first.MemoryShare, algos.DefaultMemory()) // other programs may have grown
	requests := make(chan *request, 1)
	go readUntilOrphaned(decoder, requests)

	atStart, _ := process.Resident(os.Getpid())
	c := &server{catalogue, out}
	clock := first.newClock(out)
	r := c.watched(func() *bench.Record { return first.serve(ctx, c, clock) })
	process.KillDescendants()
	stays := first.Shared && isQuick(r) && clock.footprint.allocated <= firstCycle
	err := send(out, message{Result: r, Stays: stays})

	// Beside a run's own data, a new process holds what it began with, and the code that the run touches.
	fresh := atStart.Data + clock.footprint.Now - clock.footprint.Data
	for err == nil && stays {
		req := <-requests
		r := c.watched(func() *bench.Record { return req.serveWarm(ctx, c, fresh) })
		err = send(out, message{Result: r})
	}
	return err
}

// readUntilOrphaned passes requests on, and ends this process once the harness is gone.
func readUntilOrphaned(decoder *json.Decoder, requests chan<- *request) {
	for req := new(request); decoder.Decode(req) == nil; req = new(request) {
		requests <- req
	}
	process.KillDescendants()
	if self, err := os.FindProcess(os.Getpid()); err == nil {
		process.KillGroup(self)
	}
}

// watched makes a run, and tells the harness if it is suspended meanwhile.
func (c *server) watched(run func() *bench.Record) *bench.Record {
	endWatch := watchSuspension(suspensionNotice(c.out))
	defer endWatch()
	return run()
}

// suspensionNotice returns the function that tells the harness of a suspension.
// If a message fails, so does the result's.
func suspensionNotice(out io.Writer) func() {
	return func() { _ = send(out, message{Suspended: true}) }
}

func (req *request) serve(ctx context.Context, c *server, clock *searchClock) (r *bench.Record) {
	defer func() {
		if p := recover(); p != nil {
			r = uncounted(bench.Crashed, "%v", crash.Error(ctx, p))
		}
	}()
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1)) // the next run here may have no limit
	began := time.Now()
	in, err := c.catalogue.Reopen(req.Puzzle, experiment.Stored(req.Files), req.Member)
	if err == nil && req.Solver != nil {
		r, err = req.supervise(ctx, in, suspensionNotice(c.out))
	} else if err == nil {
		r, err = req.search(ctx, c.catalogue, in, time.Since(began), clock)
	}
	switch {
	case errors.Is(err, errors.ErrUnsupported):
		return uncounted(bench.Unsupported, "%v", err)
	case err != nil:
		return uncounted(bench.Crashed, "%v", err)
	}
	enforce(r, req.Limits)
	return r
}

func verdict(o algos.Outcome) bool { return o == algos.Solved || o == algos.Unsolvable }

// enforce applies the limits to a run that may have ignored them.
func enforce(r *bench.Record, limits algos.Limits) {
	switch {
	case limits.Time > 0 && r.Seconds > limits.Time.Seconds():
		overran(r, algos.TimeLimit)
	case limits.Nodes > 0 && r.Expanded > limits.Nodes:
		overran(r, algos.NodeLimit)
	}
}

// overran takes the verdict from a run that went past a limit to reach it. Its
// solution, which has been checked, stays.
func overran(r *bench.Record, limit algos.Outcome) {
	if verdict(r.Outcome) {
		r.Outcome, r.Optimal, r.Reason = limit, false, "it finished, but past the limit"
	}
}

// search runs a search of the catalogue on an instance, which took some time to open.
func (req *request) search(
	ctx context.Context, catalogue *bench.Catalogue, in *bench.Instance, opening time.Duration, clock *searchClock,
) (*bench.Record, error) {
	algorithm, err := catalogue.Algorithm(req.Algorithm)
	if err != nil {
		return nil, err
	}
	job := bench.Job{Instance: in, Algorithm: algorithm, Limits: req.Limits}
	if job.Limits.Memory == 0 {
		job.Limits.Memory = req.MemoryShare
	}
	job.Setup.Checked = req.Checked
	job.Setup.Threads = max(1, algorithm.Options.Threads) // other runs may be timed on the other processors
	clock.threads, clock.memoryInForce = algorithm.Options.Threads, job.Limits.Memory
	job.StopClock = clock.stop
	answer, err := job.Measure(ctx, clock.again)
	if err != nil {
		return nil, err
	}
	if !known[answer.Outcome] && answer.Outcome != algos.Interrupted && answer.Outcome != bench.Invalid {
		return nil, fmt.Errorf("the search returned the outcome %q, which is none of package algos", answer.Outcome)
	}
	answer.SetupSeconds += opening.Seconds()
	watch := clock.watch
	if watch == nil || len(watch.windows) == 0 { // its tables met a limit
		return new(job.Record(answer)), nil
	}
	timed, busy := watch.result()
	retime(&answer, timed.wall.Seconds()/float64(timed.passes))
	r := new(job.Record(answer))
	r.Iterations, r.Allocations = timed.passes, new(clock.allocations)
	if peak := clock.footprint.Peak; peak > 0 {
		r.PeakRSSBytes = &peak
	}
	r.Busy = busy
	if timed.HasCPU {
		r.CPUSeconds = new(timed.CPU.Seconds() / float64(timed.passes))
	}
	return r, nil
}

// retime gives an answer the stopwatch's time, which leaves the warm-up out.
// Each incumbent keeps its share of the whole.
func retime(a *bench.Answer, seconds float64) {
	for i, incumbent := range a.Incumbents {
		share := 1.0
		if incumbent.Seconds < a.Seconds {
			share = incumbent.Seconds / a.Seconds
		}
		a.Incumbents[i].Seconds = share * seconds
	}
	a.Seconds = seconds
}

// known holds the outcomes that a search or a solver may give of its own accord.
var known = map[algos.Outcome]bool{
	algos.Solved: true, algos.Unsolvable: true, algos.GaveUp: true,
	algos.TimeLimit: true, algos.MemoryLimit: true, algos.NodeLimit: true,
}
