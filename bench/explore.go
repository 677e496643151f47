package bench

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/internal/graphviz"
)

// exploreNodes is the node limit of a search that is explored without one.
// Iterative deepening can go on for ever in a small space.
const exploreNodes = 1_000_000

// An Exploration is a small state space, with what one search did in it.
type Exploration struct {
	// Record has the checked result and the names, but no times.
	Record Record
	// States are those that the start leads to, in breadth-first order, and then
	// any others that the search expanded.
	States []ExploredState
	// Path holds the solution's places in States.
	Path []int
	// Map takes the place of States and Path if the instance has a Map.
	Map *MapView
}

// An ExploredState is one state of an [Exploration].
type ExploredState struct {
	// Depth is the fewest steps from the start. An Unreachable state, which the
	// start does not lead to, is put one step before its nearest successor.
	Depth             int
	Goal, Unreachable bool
	// Successors are places in States. An Unreachable state lists none.
	Successors []int
	// Forward and Backward say from which sides it was expanded. Under sym one
	// state stands for its class, and each other member is an Image.
	Forward, Backward, Image bool
}

// Explore walks the instance's space, runs the search, and replays its solution.
// Before it loads any table, it refuses a space of more than 5,000 states, or if the
// instance has a Map, one of more than 512 cells a side. Without a node limit, the
// search stops at a million expansions.
//
// The search's trace tells what it expanded. One that has no full trace is run a
// second time, and the states whose neighbours it asks for are taken instead.
func (j Job) Explore(ctx context.Context) (Exploration, error) {
	if j.Algorithm.search.runsAs() == constructName {
		return Exploration{}, j.explain(algos.Unsupported("it does not search, so there is nothing to draw; name a search such as bfs"))
	}
	space, err := j.Instance.Space.open()
	if err != nil {
		return Exploration{}, j.explain(err)
	}
	return space.explore(ctx, j)
}

func (s *space[S]) explore(ctx context.Context, j Job) (Exploration, error) {
	var m *smallSpace[S]
	var err error
	if j.Instance.Map != nil {
		_, err = j.Instance.OnMap(nil)
	} else {
		m, err = walkSpace(ctx, s.problem, j.Limits)
	}
	if err != nil {
		return Exploration{}, err
	}
	setup := j.newSetup()
	if err := setup.load(ctx, j.Instance.Tables); err != nil {
		return Exploration{}, j.explain(err)
	}
	if err := setup.loadBackward(ctx, j.Instance.BackwardTables); err != nil {
		return Exploration{}, j.explain(err)
	}
	search, err := s.bindSearch(j.Algorithm.search)
	if err != nil {
		return Exploration{}, j.explain(err)
	}
	opt := j.Algorithm.Options
	opt.Limits = j.Limits
	opt.Nodes = cmp.Or(opt.Nodes, exploreNodes)
	log, err := search.expansions(ctx, opt)
	if err != nil {
		return Exploration{}, j.explain(err)
	}

	found, _ := search.finding()
	answer := j.Instance.Judge(found)
	e := Exploration{Record: j.Record(Answer{})}
	answer.Algorithm = j.Algorithm.Spec
	e.Record.Measurement = answer.Measurement
	var path []S
	if answer.Cost != nil {
		path = search.last.Path
	}
	if j.Instance.Map != nil {
		e.Map, err = s.onMap(j.Instance.Map, path, log)
	} else if e.Path, err = m.places(path); err == nil {
		err = m.mark(log, e.Path, opt.Sym)
		e.States = m.marks
	}
	if err != nil {
		return Exploration{}, j.explain(err)
	}
	return e, nil
}

// An expansion is a state that was expanded from one side.
type expansion[S comparable] struct {
	state    S
	backward bool
}

// An expansionLog counts expansions, and lists each different one once.
type expansionLog[S comparable] struct {
	mutex sync.Mutex
	count int64
	list  []expansion[S]
	seen  map[expansion[S]]bool
}

func newExpansionLog[S comparable]() *expansionLog[S] {
	return &expansionLog[S]{seen: map[expansion[S]]bool{}}
}

func (l *expansionLog[S]) add(state S, backward bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.count++
	if e := (expansion[S]{state, backward}); !l.seen[e] {
		l.seen[e] = true
		l.list = append(l.list, e)
	}
}

// watch logs each call of a function that gives successors or predecessors.
func (l *expansionLog[S]) watch(neighbours func(S, []S) []S, backward bool) func(S, []S) []S {
	return func(s S, buf []S) []S {
		l.add(s, backward)
		return neighbours(s, buf)
	}
}

