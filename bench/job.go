package bench

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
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
}

// An Answer is a Measurement with its moves. It is the JSON of solve.
type Answer struct {
	Measurement
	// Moves is empty, never nil, without a path.
	Moves []string `json:"moves"`
	// PegsLeft is set only by [Job.Closest].
	PegsLeft *int `json:"pegs_left,omitempty"`
	// TableBytes is the most memory that the search's tables took at once.
	TableBytes int64 `json:"-"`
	// Notes are remarks for the reader, such as that sym changed nothing.
	Notes []string `json:"notes,omitempty"`
}

// Solve runs the search once, times it, and replays its solution. If the
// checker refuses the solution, the outcome is Invalid. If the algorithm cannot
// run on the instance, the error matches errors.ErrUnsupported.
func (j Job) Solve(ctx context.Context) (Answer, error) {
	ran := false
	return j.Measure(ctx, func(algos.Outcome) bool { ran = !ran; return ran })
}

// Measure is Solve for a search that is timed many times. It runs the search
// for as long as again, which is told the last outcome (at first, none),
// returns true, and does nothing else in between. The answer is the last run's,
// with the mean time of all.
func (j Job) Measure(ctx context.Context, again func(last algos.Outcome) bool) (Answer, error) {
	run, err := j.bind()
	if err != nil {
		return Answer{}, j.explain(err)
	}
	opt := j.Algorithm.Options
	opt.Limits, opt.Progress = j.Limits, j.Progress

	var (
		found Finding
		moves func() []string
		runs  int
	)
	start := time.Now()
	for ; again(found.Outcome); runs++ {
		if found, moves, err = run(ctx, opt); err != nil {
			return Answer{}, j.explain(err)
		}
	}
	elapsed := time.Since(start)
	if runs == 0 {
		return Answer{}, errors.New("the search was not run: again must return true at first")
	}
	if moves != nil {
		found.Moves = moves()
	}
	answer := j.Instance.Judge(found)
	answer.Algorithm, answer.Seconds = j.Algorithm.Spec, elapsed.Seconds()/float64(runs)
	if space := j.Instance.Space.typed; opt.Sym && space != nil && !space.symmetric() {
		answer.Notes = append(answer.Notes, "this instance has no symmetry, so sym changes nothing")
	}
	return answer, nil
}

func (j Job) explain(err error) error {
	verb := "failed"
	if errors.Is(err, errors.ErrUnsupported) {
		verb = "cannot run"
	}
	return fmt.Errorf("%s %s on %.80s: %w", j.Algorithm.Label, verb, j.Instance.Label, err)
}

// A boundSearch returns its moves in the Finding, or else through a function.
type boundSearch func(context.Context, algos.Options) (Finding, func() []string, error)

func (j Job) bind() (boundSearch, error) {
	in, search := j.Instance, j.Algorithm.search
	auto := search.builtin && search.Name == autoName
	switch {
	case search.builtin && search.Name == constructName:
		if in.Construct == nil {
			return nil, algos.Unsupported("there is no direct method for this instance; use auto or a search")
		}
		if j.Trace != nil {
			return nil, algos.Unsupported("it does not search, so there is nothing to trace; name a search such as bfs")
		}
		return in.Construct.bind(), nil
	case auto && in.Auto != nil && j.Trace == nil: // a trace needs a textbook search
		return in.Auto.bind(), nil
	}
	space, err := in.Space.open()
	if err != nil {
		return nil, err
	}
	chosen := ""
	if auto {
		chosen = space.autoChoice()
		search.Name = chosen
	}
	run, err := space.bind(search, j.Trace)
	return func(ctx context.Context, opt algos.Options) (Finding, func() []string, error) {
		report, moves, err := run(ctx, opt)
		return Finding{Report: report, Method: chosen}, moves, err
	}, err
}

func (m Method) bind() boundSearch {
	return func(ctx context.Context, opt algos.Options) (Finding, func() []string, error) {
		found, err := m(ctx, opt)
		return found, nil, err
	}
}

// Judge replays a finding's moves and returns it as an answer, without an
// algorithm or a time. The outcome is Invalid if the moves are illegal, reach
// no goal, or do not cost what the finding says.
func (in *Instance) Judge(f Finding) Answer {
	a := Answer{
		Measurement: Measurement{
			Puzzle: in.Spec, Outcome: f.Outcome, Counters: f.Counters, ExpandedBelow: f.ExpandedBelow,
			Store: f.Store, Method: f.Method, Reason: f.Reason,
		},
		Moves:      []string{},
		TableBytes: f.TableBytes,
		Notes:      append([]string(nil), in.Notes...),
	}
	if f.Found || f.Outcome == algos.Solved {
		if in.join != nil && !f.Optimal {
			joined := in.join(f.Moves)
			f.Moves, f.Cost = joined, f.Cost-(len(f.Moves)-len(joined))
		}
		cost, err := in.Check(f.Moves)
		switch {
		case err != nil:
		case cost != f.Cost:
			err = fmt.Errorf("the moves cost %d, not the %d claimed", cost, f.Cost)
		case cost < f.LowerBound:
			err = fmt.Errorf("the moves cost %d, below the claimed lower bound of %d", cost, f.LowerBound)
		case f.Outcome == algos.Unsolvable:
			err = errors.New("the moves solve a puzzle that is claimed to be unsolvable")
		}
		if err != nil {
			a.Outcome, a.Reason, a.ExpandedBelow = Invalid, err.Error(), nil
			return a
		}
		a.Cost, a.Optimal, a.Moves = &cost, f.Optimal, append(a.Moves, f.Moves...)
	}
	if a.Optimal {
		a.LowerBound = a.Cost
	} else if f.LowerBound > 0 && f.Outcome != algos.Unsolvable {
		a.LowerBound = &f.LowerBound
	}
	return a
}
