package algos

import (
	"math"
	"slices"
)

// A node is a state with the cheapest path to it that is known.
type node[S comparable] struct {
	state  S
	g, h   int
	parent nodeID
	closed bool // expanded since g last fell
}

// A tree holds the nodes of a best-first search in one direction. The search
// decides which node to expand; the tree does the rest.
type tree[S comparable] struct {
	w *Work[S]
	direction[S]
	nodes []node[S]
	open  int // the nodes that are not closed

	// Where no path to a state can be cheaper than the first, a set of the
	// states seen does the work of the directory, in far less memory.
	directory directory[S]
	seen      stateSet[S]

	// final forbids reopening.
	final bool
	// A path whose f is above bound is dropped; leastDropped is the least such f.
	bound, leastDropped int
	// priority gives the F of a trace. If nil, that is g+h.
	priority func(*node[S]) int

	steps         []Step[S]
	states, fresh []S
	children      []nodeID
}

// newTree returns an empty tree in the store w.Store. If lookups is false, the
// search will not call find.
func (w *Work[S]) newTree(d direction[S], lookups bool) *tree[S] {
	t := &tree[S]{w: w, direction: d, bound: math.MaxInt, leastDropped: math.MaxInt}
	switch {
	case !lookups && firstPathIsBest(&w.Problem):
		t.seen = w.newSet(d.index)
	case w.Store == StoreIndex:
		t.directory = w.newDirectory(d.index)
	default:
		t.directory = w.newDirectory(nil)
	}
	return t
}

func firstPathIsBest[S comparable](p *Problem[S]) bool { return p.Graded && p.Cost == nil }

// plant adds the roots, and returns their nodes.
func (t *tree[S]) plant() []nodeID {
	t.steps = make([]Step[S], 0, max(16, len(t.roots)))
	for _, root := range t.roots {
		t.steps = append(t.steps, Step[S]{root, 0, unestimated})
	}
	duplicates := t.w.Duplicates
	defer func() { t.w.Duplicates = duplicates }() // roots are not generated
	if t.seen != nil {
		return t.addUnseen(0, 0, t.roots)
	}
	return t.relax(0, 0, t.steps)
}

// expand closes a node and generates its successors. It returns those that
// should be queued: the new ones, and those now reached more cheaply.
func (t *tree[S]) expand(id nodeID) []nodeID {
	t.w.expanding()
	n := &t.nodes[id]
	n.closed = true
	t.open--
	t.trace(ActionExpand, *n)
	if t.seen != nil {
		t.states = t.next(n.state, t.states[:0])
		t.w.Generated += int64(len(t.states))
		return t.addUnseen(id, n.g+1, t.states)
	}
	t.steps = t.direction.steps(n.state, n.h, t.steps[:0])
	t.w.Generated += int64(len(t.steps))
	if n.parent != 0 && !t.w.tracing() {
		t.dropStepsTo(t.nodes[n.parent].state)
	}
	return t.relax(id, n.g, t.steps)
}

// dropStepsTo drops the steps back to a node's parent. They cannot be cheaper,
// and in an undirected space they are a good share of the lookups.
func (t *tree[S]) dropStepsTo(parent S) {
	kept := 0
	for _, step := range t.steps {
		t.steps[kept] = step
		kept += count(step.To != parent)
	}
	t.w.Duplicates += int64(len(t.steps) - kept)
	t.steps = t.steps[:kept]
}

