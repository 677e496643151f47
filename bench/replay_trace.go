package bench

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// ActionGenerate is all that is known of a successor, where a search's trace tells none.
const ActionGenerate algos.Action = "generate"

// A Trace is each step of one search of a [Replay].
type Trace struct {
	// Record has the checked result and the names, but no times.
	Record Record
	Events []algos.Event[int]
	// Own says that the search told the events itself. Otherwise they are its calls for
	// neighbours, without costs or counters. An [ActionGenerate] never has costs.
	Own bool
	// Roots and BackwardRoots are where the search began, on each side from which it searched.
	Roots, BackwardRoots []int
	// Path and Moves are the solution.
	Path  []int
	Moves []string
	// StandIns gives each state the one that stands for its class in Events. It is
	// nil unless the search is reduced by symmetry.
	StandIns []int
}

// traces runs the searches.
func (s *space[S]) traces(ctx context.Context, small *smallSpace[S], jobs []Job) ([]Trace, error) {
	var traces []Trace
	var logs []*eventLog[S]
	var used replaySize
	for _, j := range jobs {
		log := &eventLog[S]{classes: small.classes(j.Algorithm.Options.Sym), job: j, searches: len(jobs), before: used}
		run, err := s.observe(ctx, j, log)
		if err == nil {
			err = ctx.Err()
		}
		if err == nil && !log.tellsSuccessors() && (run.record.Generated > 0 || !run.traced) {
			err = log.addNeighbours()
		}
		if err != nil {
			return nil, err
		}
		path, err := small.placePath(run.path)
		if err != nil {
			return nil, j.explain(err)
		}
		log.classes.prefer(path)
		t := Trace{Record: run.record, Events: log.events, Own: run.traced, Path: path, Moves: run.moves}
		if log.hasSide(false) || !log.hasSide(true) {
			t.Roots = log.places([]S{s.problem.Start})
		}
		if log.hasSide(true) && s.problem.Reverse != nil {
			t.BackwardRoots = log.places(s.problem.Reverse.Goals)
		}
		if err := log.checkLimits(); err != nil {
			return nil, err
		}
		traces, logs, used = append(traces, t), append(logs, log), log.size
	}
	// Only now are the paths known, and all the states.
	for i, log := range logs {
		if jobs[i].Algorithm.Options.Sym && s.symmetric() {
			traces[i].useStandIns(log.classes.standIns())
		}
	}
	return traces, nil
}

func (t *Trace) useStandIns(standIns []int) {
	t.StandIns = standIns
	for i, e := range t.Events {
		t.Events[i].State = standIns[e.State]
	}
}

// replaySize is what the searches of a replay have taken of its limits.
type replaySize struct{ expansions, events int }

// An eventLog is the observer that keeps every event, with its state as a place.
type eventLog[S comparable] struct {
	classes *classes[S]
	events  []algos.Event[int]
	// size includes before, which is that of the earlier searches.
	size, before replaySize
	// job and searches are for the advice in an error.
	job      Job
	searches int
}

func (l *eventLog[S]) begin() { l.events, l.size = nil, l.before }

func (l *eventLog[S]) add(e algos.Event[S]) error {
	l.events = append(l.events, withState(e, l.classes.place(e.State)))
	l.size.events++
	if e.Action == algos.ActionExpand {
		l.size.expansions++
	}
	return l.checkLimits()
}

func (l *eventLog[S]) checkLimits() error {
	switch space, name := l.classes.space, l.job.Algorithm.Label; {
	case space.walked() && len(space.states) > MaxReplayStates:
		return fmt.Errorf("with those that %s meets and the start does not lead to, the states pass the limit of %d "+
			"for a page; leave it out, or choose a smaller puzzle", name, MaxReplayStates)
	case len(space.states) > maxStepsStates:
		return fmt.Errorf("%s meets more than the limit of %d states; set a node limit below %d",
			name, maxStepsStates, l.size.expansions)
	case l.size.expansions > maxReplayExpansions:
		return fmt.Errorf("%s passes the limit of %d expansions in all; a node limit of %d would fit",
			name, maxReplayExpansions, maxReplayExpansions/l.searches)
	case l.size.events > maxReplayEvents:
		return fmt.Errorf("%s passes the limit of %d successors and expansions in all; set a node limit below %d",
			name, maxReplayEvents, l.size.expansions/l.searches)
	}
	return nil
}

func (l *eventLog[S]) hasSide(backward bool) bool {
	return slices.ContainsFunc(l.events, func(e algos.Event[int]) bool { return e.Backward == backward })
}

// places returns the places of some states, each once.
func (l *eventLog[S]) places(states []S) (places []int) {
	for _, s := range states {
		places = append(places, l.classes.place(s))
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// tellsSuccessors reports whether any expansion is followed by what became of a successor.
func (l *eventLog[S]) tellsSuccessors() bool {
	expanding := false
	for _, e := range l.events {
		switch e.Action {
		case algos.ActionExpand, algos.ActionRestart:
			expanding = e.Action == algos.ActionExpand
		case algos.ActionGoal:
		default:
			if expanding {
				return true
			}
		}
	}
	return false
}

// addNeighbours follows each expansion with the neighbours of its state.
func (l *eventLog[S]) addNeighbours() error {
	space, told := l.classes.space, l.events
	l.begin()
	for _, e := range told {
		state := space.states[e.State]
		var neighbours []S
		switch {
		case e.Action != algos.ActionExpand:
		case !e.Backward:
			neighbours = space.problem.Successors(state, nil)
		case space.problem.Reverse != nil:
			neighbours = space.problem.Reverse.Predecessors(state, nil)
		}
		events := []algos.Event[S]{withState(e, state)}
		for _, next := range neighbours {
			events = append(events,
				algos.Event[S]{Action: ActionGenerate, State: next, Backward: e.Backward, Counters: e.Counters})
		}
		for _, event := range events {
			if err := l.add(event); err != nil {
				return err
			}
		}
	}
	return nil
}
