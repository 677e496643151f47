package algos

import "math"

// A meeting is a bidirectional best-first search: two trees, and the cheapest
// path through a state that both hold. MM and BAE differ only in its rules.
type meeting[S comparable] struct {
	w     *Work[S]
	trees [2]*tree[S] // forward, backward
	best  int         // the cost of that path, or math.MaxInt
	path  []S
}

// meetingRules make a meeting one algorithm. Sides are 0 and 1, as in trees.
type meetingRules interface {
	// enqueue queues a node that is new or has become cheaper.
	enqueue(side int, id nodeID)
	// choose returns the node to expand next, and a cost that no path not yet
	// found is below. Both sides have an open node when it is called.
	choose() (side int, id nodeID, bound int)
}

func (w *Work[S]) newMeeting() *meeting[S] {
	w.chooseStore(32, modestIndex, w.Problem.Index, w.Problem.Reverse.Index)
	return &meeting[S]{w: w, best: math.MaxInt, trees: [2]*tree[S]{w.newTree(w.forward(), true), w.newTree(w.backward(), true)}}
}

// search runs until the best path is proved, or one side has nowhere to go.
func (m *meeting[S]) search(rules meetingRules) {
	w := m.w
	admissible := m.trees[0].heuristic.admissible() && m.trees[1].heuristic.admissible()
	for side, tree := range m.trees {
		m.reach(rules, side, tree.plant())
	}
	for m.trees[0].open > 0 && m.trees[1].open > 0 {
		side, id, bound := rules.choose()
		if admissible {
			w.Bound(min(bound, m.best))
		}
		if m.best <= bound {
			break
		}
		m.reach(rules, side, m.trees[side].expand(id))
	}
	if m.path == nil {
		w.Exhausted()
	} else {
		w.solvedByBound(m.path, admissible)
	}
}

func (m *meeting[S]) reach(rules meetingRules, side int, children []nodeID) {
	this, other := m.trees[side], m.trees[1-side]
	m.w.Stored(this.size() + other.size())
	for _, id := range children {
		rules.enqueue(side, id)
		n := this.nodes[id]
		twin := other.find(n.state)
		if twin == 0 || addCosts(n.g, other.nodes[twin].g) >= m.best {
			continue
		}
		this.trace(ActionGoal, n)
		var halves [2][]S
		halves[side], halves[1-side] = this.pathTo(id), other.pathTo(twin)
		m.path = joinPaths(halves[0], halves[1])
		m.w.Solved(m.path, false) // kept in case a limit ends the search
		m.best = m.w.Cost
	}
}

// saturatingSum adds costs, and gives math.MaxInt if the sum is more.
func saturatingSum(a, b int) int { return min(a, math.MaxInt-b) + b }
