package algos

import (
	"errors"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/stepwise"
)

// sides is a Work as the tables see it: a problem that has two ends.
type sides[S comparable] Work[S]

// Side implements engine.Problem.
func (s *sides[S]) Side(backward bool) engine.Side[S] {
	w := (*Work[S])(s)
	if !backward {
		return w.forward()
	}
	side := w.backward()
	if side.Heuristic != nil {
		w.checkReverseHeuristic()
	}
	return side
}

func (w *Work[S]) forward() engine.Side[S] {
	p := &w.Problem
	w.start[0] = p.Start
	side := engine.Side[S]{
		Roots:     w.start[:],
		Next:      p.Successors,
		Cost:      p.Cost,
		Heuristic: p.Heuristic.function(),
		Index:     (*engine.Index[S])(p.Index),
		Trace:     w.tracer(false),
		Graded:    p.Graded,
	}
	if p.shortcuts != nil {
		shortcuts := p.Shortcuts()
		side.Fused, side.FusedMany, side.Stencil = shortcuts.Steps, shortcuts.ManySteps, shortcuts.Stencil
		if shortcuts.Stepwise != nil {
			stepwise.Follow(&side, shortcuts.Stepwise)
		}
	}
	if p.Reverse != nil {
		side.Back = p.Reverse.Predecessors
	}
	return side
}

func (w *Work[S]) backward() engine.Side[S] {
	w.checkReverse()
	p, r := &w.Problem, w.Problem.Reverse
	return engine.Side[S]{
		Roots:     r.Goals,
		Next:      r.Predecessors,
		Back:      p.Successors,
		Cost:      p.Cost,
		Heuristic: r.Heuristic.function(),
		Index:     (*engine.Index[S])(r.Index),
		Trace:     w.tracer(true),
		Graded:    r.Graded,
		Backward:  true,
	}
}

func (w *Work[S]) tracer(backward bool) func(engine.Event[S]) {
	if w.Problem.Trace == nil {
		return nil
	}
	return func(e engine.Event[S]) {
		w.Trace(Event[S]{
			Action: Action(e.Action), State: e.State, G: e.G, H: e.H, F: e.F, Frontier: e.Frontier, Backward: backward,
		})
	}
}

var (
	errNoReverse    = Unsupported("it needs predecessors and a list of goals (Problem.Reverse), and the problem has none")
	errOtherReverse = errors.New("the problem's Reverse was made for another start; build the problem anew for this one, or replace Reverse")
)

// checkReverse ends the search if there is no Reverse, or if it is left over
// from a problem with another start or other goals.
func (w *Work[S]) checkReverse() {
	if w.Problem.Reverse == nil {
		engine.Fail(errNoReverse)
	}
	if r := w.original.Reverse; r != nil && r.HoldsFrom != nil && !r.HoldsFrom(w.original.Start) {
		engine.Fail(errOtherReverse)
	}
	for _, goal := range w.Problem.Reverse.Goals {
		if !w.Problem.IsGoal(goal) {
			engine.Fail(fmt.Errorf("the problem's Reverse.Goals lists %v, which IsGoal refuses; replace Reverse when you change the goals", goal))
		}
	}
}

// checkReverseHeuristic ends the search if the heuristic measures the way to
// another start. One that is consistent and puts the start at 0 is admissible
// for it, whichever start it was made for.
func (w *Work[S]) checkReverseHeuristic() {
	r := w.original.Reverse
	if r == nil {
		return
	}
	estimate := r.Heuristic.Of(w.original.Start)
	if estimate == DeadEnd || estimate > 0 && r.Heuristic.IsAdmissible() {
		engine.Fail(errors.New("the problem's Reverse.Heuristic does not put the start at a distance of 0, so it was made for another start; replace it, or set it to nil"))
	}
}
