package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// A Job is one algorithm on one instance.
type Job struct {
	Instance  *Instance
	Algorithm *Algorithm
	Limits    algos.Limits
	// Trace, if set, is told each step of the search, with states as text.
	Trace func(algos.Event[string])
	// Progress is as in algos.Options.
	Progress func(algos.Counters)
	// Checkpoint is as in algos.Options. It needs auto, on an instance that Resumes.
	Checkpoint string
	// Setup says how the instance's tables are loaded. If its memory limit is
	// zero, that of Limits applies.
	Setup pdb.Options
	// StopClock is for a caller of Measure that keeps a clock of its own. It is
	// called if the search turns out to need the instance's BackwardTables, before
	// they are loaded. What it returns is called afterwards, to start that clock
	// again from zero, as the search then begins again.
	StopClock func() (restart func())
}

// An Answer is a Measurement with its moves. The JSON of solve has its fields, with
// each cost divided by CostScale.
type Answer struct {
	Measurement
	// Moves is empty, never nil, without a path.
	Moves []string `json:"moves"`
	// OwnCounters holds the counters that the search declared, by name.
	OwnCounters map[string]int64 `json:"counters,omitempty"`
	// Incumbents lists each better solution as it was found. Their costs fall
	// strictly, down to Cost.
	Incumbents []Incumbent `json:"incumbents,omitempty"`
	// PegsLeft is a copy of the figure pegs_left.
	PegsLeft *int `json:"pegs_left,omitempty"`
	// Figures say what the moves leave. Only [Job.Closest] sets them.
	Figures Figures `json:"figures,omitzero"`
	// TableBytes is the most memory that the search's tables took at once.
	TableBytes int64 `json:"table_bytes,omitempty"`
	// MemoryInForceBytes is the memory limit that applied, the default one too.
	MemoryInForceBytes int64 `json:"memory_in_force_bytes,omitempty"`
	// SetupSeconds is the time that it took to build or load the instance's
	// tables. The commands add that of opening it. It is no part of Seconds.
	SetupSeconds float64 `json:"setup_seconds"`
	// Clock says whether Seconds leaves out tables that were built for this one start.
	Clock results.Clock `json:"clock,omitempty"`
	// Notes are remarks for the reader, such as that sym changed nothing.
	Notes []string `json:"notes,omitempty"`

	ignoresHeap bool
}

// Solve loads the instance's tables, runs the search once, times it,
// and replays its solution. If the checker refuses the solution, the outcome is
// Invalid. If the algorithm cannot run on the instance, the error matches
// errors.ErrUnsupported.
func (j Job) Solve(ctx context.Context) (Answer, error) {
	runs := 0
	return j.Measure(ctx, func(algos.Outcome) bool {
		runs++
		return runs == 1
	})
}

// Measure is Solve for a search that is timed many times. It runs the search
// for as long as again, which is told the last outcome (at first, none),
// returns true, and does nothing else in between. The answer is the last run's,
// with the mean time of all, to which the times of its incumbents are scaled.
// The instance's Tables are loaded before again is first called.
func (j Job) Measure(ctx context.Context, again func(last algos.Outcome) bool) (Answer, error) {
	var runs int
	var start, lastStart time.Time
	restart := func() {
		runs = 0
		start = time.Now()
		lastStart = start
	}
	setup := j.newSetup()
	search, err := j.prepare(ctx, setup, restart)
	if err != nil {
		return j.failure(ctx, setup, err)
	}
	opt := j.Algorithm.Options
	opt.Limits = j.Limits
	opt.Progress = j.Progress
	opt.Checkpoint = j.Checkpoint
	opt.KeepIncumbents = true
	if opt.Memory == 0 {
		opt.Memory = algos.DefaultMemory()
	}

	var outcome algos.Outcome
	restart()
	opt.Started = &lastStart
	for ; again(outcome); runs++ {
		// Incumbents cost a clock and a copy, which only an anytime search pays twice.
		if runs > 0 && opt.KeepIncumbents {
			opt.KeepIncumbents = search.anytime()
			lastStart = time.Now()
		}
		outcome, err = search.run(ctx, opt)
		if err != nil {
			return j.failure(ctx, setup, err)
		}
	}
	end := time.Now()
	if runs == 0 {
		return Answer{}, errors.New("the search was not run: again must return true at first")
	}

	found, notes := search.finding()
	if err := results.CheckCounters(found.OwnCounters); err != nil {
		return Answer{}, j.explain(err)
	}
	answer := j.Instance.Judge(found)
	answer.Algorithm = j.Algorithm.Spec
	answer.MemoryInForceBytes = opt.Memory
	answer.SetupSeconds, answer.Clock = setup.elapsed.Seconds(), setup.clock
	answer.Seconds = end.Sub(start).Seconds() / float64(runs)
	answer.scaleIncumbents(end.Sub(lastStart))
	answer.completeIncumbents()
	answer.Notes = append(answer.Notes, notes...)
	if space := j.Instance.Space.typed; opt.Sym && space != nil && !space.symmetric() {
		answer.Notes = append(answer.Notes, "this instance has no symmetry, so sym changes nothing")
	}
	return answer, nil
}

// failure explains an error, unless it says that the tables met a limit, which
// is an outcome.
func (j Job) failure(ctx context.Context, setup *setup, err error) (Answer, error) {
	found, ok := limitOfSetup(ctx, err)
	if !ok {
		return Answer{}, j.explain(err)
	}
	answer := j.Instance.Judge(found)
	answer.Algorithm = j.Algorithm.Spec
	answer.MemoryInForceBytes = cmp.Or(setup.opt.Memory, algos.DefaultMemory())
	answer.SetupSeconds, answer.Clock = setup.elapsed.Seconds(), setup.clock
	return answer, nil
}

func (j Job) explain(err error) error {
	verb := "failed"
	if errors.Is(err, errors.ErrUnsupported) {
		verb = "cannot run"
	}
	return fmt.Errorf("%s %s on %.80s: %w", j.Algorithm.Label, verb, j.Instance.Label, err)
}

// Contest finds the solution that a programming contest asks for, and replays
// it: for the shuttle, the numerically first of the shortest, as at the USA
// Computing Olympiad. It needs no Algorithm. For a puzzle without
// Instance.Contest the error matches errors.ErrUnsupported.
func (j Job) Contest(ctx context.Context) (Answer, error) {
	in := j.Instance
	if in.Contest == nil {
		return Answer{}, algos.Unsupported("%s has no contest answer", in.Family)
	}
	found, err := in.Contest(ctx, algos.Options{Limits: j.Limits, Progress: j.Progress})
	if err != nil {
		return Answer{}, err
	}
	answer := in.Judge(found)
	answer.completeIncumbents()
	return answer, nil
}
