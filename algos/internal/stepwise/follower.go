package stepwise

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A follower gives the steps from states. It remembers the rows of the children that it
// has given, on a stack, in the order in which a depth-first search comes to them. A
// best-first search often takes up such a child too. Other states start afresh.
type follower[S comparable] struct {
	*engine.Stepwise[S]
	cost func(from, to S) int
	// sums is made at the first call, as a blind search needs no table.
	sums []followedSum[S]

	states   []S
	children []engine.Child
	noMoves  []engine.Move
}

type followedSum[S comparable] struct {
	reader[S]
	rows    []row // beside the states
	changes []change
}

// mostRemembered is enough for a path of hundreds of steps, with the children that wait.
const mostRemembered = 1 << 10

// Follow gives a side the steps of a Stepwise.
func Follow[S comparable](side *engine.Side[S], s *engine.Stepwise[S]) {
	cost := side.Cost
	f := &follower[S]{Stepwise: s, cost: cost}
	side.Stepwise, side.Fused, side.FusedMany = s, f.steps, f.manySteps
	side.NewFused = func() engine.Fused[S] { return (&follower[S]{Stepwise: s, cost: cost}).steps }
}

func (f *follower[S]) steps(s S, _ int, buf []engine.Step[S]) []engine.Step[S] {
	at := f.find(s, len(f.states))
	if at < 0 || at >= mostRemembered {
		f.restart([]S{s})
	} else {
		f.states = f.states[:at+1]
	}
	return f.expand(len(f.states)-1, buf)
}

func (f *follower[S]) manySteps(states []S, _, ends []int, buf []engine.Step[S]) []engine.Step[S] {
	f.restart(states)
	end := len(buf)
	buf = f.expand(0, buf)
	clear(ends[:len(states)])
	for _, child := range f.children {
		ends[child.Parent]++
	}
	for i := range states {
		end += ends[i]
		ends[i] = end
	}
	return buf
}

// find returns the highest place of a state below the given one, or -1.
func (f *follower[S]) find(s S, below int) int {
	at := below - 1
	for at >= 0 && f.states[at] != s {
		at--
	}
	return at
}

// restart leaves just the given states on the stack. If they are on it already, in order
// from the top, they keep their rows.
func (f *follower[S]) restart(states []S) {
	if f.sums == nil {
		for _, r := range readersOf(f.Stepwise) {
			f.sums = append(f.sums, followedSum[S]{reader: r})
		}
	}
	top := len(f.states)
	for i := range f.sums {
		f.sums[i].rows = grown(f.sums[i].rows[:top], len(states))
	}
	at := top
	for n, s := range states {
		at = f.find(s, max(at, 0))
		for i := range f.sums {
			if sum := &f.sums[i]; at >= 0 {
				sum.rows[top+n] = sum.rows[at]
			} else {
				sum.number(&sum.rows[top+n], s)
			}
		}
	}
	f.states = append(f.states[:0], states...)
	for i := range f.sums {
		sum := &f.sums[i]
		sum.rows = append(sum.rows[:0], sum.rows[top:]...)
		for n := range sum.rows {
			sum.read(&sum.rows[n])
		}
	}
}

// expand appends the steps from the states that lie from a place up, and stacks their children.
func (f *follower[S]) expand(first int, buf []engine.Step[S]) []engine.Step[S] {
	top := len(f.states)
	for len(f.noMoves) < top-first {
		f.noMoves = append(f.noMoves, engine.NoMove)
	}
	f.children = f.Children(f.states[first:], f.noMoves[:top-first], f.children[:0])
	children := f.children
	slices.Reverse(children) // so that the first is on top
	f.states = grown(f.states, len(children))
	parents, next := f.states[first:top], f.states[top:]
	for i := range f.sums {
		sum := &f.sums[i]
		sum.changes = engine.Resized(sum.changes, len(children))
		sum.follow(parents, sum.rows[first:top], children, sum.changes)
	}
	f.Apply(parents, children, next)

	buf = grown(buf, len(next))
	steps := buf[len(buf)-len(next):]
	for n, to := range next {
		step := engine.Step[S]{To: to, Cost: 1}
		if f.cost != nil {
			step.Cost = engine.CostOf(f.cost, parents[children[n].Parent], to)
		}
		steps[len(steps)-1-n] = step
	}
	for i := range f.sums {
		sum := &f.sums[i]
		sum.rows = grown(sum.rows[:top], len(next))
		from, rows := sum.rows[first:top], sum.rows[top:]
		for n := range rows {
			c, step := &sum.changes[n], &steps[len(steps)-1-n]
			c.stored, rows[n] = *c.place, from[children[n].Parent]
			c.apply(&rows[n])
			step.Estimate = max(step.Estimate, c.total())
			if c.stored == 0 {
				step.Estimate = engine.DeadEnd
			}
		}
	}
	return buf
}

// grown lengthens a slice by elements that the caller will set.
func grown[T any](s []T, n int) []T { return slices.Grow(s, n)[:len(s)+n] }
