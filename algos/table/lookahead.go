package table

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

// A lookahead brings into the cache what a best-first search is about to read.
// It changes nothing. One expansion after another would wait for memory several
// times each; those of many nodes at once wait together.
type lookahead[S comparable] struct {
	ids         [lookaheadNodes]ID
	level, next []guess[S]
	steps       []engine.Step[S]
	states      []S
	hashes      []uint64
	touched     ID
}

// A guess is a state that will probably be expanded soon.
type guess[S comparable] struct {
	state, parent S
	h             int
}

const (
	lookaheadNodes = 32
	// maxGuesses bounds the work that a wrong guess wastes, and the lines fetched.
	maxGuesses = 4 * lookaheadNodes
	// leastLookahead is the number of nodes that no longer fit in the cache.
	leastLookahead = 1 << 16
)

func (t *Nodes[S, P]) lookAhead(q *Queue) {
	if t.Len() < leastLookahead {
		q.postponeLookahead()
		return
	}
	if t.ahead == nil {
		t.ahead = new(lookahead[S])
	}
	a, entries := t.ahead, t.directory.Entries
	ids := q.upcoming(a.ids[:])
	a.level = engine.Resized(a.level, len(ids))
	for _, id := range ids {
		if int(id) >= len(entries) { // a search may leave forgotten nodes in a queue
			return
		}
		a.touched ^= entries[id].Value.parent
	}
	open := 0
	for _, id := range ids {
		n := &entries[id]
		a.level[open] = guess[S]{n.State, entries[n.Value.parent].State, t.H(id)}
		open += engine.OneIf(!n.Value.closed())
	}
	a.level = a.level[:open]
	// To generate steps twice pays only where the problem has made them cheap.
	if t.side.Fused == nil || !t.directory.Large() {
		return
	}
	for guesses := 0; len(a.level) > 0 && guesses < maxGuesses; a.level, a.next = a.next, a.level {
		guesses += len(a.level)
		a.generate(t.side.Fused)
		a.hashes = t.directory.Fetch(a.states, a.hashes)
	}
}

// generate lists the children of a level. Those whose f is no greater than their
// parent's are the next level, as A* takes them up at once.
func (a *lookahead[S]) generate(stepsOf func(S, int, []engine.Step[S]) []engine.Step[S]) {
	states, next := a.states[:0], a.next[:0]
	for _, from := range a.level {
		a.steps = stepsOf(from.state, from.h, a.steps[:0])
		for _, step := range a.steps {
			forward := engine.OneIf(step.To != from.parent)
			states = append(states, step.To)[:len(states)+forward]
			soon := forward & engine.OneIf(uint(step.Cost+step.Estimate) <= uint(from.h))
			next = append(next, guess[S]{step.To, from.state, step.Estimate})[:len(next)+soon]
		}
	}
	a.states, a.next = states, next
}
