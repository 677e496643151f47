package table

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

// A lookahead brings into the cache what a best-first search is about to read.
// It changes nothing. One expansion after another would wait for memory several
// times each; those of many nodes at once wait together.
type lookahead[S comparable] struct {
	ids         [lookaheadNodes]ID
	level, next guesses[S]
	steps       []engine.Step[S]
	ends        []int
	children    []S
	hashes      []uint64
	touched     ID
	prepared    *prepared[S] // nil unless the steps are worth keeping
}

// guesses are states that will probably be expanded soon.
type guesses[S comparable] struct {
	states, parents []S
	estimates       []int
}

// resize keeps the first guesses only if it does not lengthen the list.
func (g *guesses[S]) resize(n int) {
	g.states, g.parents = engine.Resized(g.states, n), engine.Resized(g.parents, n)
	g.estimates = engine.Resized(g.estimates, n)
}

const (
	lookaheadNodes = 32
	// maxGuesses bounds the work that a wrong guess wastes, and the lines fetched.
	maxGuesses = 4 * lookaheadNodes
	// maxLevel bounds the scratch where states have many moves, and keeps a pdb.Child's Parent in range.
	maxLevel = 512
	// leastLookahead is the number of nodes that no longer fit in the cache.
	leastLookahead = 1 << 16
)

func (t *Nodes[S, P]) lookAhead(q *Queue) {
	prepares := t.side.Stepwise != nil && t.seen == nil && t.Len() >= leastPrepared
	if t.Len() < leastLookahead && !prepares {
		q.postponeLookahead()
		return
	}
	if t.ahead == nil {
		t.ahead = new(lookahead[S])
		if prepares {
			t.ahead.prepared = prepare(&t.side)
		}
	}
	switch a := t.ahead; {
	case !t.guess(q.upcoming(a.ids[:])):
	case prepares:
		t.prepareGuesses()
	case t.side.Fused != nil && t.directory.Large(): // to generate steps twice pays only where they are cheap
		for guessed := 0; len(a.level.states) > 0 && guessed < maxGuesses; a.level, a.next = a.next, a.level {
			guessed += len(a.level.states)
			a.generate(&t.side)
			a.hashes = t.directory.Fetch(a.children, a.hashes)
		}
	}
}

// guess makes the first level of the nodes that are open. It fails if a search has left forgotten nodes in its queue.
func (t *Nodes[S, P]) guess(ids []ID) bool {
	a, entries := t.ahead, t.directory.Entries
	for _, id := range ids {
		if int(id) >= len(entries) {
			return false
		}
		a.touched ^= entries[id].Value.parent
	}
	level, open := &a.level, 0
	level.resize(len(ids))
	for _, id := range ids {
		n := &entries[id]
		level.states[open], level.parents[open], level.estimates[open] = n.State, entries[n.Value.parent].State, t.H(id)
		open += engine.OneIf(!n.Value.closed())
	}
	level.resize(open)
	return true
}

// generate lists the children of a level. Those whose f is no greater than their
// parent's are the next level, as A* takes them up at once.
func (a *lookahead[S]) generate(side *engine.Side[S]) {
	level, next := &a.level, &a.next
	a.ends = engine.Resized(a.ends, len(level.states))
	a.steps = side.ManySteps(level.states, level.estimates, a.ends, a.steps[:0])
	a.children = engine.Resized(a.children, len(a.steps))
	next.resize(len(a.steps))
	var first, children, soon int
	for i, end := range a.ends {
		from, parent, h := level.states[i], level.parents[i], level.estimates[i]
		for _, step := range a.steps[first:end] {
			a.children[children] = step.To
			next.states[soon], next.parents[soon], next.estimates[soon] = step.To, from, step.Estimate
			forward := engine.OneIf(step.To != parent)
			children += forward
			soon += forward & engine.OneIf(uint(step.Cost+step.Estimate) <= uint(h))
		}
		first = end
	}
	a.children = a.children[:children]
	next.resize(min(soon, maxLevel))
}