// relax tries each step from a parent that is reached at the cost g.
func (t *tree[S]) relax(parent nodeID, g int, steps []Step[S]) []nodeID {
	t.states, t.children = resized(t.states, len(steps)), resized(t.children, len(steps))[:0]
	for i := range steps {
		t.states[i] = steps[i].To
	}
	for i, clue := range t.directory.locate(t.states) {
		child := node[S]{state: steps[i].To, g: addCosts(g, steps[i].Cost), parent: parent}
		place := t.directory.place(t.nodes, child.state, clue)
		if *place == 0 {
			if child.h = t.estimate(&steps[i]); t.admits(child) {
				*place = t.add(child)
				t.directory.count++
			}
			continue
		}
		known := &t.nodes[*place]
		if child.h = known.h; child.g >= known.g || known.closed && t.final {
			t.w.Duplicates++
			t.trace(ActionDuplicate, child)
			continue
		}
		action := ActionImprove
		if known.closed {
			action = ActionReopen
			t.w.Reopened++
			t.open++
		}
		*known = child
		t.children = append(t.children, *place)
		t.trace(action, child)
	}
	return t.children
}

// addUnseen is relax for a tree that has a set instead of a directory.
func (t *tree[S]) addUnseen(parent nodeID, g int, states []S) []nodeID {
	t.fresh = t.seen.keepNew(states, resized(t.fresh, len(states))[:0])
	t.w.Duplicates += int64(len(states) - len(t.fresh))
	t.children = resized(t.children, len(t.fresh))[:0]
	if !t.w.tracing() {
		states = t.fresh // only a trace cares about the duplicates
	}
	fresh := t.fresh
	for _, s := range states {
		child := node[S]{state: s, g: g, h: t.heuristic.of(s), parent: parent}
		if len(fresh) == 0 || s != fresh[0] {
			t.trace(ActionDuplicate, child)
		} else if fresh = fresh[1:]; t.admits(child) {
			t.add(child)
		}
	}
	return t.children
}

func (t *tree[S]) admits(n node[S]) bool {
	if n.h == DeadEnd {
		t.trace(ActionDeadEnd, n)
		return false
	}
	if f := addCosts(n.g, n.h); f > t.bound {
		t.leastDropped = min(t.leastDropped, f)
		t.trace(ActionOverBound, n)
		return false
	}
	return true
}

func (t *tree[S]) add(n node[S]) nodeID {
	id := nodeID(extend(&t.w.Meter, &t.nodes))
	t.nodes[id] = n
	t.open++
	t.children = append(t.children, id)
	t.trace(ActionKeep, n)
	return id
}

func (t *tree[S]) size() int64 { return int64(max(0, len(t.nodes)-1)) }

func (t *tree[S]) find(s S) nodeID { return t.directory.find(t.nodes, s) }

// pathTo returns the path from a root to the node.
func (t *tree[S]) pathTo(id nodeID) []S {
	path := make([]S, 0, 16)
	for ; id != 0; id = t.nodes[id].parent {
		path = append(path, t.nodes[id].state)
	}
	slices.Reverse(path)
	return path
}

func (t *tree[S]) release() {
	release(&t.w.Meter, t.nodes)
	t.directory.release()
}

func (t *tree[S]) trace(action Action, n node[S]) {
	if t.problem.Trace != nil {
		t.tell(action, n)
	}
}

func (t *tree[S]) tell(action Action, n node[S]) {
	f := DeadEnd
	switch {
	case n.h == DeadEnd:
	case t.priority != nil:
		f = t.priority(&n)
	default:
		f = n.g + n.h
	}
	t.w.trace(Event[S]{Action: action, State: n.state, G: n.g, H: n.h, F: f, Frontier: t.open, Backward: t.backward})
}

// front returns the first open node of a queue, or 0. A node is queued again
// when its g falls; since that never raises its priority, the older entry is
// reached only after the node has been closed, and is dropped here.
func (t *tree[S]) front(q *queue) (nodeID, key) {
	for ; !q.empty(); q.pop() {
		if id, k := q.peek(); !t.nodes[id].closed {
			return id, k
		}
	}
	return 0, key{}
}

// adopt adds a node whose state is known to be new, without tracing it.
func (t *tree[S]) adopt(n node[S]) nodeID {
	t.open++
	return t.directory.insert(&t.nodes, n)
}