// expansions runs the search, and returns what it expanded. That must agree with
// the search's own count, or the picture would not be of this run.
func (b *boundSearch[S]) expansions(ctx context.Context, opt algos.Options) ([]expansion[S], error) {
	plain := b.problem
	traced := newExpansionLog[S]()
	b.problem.Trace = func(e algos.Event[S]) {
		if e.Action == algos.ActionExpand {
			traced.add(e.State, e.Backward)
		}
	}
	outcome, err := b.run(ctx, opt)
	counts := b.last.Expanded > 0 || len(b.last.Path) < 2 // no search finds a step without an expansion
	if err != nil || counts && traced.count == b.last.Expanded || outcome == algos.Interrupted {
		return traced.list, err
	}

	// The problem is reduced first, as the reduction asks for successors too.
	var watched algos.Problem[S]
	_, err = algos.Run(ctx, plain, algos.Options{Sym: opt.Sym}, func(w *algos.Work[S]) error {
		watched = w.Problem
		return nil
	})
	if err != nil {
		return nil, err
	}
	calls := newExpansionLog[S]()
	watched.Successors = calls.watch(watched.Successors, false)
	watched = watched.WithLeastCost(plain.LeastCost())
	if watched.Reverse != nil {
		reverse := *watched.Reverse
		reverse.Predecessors = calls.watch(reverse.Predecessors, true)
		watched.Reverse = &reverse
	}
	if _, err := b.search(ctx, watched, opt); err != nil {
		return nil, err
	}
	if calls.count != b.last.Expanded {
		return nil, algos.Unsupported("it counts %d expansions, but traces %d and asks for neighbours %d times, so what it expanded is not known; trace each with algos.ActionExpand",
			b.last.Expanded, traced.count, calls.count)
	}
	return calls.list, nil
}

// A smallSpace is the states of a small space, each with its marks.
type smallSpace[S comparable] struct {
	problem algos.Problem[S]
	states  []S
	marks   []ExploredState
}

func walkSpace[S comparable](ctx context.Context, p algos.Problem[S], limits algos.Limits) (*smallSpace[S], error) {
	m := &smallSpace[S]{problem: p}
	m.add(p.Start, ExploredState{})
	err := graphviz.Walk(ctx, p, algos.Options{Limits: limits}, func(from, to int, _, next S) {
		if to == len(m.states) {
			m.add(next, ExploredState{Depth: m.marks[from].Depth + 1})
		}
		m.marks[from].Successors = append(m.marks[from].Successors, to)
	})
	return m, err
}

func (m *smallSpace[S]) add(s S, marks ExploredState) {
	marks.Goal = m.problem.IsGoal(s)
	m.states = append(m.states, s)
	m.marks = append(m.marks, marks)
}

func (m *smallSpace[S]) places(path []S) (places []int, err error) {
	for i, s := range path {
		place := slices.Index(m.states, s)
		if place < 0 {
			return nil, fmt.Errorf("step %d of its path leaves the states that Successors leads to", i)
		}
		places = append(places, place)
	}
	return places, nil
}

// mark notes the expansions. A class is marked at its member on the path, or
// else at the one that is nearest to the start.
func (m *smallSpace[S]) mark(expansions []expansion[S], path []int, sym bool) error {
	class := func(s S) S { return s }
	if sym && m.problem.Symmetry != nil {
		class = m.problem.Symmetry.Canonical
	}
	places := map[S]int{}
	for i, s := range slices.Backward(m.states) {
		places[class(s)] = i
	}
	for _, i := range path {
		places[class(m.states[i])] = i
	}
	reachable := len(m.states)
	for _, e := range expansions {
		key := class(e.state)
		if _, known := places[key]; !known {
			if len(m.states)-reachable == graphviz.MaxStates {
				return fmt.Errorf("it expands more than the limit of %d states that the start does not lead to; choose a smaller puzzle", graphviz.MaxStates)
			}
			depth := m.marks[reachable-1].Depth
			for _, next := range m.problem.Successors(e.state, nil) {
				if i, known := places[class(next)]; known {
					depth = min(depth, max(m.marks[i].Depth-1, 0))
				}
			}
			places[key] = len(m.states)
			m.add(e.state, ExploredState{Depth: depth, Unreachable: true})
		}
		marks := &m.marks[places[key]]
		marks.Forward = marks.Forward || !e.backward
		marks.Backward = marks.Backward || e.backward
	}
	for i, s := range m.states {
		standing := places[class(s)]
		m.marks[i].Image = standing != i && (m.marks[standing].Forward || m.marks[standing].Backward)
	}
	return nil
}
