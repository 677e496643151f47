package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/crash"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

// Child makes the one run that the harness asks for on in, and replies on out.
// It kills this process when in ends.
func Child(ctx context.Context, catalogue *bench.Catalogue, in io.Reader, out io.Writer) error {
	var req request
	if in == nil || json.NewDecoder(in).Decode(&req) != nil || req.Puzzle == "" {
		return errors.New(ChildCommand + " is what run starts for each run; use run or solve")
	}
	os.Unsetenv(childVariable)
	go func() {
		_, _ = io.Copy(io.Discard, in)
		process.KillDescendants()
		if self, err := os.FindProcess(os.Getpid()); err == nil {
			process.KillGroup(self)
		}
	}()
	r := req.serve(ctx, catalogue, out)
	process.KillDescendants()
	return send(out, message{Result: r})
}

func (req *request) serve(ctx context.Context, catalogue *bench.Catalogue, out io.Writer) (r *result) {
	defer func() {
		if p := recover(); p != nil {
			r = uncounted(bench.Crashed, "%v", crash.Error(p))
		}
	}()
	in, err := catalogue.Open(req.Puzzle, experiment.Stored(req.Files))
	if err == nil && req.Solver != nil {
		r, err = req.supervise(ctx, in)
	} else if err == nil {
		r, err = req.search(ctx, catalogue, in, out)
	}
	switch {
	case errors.Is(err, errors.ErrUnsupported):
		return uncounted(bench.Unsupported, "%v", err)
	case err != nil:
		return uncounted(bench.Crashed, "%v", err)
	}
	r.enforce(req.Settings.Limits())
	return r
}

func verdict(o algos.Outcome) bool { return o == algos.Solved || o == algos.Unsolvable }

// enforce applies the limits to a run that may have ignored them.
func (r *result) enforce(limits algos.Limits) {
	switch {
	case limits.Time > 0 && r.Seconds > limits.Time.Seconds():
		r.overran(algos.TimeLimit)
	case limits.Nodes > 0 && r.Expanded > limits.Nodes:
		r.overran(algos.NodeLimit)
	}
}

// overran takes the verdict from a run that went past a limit to reach it. Its
// solution, which has been checked, stays.
func (r *result) overran(limit algos.Outcome) {
	if verdict(r.Outcome) {
		r.Outcome, r.Optimal, r.Reason = limit, false, "it finished, but past the limit"
	}
}

func (req *request) search(ctx context.Context, catalogue *bench.Catalogue, in *bench.Instance, out io.Writer) (*result, error) {
	algorithm, err := catalogue.Algorithm(req.Algorithm)
	if err != nil {
		return nil, err
	}
	before, _ := process.Resident(os.Getpid())
	if limit := req.Settings.MemoryLimit; limit > 0 {
		// The collector then frees garbage before the harness counts it.
		debug.SetMemoryLimit(before.Now + min(limit, 1<<60)*5/4 + memoryMargin/2)
	}
	watch := &stopwatch{window: req.Settings.MinTime}
	job := bench.Job{Instance: in, Algorithm: algorithm, Limits: req.Settings.Limits()}
	// If a message fails, so does the result's.
	_ = send(out, message{Searching: true, Resident: before.Now})
	answer, err := job.Measure(ctx, func(last algos.Outcome) bool {
		again := watch.again(last)
		if !again {
			_ = send(out, message{})
		}
		return again
	})
	if err != nil {
		return nil, err
	}
	if !known[answer.Outcome] && answer.Outcome != algos.Interrupted && answer.Outcome != bench.Invalid {
		return nil, fmt.Errorf("the search returned the outcome %q, which is none of package algos", answer.Outcome)
	}
	r := &result{Measurement: answer.Measurement, Iterations: watch.searches, PeakRSSBytes: watch.peak}
	r.Seconds = watch.wall.Seconds() / float64(watch.searches)
	if watch.hasCPU {
		r.CPUSeconds = new(watch.cpu.Seconds() / float64(watch.searches))
	}
	return r, nil
}

// known holds the outcomes that a search or a solver may give of its own accord.
var known = map[algos.Outcome]bool{
	algos.Solved: true, algos.Unsolvable: true, algos.GaveUp: true,
	algos.TimeLimit: true, algos.MemoryLimit: true, algos.NodeLimit: true,
}
